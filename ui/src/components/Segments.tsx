import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<Option> {
  label: string;
  options: readonly Option[];
  chosen: Option | undefined;
  name: (option: Option) => ComponentChildren;
  onChoose: (option: Option) => unknown;
}

/** One of a few options, side by side. */
export function Segments<const Option extends string | null>(props: Props<Option>) {
  const { label, options, chosen, name, onChoose } = props;
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            checked={option === chosen}
            onChange={() => onChoose(option)}
          />
          {name(option)}
        </label>
      ))}
    </div>
  );
}
