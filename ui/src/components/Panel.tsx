import { CircleCheck, Feather, Hourglass, Languages, TriangleAlert } from "lucide-preact";
import { isChecked } from "../editor/checking";
import { chosenKind, kindChosen } from "../editor/review";
import { t } from "../messages";
import { editor, editorState, suggestions, text } from "../state/editor";
import { hasFailed, isLoading } from "../state/model";
import { active } from "../state/papers";
import { showDialog } from "../state/prompts";
import { Slider } from "./Slider";
import { SuggestionList } from "./SuggestionList";

const KINDS = ["spelling", "grammar", "sandhi"] as const;
const ICONS = {
  empty: Feather,
  checking: Hourglass,
  failed: TriangleAlert,
  foreign: Languages,
  clear: CircleCheck,
};

export function Panel() {
  const count = suggestions.value.shown.length;
  const state = progress();
  const Icon = ICONS[state];
  return (
    <aside class="panel" aria-label={t("suggestions")} aria-busy={state === "checking"}>
      {count > 0 ? (
        <SuggestionList />
      ) : (
        <p class={`nothing ${state}`}>
          <Icon size={28} strokeWidth={1.25} />
          {t(`panel-${state}`)}
        </p>
      )}
      {/* These are drawn above the list, but Tab goes from the text straight to that. */}
      <header>
        <h2>{t("suggestions")}</h2>
        {count > 0 && <span class="count">{count}</span>}
        {count > 1 && (
          <button type="button" class="link" onClick={() => showDialog({ name: "accept-all" })}>
            {t("accept-all")}
          </button>
        )}
      </header>
      <Kinds />
      <Slider />
    </aside>
  );
}

/** Narrows the suggestions to one kind, and widens them again. */
function Kinds() {
  const { counts } = suggestions.value;
  const chosen = editorState.value.field(chosenKind);
  const kinds = KINDS.filter((kind) => counts[kind] > 0 || kind === chosen);
  return (
    <fieldset class="kinds" aria-label={t("filter-kinds")}>
      {kinds.map((kind) => (
        <button
          type="button"
          key={kind}
          class={kind}
          aria-pressed={kind === chosen}
          onClick={() =>
            editor.dispatch({ effects: kindChosen.of(kind === chosen ? "all" : kind) })
          }
        >
          {t(`kind-${kind}`)} <b>{counts[kind]}</b>
        </button>
      ))}
    </fieldset>
  );
}

function progress(): keyof typeof ICONS {
  if (text.value.length === 0) return "empty";
  if (isLoading.value || !isChecked(editorState.value)) return "checking";
  if (hasFailed.value) return "failed";
  return active.value?.oldFont.value || !hasTamil() ? "foreign" : "clear";
}

function hasTamil(): boolean {
  for (const piece of text.value) if (/\p{Script=Tamil}/u.test(piece)) return true;
  return false;
}
