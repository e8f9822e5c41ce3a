import { t } from "../messages";
import { name } from "../state/document";
import { question } from "../state/prompts";
import { Modal } from "./Modal";

export function Question() {
  if (!question.value) return null;
  const { id, choices, answer } = question.value;
  const title = t(`${id}-title`, { name: name.value });
  return (
    <Modal key={id} name="question" label={title} onClose={() => answer(undefined)}>
      <h2>{title}</h2>
      <p>{t(id)}</p>
      <footer>
        {[...choices, "cancel"].map((choice, at) => (
          <button
            type="button"
            key={choice}
            class={at === 0 ? "primary" : ""}
            onClick={() => answer(choice)}
          >
            {t(choice)}
          </button>
        ))}
      </footer>
    </Modal>
  );
}
