import { t } from "../../messages";
import { isOn, language, rules, set } from "../../state/preferences";

export function Rules() {
  const kinds = [...new Set(rules.value.map(({ kind }) => kind))];
  return (
    <>
      <h3>{t("tab-rules")}</h3>
      <p>{t("rules-about")}</p>
      {kinds.map((kind) => (
        <section key={kind}>
          <h3>
            <span class={`underline ${kind}`}>{t(`kind-${kind}`)}</span>
          </h3>
          {rules.value
            .filter((rule) => rule.kind === kind)
            .map((rule) => (
              <label class="row" key={rule.id} title={rule.id}>
                <span>
                  {rule.title[language.value]}
                  <small lang="ta">{rule.example}</small>
                </span>
                <input
                  type="checkbox"
                  name={rule.id}
                  checked={isOn(rule)}
                  onChange={({ currentTarget }) =>
                    set({ rule: { id: rule.id, on: currentTarget.checked } })
                  }
                />
              </label>
            ))}
        </section>
      ))}
    </>
  );
}
