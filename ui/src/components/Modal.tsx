import type { ComponentChildren } from "preact";

interface Props {
  name: string;
  label: string;
  onClose: () => void;
  children: ComponentChildren;
}

// An element gets its ref before it is in the document, and cannot be shown until it is.
const show = (dialog: HTMLDialogElement | null) => queueMicrotask(() => dialog?.showModal());

/** A dialog that is open for as long as it is rendered. */
export function Modal({ name, label, onClose, children }: Props) {
  return (
    <dialog ref={show} class={name} aria-label={label} onClose={onClose}>
      {children}
    </dialog>
  );
}
