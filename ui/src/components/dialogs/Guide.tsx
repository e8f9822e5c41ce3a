import { Check, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../messages";
import { language, rules } from "../../state/preferences";
import { showDialog } from "../../state/prompts";
import { IconButton } from "../IconButton";
import { Modal } from "../Modal";
import { Change } from "../Replacement";

const close = () => showDialog();

/** A page for each rule, starting with the one whose id is `first`. */
export function Guide({ first }: { first?: string }) {
  const [id, setId] = useState(first);
  const rule = rules.value.find((it) => it.id === id) ?? rules.value[0];
  if (!rule) return null;
  const name = rule.id.replace("/", "-");
  return (
    <Modal name="settings guide" label={t("guide")} onClose={close}>
      <nav>
        <h2>{t("guide")}</h2>
        {rules.value.map((it) => (
          <button
            type="button"
            key={it.id}
            class={`quiet ${it.kind}`}
            autofocus={it === rule}
            aria-current={it === rule}
            onClick={() => setId(it.id)}
          >
            {it.title[language.value]}
          </button>
        ))}
      </nav>
      <article class={`page ${rule.kind}`} aria-live="polite">
        <h3>{rule.title[language.value]}</h3>
        <p>{t(`guide-${name}`)}</p>
        {t(`examples-${name}`).split("\n").map(example)}
      </article>
      <IconButton icon={X} label={t("close")} onClick={close} />
    </Modal>
  );
}

/** A line is a mistake and its correction, or something that looks like one and is right. */
function example(line: string) {
  const [original = line, ...replacements] = line.split(" → ");
  if (replacements.length > 0) return <Change hint={{ original, replacements }} />;
  return (
    <div class="change" lang="ta">
      <span>
        <Check size={13} aria-label={t("guide-right")} />
        {line}
      </span>
    </div>
  );
}
