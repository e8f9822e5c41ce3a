import { t } from "../../messages";
import { isOn, rules, set } from "../../state/preferences";
import { RuleSwitches } from "../RuleSwitches";

export function Rules() {
  return (
    <>
      <h3>{t("tab-rules")}</h3>
      <p>{t("rules-about")}</p>
      <RuleSwitches rules={rules.value} isOn={isOn} onSwitch={(rule) => set({ rule })} />
    </>
  );
}
