import { Check, X } from "lucide-preact";
import { t } from "../messages";

/** A sentence, right or wrong, with the words picked out that are not in the one it came `from`. */
export function Differences({
  text,
  from,
  isRight,
}: {
  text: string;
  from: string;
  isRight: boolean;
}) {
  const common = new Set(from.split(" "));
  const Icon = isRight ? Check : X;
  return (
    <span class={`differences ${isRight ? "gain" : "loss"}`} lang="ta">
      <Icon size={14} aria-label={t(isRight ? "sentence-right" : "sentence-wrong")} />
      <span>
        {text.split(" ").map((word) => (common.has(word) ? `${word} ` : <mark>{word} </mark>))}
      </span>
    </span>
  );
}
