import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Modal } from "../../components/Modal";
import { Notice } from "../../components/Notice";
import { t } from "../../messages";
import { dialog, openClass, showDialog } from "../state/register";

interface Props {
  /** The heading is the message `class-{name}-title`, and the explanation `class-{name}-about`. */
  name: string;
  confirm?: string;
  isReady?: boolean;
  /** Gives nothing if it fails. The form then stays open, with all that was typed in it. */
  onConfirm: () => unknown;
  /** What lies at the other end of the row of buttons. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Form({
  name,
  confirm = t("save"),
  isReady = true,
  onConfirm,
  aside,
  children,
}: Props) {
  const [stage, setStage] = useState<"open" | "busy" | "failed">("open");
  const title = t(`class-${name}-title`);
  const submit = async (event: Event) => {
    event.preventDefault();
    const shown = dialog.value;
    setStage("busy");
    if ((await onConfirm()) === undefined) setStage("failed");
    else if (dialog.value === shown) showDialog();
  };
  // Enter starts a line in a box of text, so there it takes Ctrl as well.
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && isReady) void submit(event);
  };
  return (
    <Modal name="sheet class-form" label={title} onClose={() => showDialog()}>
      <form onSubmit={submit} onKeyDown={onKey}>
        <h2>{title}</h2>
        <p>{t(`class-${name}-about`)}</p>
        {stage === "failed" && <Notice />}
        {children}
        <footer>
          <button type="submit" class="primary" disabled={!isReady || stage === "busy"}>
            {confirm}
          </button>
          <button type="button" onClick={() => showDialog()}>
            {t("cancel")}
          </button>
          <div>{aside}</div>
        </footer>
      </form>
    </Modal>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onInput: (value: string) => unknown;
  /** With this many, it is a box of text. */
  rows?: number;
}

const caretToEnd = (field: HTMLInputElement | HTMLTextAreaElement | null) =>
  field?.setSelectionRange(field.value.length, field.value.length);

/** Text under its label, which the Tamil keyboards type into. */
export function Field({ label, value, onInput, rows }: FieldProps) {
  const shared = {
    lang: "ta",
    value,
    ref: caretToEnd,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onInput(currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is one
    <label class="field">
      {label}
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
    </label>
  );
}

interface StudentProps {
  label: string;
  /** What choosing nobody means. */
  nobody: string;
  value: number | null;
  onChoose: (student: number | null) => unknown;
}

export function StudentField({ label, nobody, value, onChoose }: StudentProps) {
  const students = openClass.value?.students.toSorted((a, b) =>
    a.label.localeCompare(b.label, "en", { numeric: true }),
  );
  return (
    <label class="field">
      {label}
      <select
        value={value ?? 0}
        onChange={({ currentTarget }) => onChoose(Number(currentTarget.value) || null)}
      >
        <option value={0}>{nobody}</option>
        {students?.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function DeleteButton({ label, onClick }: { label: string; onClick: () => unknown }) {
  return (
    <button type="button" class="quiet danger" onClick={onClick}>
      {label}
    </button>
  );
}
