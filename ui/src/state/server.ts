// Whether other programs on this computer can use the app's model.

import { signal } from "@preact/signals";
import { commands } from "../bindings";
import { settings } from "./preferences";
import { attempt } from "./prompts";

/** Where the server listens, while it does. */
export const address = signal<string | null>(null);

export async function serve(port: number | null) {
  address.value = (await attempt(commands.serve(port))) ?? null;
}

export async function startServer() {
  const port = settings.value?.serverPort;
  if (typeof port === "number") await serve(port);
}
