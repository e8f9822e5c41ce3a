// The ways in which a document is opened, or opened again when its file changes.

import { EditorView } from "@codemirror/view";
import { signal } from "@preact/signals";
import { type Arrivals, commands, events, type Font, type Opened } from "../bindings";
import { t } from "../messages";
import { editor } from "./editor";
import { Paper } from "./paper";
import { active, add, papers, replace } from "./papers";
import { attempt, report } from "./prompts";
import { onDrop, show } from "./view";

/** Another program may write a file in several steps. */
const SETTLE_MS = 300;

export const recentFiles = signal<string[]>([]);

export const newDocument = () => open(commands.newDocument());
export const openRecent = (path: string) => open(commands.openRecent(path));
export const openClipboard = () => open(commands.openClipboard());
export const openDocuments = () => openAll(commands.openDocuments(t("open")));

export const openConverted = (paper: Paper, from: Font) =>
  open(commands.convertDocument(paper.id, paper.work(), from), true);

export async function readRecentFiles() {
  recentFiles.value = (await attempt(commands.recentFiles())) ?? [];
}

export async function startDocuments() {
  onDrop("writing", () => openAll(commands.openDropped()));
  const timers = new WeakMap<Paper, ReturnType<typeof setTimeout>>();
  await events.filesTouched.listen(({ payload: paths }) => {
    for (const paper of papers.value.filter(({ file }) => paths.includes(file.value.path ?? ""))) {
      clearTimeout(timers.get(paper));
      timers.set(paper, setTimeout(followDisk, SETTLE_MS, paper));
    }
  });
  await openAll(commands.firstDocuments());
  if (papers.value.length === 0) await newDocument();
  for (const paper of papers.value.filter((it) => it.isRecovered.value)) void followDisk(paper);
}

/** Reads the file again. Unless the writer `insists`, that stops short of losing any typing. */
export async function reload(paper: Paper, insists: boolean) {
  const opened = await attempt(commands.reopen(paper.id));
  if (!opened) return;
  const fresh = new Paper(opened);
  if (!papers.value.includes(paper) || (paper.isUnsaved.value && !insists)) return fresh.close();
  const anchor = Math.min(paper.state.value.selection.main.head, opened.text.length);
  await replace(paper, fresh);
  if (fresh !== active.value || fresh.isUnsaved.value) return;
  editor.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
  });
}

async function followDisk(paper: Paper) {
  if (!papers.value.includes(paper)) return;
  const disk = await attempt(commands.disk(paper.id));
  paper.disk.value = disk ?? paper.disk.value;
  if (disk === "changed" && !paper.isUnsaved.value) await reload(paper, false);
}

async function open(opening: Promise<Opened>, isCopy = false) {
  const opened = await attempt(opening);
  if (!opened) return;
  show("writing");
  await add(new Paper(opened, isCopy));
}

async function openAll(opening: Promise<Arrivals>) {
  const { opened, failures } = (await attempt(opening)) ?? { opened: [], failures: [] };
  for (const one of opened) await open(Promise.resolve(one));
  const detail = failures.map((failure) => failure.detail).join("\n");
  if (failures[0]) report({ kind: failures[0].kind, detail });
}
