// One open document, whose unsaved work is kept as a draft within a second of being done.

import type { EditorState, StateEffect, Text } from "@codemirror/state";
import { computed, effect, type Signal, signal } from "@preact/signals";
import { commands, type Disk, type File, type Font, type Opened, type Work } from "../bindings";
import { allChanges } from "../editor/changes";
import { allExempt, exemptions } from "../editor/exemptions";
import { t } from "../messages";
import { stateOf } from "./editor";
import { report } from "./prompts";

const KEEP_MS = 500;

/** What a file holds. */
interface Saved {
  text: Text;
  trackedAs: string | null;
}

export class Paper {
  readonly id: number;
  readonly file: Signal<File>;
  readonly state: Signal<EditorState>;
  /** The name under which edits are saved as tracked changes. */
  readonly trackedAs: Signal<string | null>;
  /** Nothing, if no file holds this text in any form. */
  readonly saved: Signal<Saved | undefined>;
  readonly disk = signal<Disk>("same");
  /** These two are told once, until the writer has seen them. */
  readonly oldFont: Signal<Font | null>;
  readonly isRecovered: Signal<boolean>;

  /** How things stood when it left the editor. */
  parked: { scroll: StateEffect<unknown>; edition: unknown } | undefined;

  private readonly text = computed(() => this.state.value.doc);
  private readonly exempt = computed(() => this.state.value.field(exemptions));
  private readonly stopKeeping: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private keeping = Promise.resolve();
  private hasFailedToKeep = false;

  /** A document with no file goes by its name only if it `isCopy` of one that has. */
  constructor(
    opened: Opened,
    private readonly isCopy = false,
  ) {
    const { trackedAs } = opened.work;
    this.id = opened.id;
    this.file = signal(opened.file);
    this.state = signal(stateOf(opened));
    this.trackedAs = signal(trackedAs);
    this.oldFont = signal(opened.oldFont);
    this.isRecovered = signal(opened.isRecovered);
    const isSaved = !opened.isRecovered && !isCopy;
    this.saved = signal(isSaved ? { text: this.text.value, trackedAs } : undefined);

    let hasNews = isCopy;
    this.stopKeeping = effect(() => {
      void [this.text.value, this.exempt.value, this.trackedAs.value];
      void [this.saved.value, this.disk.value];
      if (hasNews) this.timer ??= setTimeout(() => this.keep(), KEEP_MS);
      hasNews = true;
    });
  }

  readonly name = computed(() => {
    const { name, path, format } = this.file.value;
    return path !== null || this.isCopy || format !== "text" ? name : t("untitled");
  });

  readonly isUnsaved = computed(() => {
    const saved = this.saved.value;
    const isSame = saved?.text.eq(this.text.value) && saved.trackedAs === this.trackedAs.value;
    return !isSame || this.disk.value === "gone";
  });

  get isBlank() {
    return this.file.value.path === null && this.text.value.length === 0 && !this.isUnsaved.value;
  }

  work(): Work {
    const state = this.state.value;
    return {
      changes: allChanges(state),
      exempt: allExempt(state),
      trackedAs: this.trackedAs.value,
    };
  }

  /** Gives up whatever is unsaved. */
  async close() {
    this.stopKeeping();
    if (this.timer) this.keep();
    await this.keeping;
    await commands.closeDocument(this.id, this.isUnsaved.value ? this.work() : null).catch(report);
  }

  private keep() {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.keeping = this.keeping.then(async () => {
      try {
        await commands.keep(this.id, this.work(), !this.isUnsaved.value);
        this.hasFailedToKeep = false;
      } catch (error) {
        if (!this.hasFailedToKeep) report(error);
        this.hasFailedToKeep = true;
      }
    });
  }
}
