import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../messages";
import { addWord, removeWord, words } from "../../state/preferences";
import { IconButton } from "../IconButton";

export function Dictionary() {
  const [typed, setTyped] = useState("");
  const add = async (event: Event) => {
    event.preventDefault();
    setTyped("");
    for (const word of typed.match(/[^\s,]+/g) ?? []) await addWord(word);
  };
  return (
    <>
      <h3>{t("tab-dictionary")}</h3>
      <p>{t("dictionary-about")}</p>
      <form onSubmit={add}>
        <input
          type="text"
          lang="ta"
          value={typed}
          aria-label={t("dictionary-word")}
          placeholder={t("dictionary-word")}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit">{t("add")}</button>
      </form>
      <ul class="words">
        {words.value.map((word) => (
          <li key={word}>
            <span lang="ta">{word}</span>
            <IconButton
              icon={X}
              label={t("remove-word", { word })}
              onClick={() => removeWord(word)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
