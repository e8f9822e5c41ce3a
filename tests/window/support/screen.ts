// A screen of the tests' own, with a window manager to give windows the keyboard and to close them.

import { spawn } from "node:child_process";
import { once } from "node:events";

export default async function () {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1440x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  process.env.DISPLAY = `:${String(number).trim()}`;
  spawn("openbox", { stdio: "ignore" });
  return () => void server.kill();
}
