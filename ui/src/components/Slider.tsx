import { SLIDER_OFF } from "../bindings";
import { t } from "../messages";
import { suggestions } from "../state/editor";
import { draggedStop, keepStop, loaded, stop } from "../state/model";

/** How sure the model must be of a sandhi consonant before it says so. */
export function Slider() {
  const value = stop.value;
  const reading = value === SLIDER_OFF ? t("slider-off") : `${value}%`;
  const isMoved = loaded.value && value !== loaded.value.defaultStop;
  return (
    <div class="slider">
      <div>
        <label for="slider">{t("slider")}</label>
        <output for="slider">{reading}</output>
      </div>
      <input
        id="slider"
        type="range"
        max={SLIDER_OFF}
        value={value}
        aria-valuetext={reading}
        disabled={!loaded.value}
        style={{ "--filled": `${value}%` }}
        onInput={({ currentTarget }) => {
          draggedStop.value = currentTarget.valueAsNumber;
        }}
        onChange={({ currentTarget }) => keepStop(currentTarget.valueAsNumber)}
      />
      <div>
        <span class="hidden-count">{t("slider-hides", { count: suggestions.value.hidden })}</span>
        {isMoved && (
          <button type="button" class="link" onClick={() => keepStop(null)}>
            {t("slider-reset")}
          </button>
        )}
      </div>
    </div>
  );
}
