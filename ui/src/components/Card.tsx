import { BookPlus, CheckCheck, CircleHelp, EyeOff } from "lucide-preact";
import { acceptAll, closeCard, likeness } from "../editor/actions";
import { t } from "../messages";
import { accept, dismiss } from "../state/decisions";
import { addWords } from "../state/dictionary";
import { editor, suggestions } from "../state/editor";
import { language } from "../state/preferences";
import { showDialog } from "../state/prompts";
import { Replacement } from "./Replacement";

/** The current suggestion: what to write, why, and what can be done about it. */
export function Card() {
  const { current, shown } = suggestions.value;
  if (!current) return null;
  const { original, replacements, rule, message, percent, dictionaryWord } = current.hint;
  const alike = shown.filter(
    (it) => it.hint.original === original && likeness(it) === likeness(current),
  );
  const thenWrite = (act: () => unknown) => () => {
    act();
    editor.focus();
  };
  const learn = (word: string) => {
    closeCard(editor);
    return addWords(word);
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
            onClick={thenWrite(() => accept(current, text))}
          >
            {text ? <Replacement original={original} text={text} /> : t("delete")}
          </button>
        ))}
      </div>
      <p>{message[language.value]}</p>
      <button
        type="button"
        class="link"
        onClick={() => showDialog({ name: "guide", rule: rule.id })}
      >
        <CircleHelp size={14} />
        {t("about-rule")}
      </button>
      <footer>
        <button type="button" class="quiet" onClick={thenWrite(() => dismiss(current))}>
          <EyeOff size={15} />
          {t("dismiss")}
        </button>
        {dictionaryWord && (
          <button type="button" class="quiet" onClick={thenWrite(() => learn(dictionaryWord))}>
            <BookPlus size={15} />
            {t("add-to-dictionary")}
          </button>
        )}
        {alike.length > 1 && replacements.length > 0 && (
          <button type="button" class="quiet" onClick={thenWrite(() => acceptAll(editor, alike))}>
            <CheckCheck size={15} />
            {t("fix-alike", { count: alike.length })}
          </button>
        )}
      </footer>
    </section>
  );
}
