import sansLicence from "@fontsource-variable/noto-sans-tamil/LICENSE?raw";
import serifLicence from "@fontsource-variable/noto-serif-tamil/LICENSE?raw";
import type { ActionId } from "../../actions";
import { t } from "../../messages";
import { shortcut } from "../../shortcuts";
import { set, settings } from "../../state/preferences";
import { Segments } from "../Segments";

/** The keys that no menu shows. */
const KEYS = [
  "next-suggestion",
  "previous-suggestion",
  "open-card",
  "back-to-text",
  "next-document",
  "previous-document",
  "toggle-keyboard",
  "open-menu",
] satisfies ActionId[];

/** An option's name, where `null` is whatever the system prefers. */
const nameOf = (setting: string) => (option: string | null) =>
  t(option ? `${setting}-${option}` : "follow-system");

export function General() {
  return (
    <>
      <h3>{t("language")}</h3>
      <Segments
        label={t("language")}
        options={[null, "ta", "en"]}
        chosen={settings.value?.language}
        name={nameOf("language")}
        onChoose={(language) => set({ language })}
      />
      <h3>{t("theme")}</h3>
      <Segments
        label={t("theme")}
        options={[null, "light", "dark"]}
        chosen={settings.value?.theme}
        name={nameOf("theme")}
        onChoose={(theme) => set({ theme })}
      />
      <h3>{t("keys")}</h3>
      {KEYS.map((id) => (
        <div class="row" key={id}>
          {t(id)}
          <kbd>{shortcut(id)}</kbd>
        </div>
      ))}
      <div class="row">
        {t("key-list")}
        <kbd>↑ · ↓ · Enter · Del</kbd>
      </div>
      <details>
        <summary>{t("font-licences")}</summary>
        <pre lang="en">{`Noto Serif Tamil\n\n${serifLicence}\n\nNoto Sans Tamil\n\n${sansLicence}`}</pre>
      </details>
    </>
  );
}
