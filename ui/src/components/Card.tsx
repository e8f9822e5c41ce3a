import { BookPlus, EyeOff } from "lucide-preact";
import { accept, closeCard, dismiss } from "../editor/actions";
import { t } from "../messages";
import { editor, suggestions } from "../state/editor";
import { addWord, language } from "../state/preferences";
import { Replacement } from "./Replacement";

/** The current suggestion: what to write, why, and what can be done about it. */
export function Card() {
  const { current } = suggestions.value;
  if (!current) return null;
  const { original, replacements, rule, message, percent, dictionaryWord } = current.hint;
  const thenWrite = (act: () => unknown) => () => {
    act();
    editor.focus();
  };
  const learn = (word: string) => {
    closeCard(editor);
    return addWord(word);
  };

  return (
    <section class={`card ${rule.kind}`} aria-label={t("suggestion")}>
      <header>
        <span class="rule">{rule.title[language.value]}</span>
        <span>{t("confidence", { percent })}</span>
      </header>
      <div class="replacements">
        {replacements.map((text) => (
          <button
            type="button"
            key={text}
            title={t("accept")}
            onClick={thenWrite(() => accept(editor, current, text))}
          >
            {text ? <Replacement original={original} text={text} /> : t("delete")}
          </button>
        ))}
      </div>
      <p>{message[language.value]}</p>
      <footer>
        <button type="button" class="quiet" onClick={thenWrite(() => dismiss(editor, current))}>
          <EyeOff size={15} />
          {t("dismiss")}
        </button>
        {dictionaryWord && (
          <button type="button" class="quiet" onClick={thenWrite(() => learn(dictionaryWord))}>
            <BookPlus size={15} />
            {t("add-to-dictionary")}
          </button>
        )}
      </footer>
    </section>
  );
}
