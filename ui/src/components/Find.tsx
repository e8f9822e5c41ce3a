import * as search from "@codemirror/search";
import type { Command } from "@codemirror/view";
import { computed } from "@preact/signals";
import { ChevronDown, ChevronUp, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../messages";
import { editor, editorState, text } from "../state/editor";
import { IconButton } from "./IconButton";
import { TamilField } from "./TamilField";

const isOpen = computed(() => search.searchPanelOpen(editorState.value));
const query = computed(() => search.getSearchQuery(editorState.value));

const run = (command: Command) => () => query.value.valid && command(editor);

function ask(change: { search: string } | { replace: string }) {
  const { search: old, replace } = query.value;
  const next = new search.SearchQuery({ search: old, replace, ...change, literal: true });
  editor.dispatch({ effects: search.setSearchQuery.of(next) });
}

const submit = (command: Command) => (event: Event) => {
  event.preventDefault();
  run(command)();
};

export function Find() {
  if (!isOpen.value) return null;
  const close = () => search.closeSearchPanel(editor);
  return (
    <search class="find">
      <form onSubmit={submit(search.findNext)}>
        <TamilField
          label={t("find-what")}
          value={query.value.search}
          onInput={(it) => ask({ search: it })}
        />
        <Count />
        <IconButton
          icon={ChevronUp}
          label={t("find-previous")}
          onClick={run(search.findPrevious)}
        />
        <IconButton icon={ChevronDown} label={t("find-next")} onClick={run(search.findNext)} />
        <IconButton icon={X} label={t("close")} onClick={close} />
      </form>
      <form onSubmit={submit(search.replaceNext)}>
        <TamilField
          label={t("replace-with")}
          value={query.value.replace}
          onInput={(replace) => ask({ replace })}
        />
        <button type="submit">{t("replace")}</button>
        <button type="button" onClick={run(search.replaceAll)}>
          {t("replace-all")}
        </button>
      </form>
    </search>
  );
}

/** Counts when typing pauses, because a book takes longer than a keystroke. */
function Count() {
  const [count, setCount] = useState<number>();
  const [asked, doc] = [query.value, text.value];
  useEffect(() => {
    const timer = setTimeout(() => {
      const matches = { [Symbol.iterator]: () => asked.getCursor(doc) };
      setCount(asked.valid ? [...matches].length : undefined);
    }, 300);
    return () => clearTimeout(timer);
  }, [asked, doc]);
  return <output>{count !== undefined && t("find-count", { count })}</output>;
}
