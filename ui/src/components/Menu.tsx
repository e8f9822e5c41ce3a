import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  /** What the button shows, if not its label. */
  face?: ComponentChildren;
  onOpen?: () => unknown;
  children: ComponentChildren;
}

export function Menu({ label, face, onOpen, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const opener = useRef<Element | null>(null);
  const items = () => [
    ...(root.current?.querySelectorAll<HTMLElement>("[role] button:enabled") ?? []),
  ];
  useLayoutEffect(() => items()[0]?.focus(), [isOpen]);

  const close = () => {
    setOpen(false);
    if (opener.current instanceof HTMLElement) opener.current.focus();
  };
  const open = () => {
    opener.current = document.activeElement;
    setOpen(true);
    onOpen?.();
  };
  const onKey = (event: KeyboardEvent) => {
    const { key } = event;
    const all = items();
    const at = all.findIndex((item) => item.matches(":focus"));
    const side = key === "ArrowLeft" ? "previousElementSibling" : "nextElementSibling";
    if (key === "ArrowDown") all[(at + 1) % all.length]?.focus();
    else if (key === "ArrowUp") all.at(at - 1)?.focus();
    else if (key === "Escape") close();
    else if (key === "ArrowLeft" || key === "ArrowRight") {
      const neighbour = root.current?.[side]?.querySelector<HTMLElement>("[aria-haspopup]");
      if (neighbour) close();
      neighbour?.click();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };
  // A press in the menu leaves the focus where it is, to be given back afterwards.
  const keepFocus = (event: Event) => event.preventDefault();

  return (
    <div class="menu" ref={root}>
      <button
        type="button"
        class="quiet"
        aria-haspopup="menu"
        aria-expanded={isOpen}
        aria-label={label}
        onMouseDown={keepFocus}
        onClick={isOpen ? close : open}
      >
        {face ?? label}
      </button>
      {isOpen && (
        <div
          role="menu"
          aria-label={label}
          onKeyDown={onKey}
          onMouseDown={keepFocus}
          onClick={close}
          onFocusOut={({ currentTarget, relatedTarget }) =>
            setOpen(relatedTarget instanceof Node && currentTarget.contains(relatedTarget))
          }
        >
          {children}
        </div>
      )}
    </div>
  );
}

interface ItemProps {
  label: string;
  aside?: string;
  title?: string;
  isChecked?: boolean;
  isPossible?: boolean;
  onChoose: () => unknown;
}

export function MenuItem({
  label,
  aside,
  title,
  isChecked,
  isPossible = true,
  onChoose,
}: ItemProps) {
  const state = isChecked === undefined ? {} : { "aria-checked": isChecked };
  return (
    <button
      type="button"
      role={isChecked === undefined ? "menuitem" : "menuitemcheckbox"}
      {...state}
      tabIndex={-1}
      title={title}
      disabled={!isPossible}
      onMouseMove={({ currentTarget }) => currentTarget.focus()}
      onClick={() => setTimeout(onChoose)}
    >
      <Check size={14} visibility={isChecked ? "visible" : "hidden"} />
      <span>{label}</span>
      <small>{aside}</small>
    </button>
  );
}
