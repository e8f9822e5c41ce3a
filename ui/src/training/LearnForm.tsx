import { useEffect, useState } from "preact/hooks";
import { commands, type Order } from "../bindings";
import { t } from "../messages";
import { loaded } from "../state/model";
import { ask, attempt } from "../state/prompts";
import { Sources } from "./Sources";
import { Start } from "./Start";
import { pairs, texts } from "./state";

export function LearnForm() {
  const [count, setCount] = useState(0);
  const [decisions, setDecisions] = useState(false);
  const recount = async () => setCount((await attempt(commands.countDecisions())) ?? 0);
  useEffect(() => void recount(), []);
  const forget = async () => {
    if (await ask("forget-decisions", ["delete"])) await attempt(commands.forgetDecisions());
    await recount();
  };

  const base = loaded.value?.model;
  const order: Order | undefined =
    base && texts.value.length > 0
      ? { kind: "learn", model: base.folder, texts: texts.value, pairs: pairs.value, decisions }
      : undefined;
  return (
    <>
      <h1>{t("learn")}</h1>
      <p>{t("learn-about", { name: base?.name ?? "" })}</p>
      <h3>{t("learn-texts")}</h3>
      <p>{t("learn-texts-about")}</p>
      <Sources paths={texts} />
      <h3>{t("learn-pairs")}</h3>
      <p>{t("learn-pairs-about")}</p>
      <Sources paths={pairs} onlyFiles />
      <div class="row">
        <label for="decisions">{t("learn-decisions", { count })}</label>
        {count > 0 && (
          <button type="button" class="link" onClick={forget}>
            {t("forget")}
          </button>
        )}
        <input
          id="decisions"
          type="checkbox"
          checked={decisions}
          disabled={count === 0}
          onChange={() => setDecisions(!decisions)}
        />
      </div>
      <Start order={order} />
    </>
  );
}
