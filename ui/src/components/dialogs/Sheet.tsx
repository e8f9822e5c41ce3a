import type { ComponentChildren } from "preact";
import { t } from "../../messages";
import { showDialog } from "../../state/prompts";
import { Modal } from "../Modal";

interface Props {
  /** The id of its messages: the heading has `-title` after it, and the explanation `-about`. */
  name: string;
  confirm: string;
  isReady: boolean;
  onConfirm: () => unknown;
  children: ComponentChildren;
}

/** A dialog that shows what is about to be done, and does it on Enter. */
export function Sheet({ name, confirm, isReady, onConfirm, children }: Props) {
  const close = () => showDialog();
  const submit = (event: Event) => {
    event.preventDefault();
    close();
    onConfirm();
  };
  return (
    <Modal name={`sheet ${name}`} label={t(`${name}-title`)} onClose={close}>
      <form onSubmit={submit}>
        <h2>{t(`${name}-title`)}</h2>
        <p>{t(`${name}-about`)}</p>
        {children}
        <footer>
          <button type="submit" class="primary" disabled={!isReady}>
            {confirm}
          </button>
          <button type="button" onClick={close}>
            {t("cancel")}
          </button>
        </footer>
      </form>
    </Modal>
  );
}
