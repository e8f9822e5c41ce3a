import { Download, Upload, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../bindings";
import { t } from "../../messages";
import * as dictionary from "../../state/dictionary";
import { IconButton } from "../IconButton";
import { TamilField } from "../TamilField";

/** An imported list can have tens of thousands. The search reaches the rest. */
const MOST_SHOWN = 300;

export function Dictionary() {
  const [sought, setSought] = useState("");
  const [words, setWords] = useState("");
  const [prefer, setPrefer] = useState("");
  const [avoid, setAvoid] = useState("");
  const found = dictionary.entries.value.filter((entry) =>
    `${entry.word} ${entry.avoid ?? ""}`.includes(sought.trim().normalize()),
  );
  const addWords = async (event: Event) => {
    event.preventDefault();
    if (await dictionary.addWords(words)) setWords("");
  };
  const addStyle = async (event: Event) => {
    event.preventDefault();
    if (!(await dictionary.addStyle(prefer, avoid))) return;
    setPrefer("");
    setAvoid("");
  };

  return (
    <>
      <h3>{t("tab-dictionary")}</h3>
      <div class="fields">
        <TamilField label={t("dictionary-search")} value={sought} onInput={setSought} />
        <button type="button" onClick={dictionary.importWords}>
          <Download size={15} />
          {t("import")}
        </button>
        <button type="button" onClick={dictionary.exportWords}>
          <Upload size={15} />
          {t("export")}
        </button>
      </div>
      <h3>{t("house-style")}</h3>
      <p>{t("house-style-about")}</p>
      <form class="fields" onSubmit={addStyle}>
        <TamilField label={t("house-style-prefer")} value={prefer} onInput={setPrefer} />
        <TamilField label={t("house-style-avoid")} value={avoid} onInput={setAvoid} />
        <button type="submit">{t("add")}</button>
      </form>
      <Entries all={found.filter((entry) => entry.avoid !== null)} />
      <h3>{t("dictionary-words")}</h3>
      <p>{t("dictionary-about")}</p>
      <form class="fields" onSubmit={addWords}>
        <TamilField label={t("dictionary-word")} value={words} onInput={setWords} />
        <button type="submit">{t("add")}</button>
      </form>
      <Entries all={found.filter((entry) => entry.avoid === null)} />
    </>
  );
}

function Entries({ all }: { all: Entry[] }) {
  return (
    <ul class="words">
      {all.slice(0, MOST_SHOWN).map((entry) => {
        const { word, avoid } = entry;
        const text = avoid === null ? word : t("house-style-rule", { word, avoid });
        const remove = () => dictionary.removeEntry(entry);
        return (
          <li key={text}>
            <span lang="ta">{text}</span>
            <IconButton icon={X} label={t("remove-word", { word: text })} onClick={remove} />
          </li>
        );
      })}
      {all.length > MOST_SHOWN && (
        <li class="more">{t("list-later", { count: all.length - MOST_SHOWN })}</li>
      )}
    </ul>
  );
}
