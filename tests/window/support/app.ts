// The real app in its real window, driven through WebKit's WebDriver server.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, vi } from "vitest";
import { Key, remote } from "webdriverio";

export const ROOT = resolve(import.meta.dirname, "../../..");

export const run = promisify(execFile);

const PROFILE = process.env.SEMMAI_PROFILE ?? "debug";

export const built = (name: string) =>
  resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", PROFILE, name);

/** A folder that lasts as long as the test. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "semmai-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fileWith(contents: string | Buffer, name = "essay.txt"): string {
  const file = join(scratch(), name);
  writeFileSync(file, contents);
  return file;
}

const TITLE = "– Semmai$";

interface Launch {
  /** Where the user's data is. */
  home?: string;
  args?: string[];
  env?: Record<string, string>;
}

export class App {
  private constructor(
    readonly browser: WebdriverIO.Browser,
    readonly quit: () => Promise<void>,
    /** When it was asked to start. */
    readonly started: number,
    private readonly group: number | undefined,
  ) {}

  /** Starts the app, which is ended with the test, and waits for its model. */
  static async launch({ home = scratch(), args = [], env = {} }: Launch = {}): Promise<App> {
    const port = await freePort();
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
      stdio: "ignore",
      detached: true,
      env: {
        ...process.env,
        ...env,
        SEMMAI_HOME: home,
        XDG_DATA_HOME: home,
        TAURI_WEBVIEW_AUTOMATION: "true",
        // Or GTK starts the desktop's services, which outlive the test.
        DBUS_SESSION_BUS_ADDRESS: "disabled:",
        GDK_BACKEND: "x11",
        LC_ALL: "C.UTF-8",
      },
    });
    const ended = once(driver, "exit");
    const quit = async () => {
      // The app and its web processes are in the driver's process group.
      if (driver.pid && driver.signalCode === null) process.kill(-driver.pid, "SIGKILL");
      await ended;
    };
    onTestFinished(quit);

    await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), 30_000);
    const capabilities = {
      "webkitgtk:browserOptions": { binary: built("semmai-app"), args },
      "wdio:enforceWebDriverClassic": true,
    };
    const started = Date.now();
    const browser = await remote({
      hostname: "127.0.0.1",
      port,
      capabilities,
      logLevel: "silent",
      waitforTimeout: 30_000,
    });
    const app = new App(browser, quit, started, driver.pid);
    await browser.$("#slider").waitForEnabled({ timeout: 120_000, interval: 20 });
    return app;
  }

  /** What each element that matches `selector` says. */
  read = (selector: string): Promise<string[]> =>
    this.browser.execute(
      (it) => Array.from(document.querySelectorAll(it), (node) => node.textContent),
      selector,
    );

  text = async () => (await this.read(".cm-line:not(:has(.cm-placeholder))")).join("\n");
  underlined = () => this.read(".cm-content .underline");
  notice = () => this.browser.$(".notice").getText();
  click = (selector: string) => this.browser.$(selector).click();
  press = (...keys: string[]) => this.browser.keys(keys);
  control = (...keys: string[]) => this.press(Key.Ctrl, ...keys);
  tabs = () => this.read('[role="tab"]');

  /** Chooses the item of a menu whose label starts with `item`. */
  async choose(menu: string, item: string) {
    await this.click(`.menu > [aria-label="${menu}"]`);
    await this.click(`//*[@role="menu"]//button[starts-with(span, "${item}")]`);
  }

  /** Takes a picture of the window, if SEMMAI_PICTURES names a folder for it. */
  async picture(name: string) {
    const folder = process.env.SEMMAI_PICTURES;
    if (!folder) return;
    await this.browser.pause(500);
    await this.browser.saveScreenshot(join(folder, `${name}.png`));
  }

  /** Types at the editor's cursor. */
  async write(text: string, { millisecondsApart = 0 } = {}) {
    await this.browser.$(".cm-content:focus").waitForExist();
    const keyboard = this.browser.action("key");
    for (const key of text) keyboard.down(key).up(key).pause(millisecondsApart);
    await keyboard.perform();
  }

  async checked() {
    await this.browser.$('.panel[aria-busy="false"]').waitForExist();
  }

  /** Moves the slider with a key. */
  async slide(key: string) {
    await this.browser.execute(() => document.getElementById("slider")?.focus());
    await this.press(key);
  }

  /** Picks `path` in the system's file dialog called `title`, which WebDriver cannot reach. */
  async pick(title: string, path: string) {
    await activate(`^${title}$`);
    await xdotool("key", "ctrl+l", "ctrl+a", "type", path);
    // The dialog ignores Return until it has looked the path up.
    await vi.waitFor(
      async () => {
        if (await hasWindow(`^${title}$`)) await xdotool("key", "Return", "sleep", "0.5");
        expect(await hasWindow(`^${title}$`)).toBe(false);
      },
      { timeout: 30_000 },
    );
  }

  /** Asks the window to close, as its close button does. */
  async close() {
    await activate(TITLE);
    await xdotool("key", "alt+F4");
  }

  /** The memory of the app and its web processes, with each page that they share counted once. */
  async megabytes(): Promise<number> {
    const { stdout } = await run("pgrep", ["--pgroup", String(this.group)]);
    const pids = stdout.split("\n").filter((pid) => pid && Number(pid) !== this.group);
    const share = (pid: string) =>
      readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/Pss: +(\d+)/);
    return Math.round(pids.reduce((sum, pid) => sum + Number(share(pid)?.[1]), 0) / 1024);
  }

  isOpen = () => hasWindow(TITLE);
}

/** Works the screen's own keyboard and windows. */
export const xdotool = (...args: string[]) =>
  run("xdotool", args, { env: { ...process.env, LC_ALL: "C.UTF-8" } });

const activate = (name: string) =>
  xdotool("search", "--sync", "--onlyvisible", "--name", name, "windowactivate", "--sync");

const hasWindow = (name: string) =>
  xdotool("search", "--onlyvisible", "--name", name).then(
    () => true,
    () => false,
  );

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
