import type { LucideIcon } from "lucide-preact";

interface Props {
  icon: LucideIcon;
  label: string;
  shortcut?: string;
  onClick: () => unknown;
}

export function IconButton({ icon: Icon, label, shortcut, onClick }: Props) {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" class="icon" aria-label={label} title={title} onClick={() => onClick()}>
      <Icon size={18} strokeWidth={1.75} />
    </button>
  );
}
