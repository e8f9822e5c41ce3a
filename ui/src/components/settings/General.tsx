import sansLicence from "@fontsource-variable/noto-sans-tamil/LICENSE?raw";
import serifLicence from "@fontsource-variable/noto-serif-tamil/LICENSE?raw";
import { t } from "../../messages";
import { withMod } from "../../shortcuts";
import { set, settings } from "../../state/preferences";

const KEYS = {
  "key-step": "F8 · Shift+F8",
  "key-card": withMod("."),
  "key-list": "↑ · ↓ · Enter · Del",
  "key-back": "Esc",
  "key-undo": withMod("Z"),
};

export function General() {
  return (
    <>
      <Choice
        name="language"
        options={["ta", "en"]}
        chosen={settings.value?.language}
        onChoose={(language) => set({ language })}
      />
      <Choice
        name="theme"
        options={["light", "dark"]}
        chosen={settings.value?.theme}
        onChoose={(theme) => set({ theme })}
      />
      <h3>{t("keys")}</h3>
      {Object.entries(KEYS).map(([id, keys]) => (
        <div class="row" key={id}>
          {t(id)}
          <kbd>{keys}</kbd>
        </div>
      ))}
      <details>
        <summary>{t("font-licences")}</summary>
        <pre lang="en">{`Noto Serif Tamil\n\n${serifLicence}\n\nNoto Sans Tamil\n\n${sansLicence}`}</pre>
      </details>
    </>
  );
}

interface ChoiceProps<Option> {
  name: string;
  options: Option[];
  chosen: Option | null | undefined;
  onChoose: (option: Option | null) => unknown;
}

/** One of `options`, or whatever the system prefers. */
function Choice<const Option extends string>({
  name,
  options,
  chosen,
  onChoose,
}: ChoiceProps<Option>) {
  return (
    <>
      <h3 id={name}>{t(name)}</h3>
      <div class="segments" role="radiogroup" aria-labelledby={name}>
        {[null, ...options].map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === chosen}
              onChange={() => onChoose(option)}
            />
            {t(option ? `${name}-${option}` : "follow-system")}
          </label>
        ))}
      </div>
    </>
  );
}
