import { CircleCheck, Feather, Hourglass, TriangleAlert } from "lucide-preact";
import { isChecked } from "../editor/checking";
import { t } from "../messages";
import { editorState, suggestions, text } from "../state/editor";
import { hasFailed, isLoading } from "../state/model";
import { Slider } from "./Slider";
import { SuggestionList } from "./SuggestionList";

const ICONS = { empty: Feather, checking: Hourglass, failed: TriangleAlert, clear: CircleCheck };

export function Panel() {
  const count = suggestions.value.shown.length;
  const state = progress();
  const Icon = ICONS[state];
  return (
    <aside class="panel" aria-busy={state === "checking"}>
      <h2>
        {t("suggestions")}
        {count > 0 && <span class="count">{count}</span>}
      </h2>
      {count > 0 ? (
        <SuggestionList />
      ) : (
        <p class={`nothing ${state}`}>
          <Icon size={28} strokeWidth={1.25} />
          {t(`panel-${state}`)}
        </p>
      )}
      <Slider />
    </aside>
  );
}

function progress(): keyof typeof ICONS {
  if (text.value.length === 0) return "empty";
  if (isLoading.value || !isChecked(editorState.value)) return "checking";
  return hasFailed.value ? "failed" : "clear";
}
