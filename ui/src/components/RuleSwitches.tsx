import type { RuleInfo } from "../bindings";
import { t } from "../messages";
import { language } from "../state/preferences";

interface Props {
  rules: RuleInfo[];
  isOn: (rule: RuleInfo) => boolean | undefined;
  onSwitch: (change: { id: string; on: boolean }) => unknown;
}

/** A switch for each rule, kind by kind. */
export function RuleSwitches({ rules, isOn, onSwitch }: Props) {
  return [...new Set(rules.map(({ kind }) => kind))].map((kind) => (
    <section key={kind}>
      <h3>
        <span class={`underline ${kind}`}>{t(`kind-${kind}`)}</span>
      </h3>
      {rules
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
              onChange={({ currentTarget }) => onSwitch({ id: rule.id, on: currentTarget.checked })}
            />
          </label>
        ))}
    </section>
  ));
}
