// Word and OpenDocument files, and LibreOffice's own reading of them.

import { readFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { fileWith, ROOT, run, scratch } from "./app";

export const fixture = (name: string) =>
  fileWith(readFileSync(join(ROOT, "tests/fixtures/documents", name)), basename(name));

/** `file` as LibreOffice saves it under another extension. */
export async function converted(file: string, extension: string): Promise<string> {
  const folder = scratch();
  const profile = `-env:UserInstallation=file://${folder}/profile`;
  await run("soffice", [
    profile,
    "--headless",
    "--convert-to",
    extension,
    "--outdir",
    folder,
    file,
  ]);
  return join(folder, `${parse(file).name}.${extension}`);
}

/** The whole of `file` as one XML text. */
export const flat = async (file: string) => readFileSync(await converted(file, "fodt"), "utf8");
