interface Props {
  label: string;
  value: string;
  onInput: (value: string) => unknown;
}

/** A line of text that the Tamil keyboards type into. */
export function TamilField({ label, value, onInput }: Props) {
  return (
    <input
      type="text"
      lang="ta"
      value={value}
      aria-label={label}
      placeholder={label}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}
