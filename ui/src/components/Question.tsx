import { t } from "../messages";
import { question } from "../state/prompts";
import { Modal } from "./Modal";

export function Question() {
  if (!question.value) return null;
  const { id, choices, variables, answer } = question.value;
  const title = t(`${id}-title`, variables);
  return (
    <Modal key={id} name="question" label={title} onClose={() => answer(undefined)}>
      <h2>{title}</h2>
      <p>{t(id, variables)}</p>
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
