import { Trash2, Upload, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Class, commands, SLIDER_OFF } from "../../bindings";
import { IconButton } from "../../components/IconButton";
import { Modal } from "../../components/Modal";
import { Notice } from "../../components/Notice";
import { RuleSwitches } from "../../components/RuleSwitches";
import { TamilField } from "../../components/TamilField";
import { t } from "../../messages";
import { loaded } from "../../state/model";
import { rules } from "../../state/preferences";
import { amend, change, erase, exportClass, showDialog } from "../state/register";

/** What is set for one class. Each change is kept at once. */
export function ClassSettings({ of }: { of: Class }) {
  const { id, name } = of;
  const rename = (typed: string) => typed && amend({ className: { class: id, name: typed } });
  return (
    <Modal name="settings class-settings" label={t("class-settings")} onClose={() => showDialog()}>
      <div class="page">
        <Notice />
        <h3>{t("class-settings")}</h3>
        <div class="fields">
          <input
            type="text"
            lang="ta"
            aria-label={t("report-name")}
            defaultValue={name}
            onBlur={({ currentTarget: { value } }) => value !== name && rename(value.trim())}
          />
          <button type="button" onClick={() => exportClass(of)}>
            <Upload size={15} />
            {t("export")}
          </button>
          <button type="button" class="danger" onClick={() => erase({ class: id }, name)}>
            <Trash2 size={15} />
            {t("delete")}
          </button>
        </div>
        <Strictness of={of} />
        <Words of={of} />
        <RuleSwitches
          rules={rules.value.filter((rule) => rule.id in of.rules)}
          isOn={(rule) => of.rules[rule.id]}
          onSwitch={(change) => amend({ rule: { class: id, ...change } })}
        />
      </div>
      <IconButton icon={X} label={t("close")} onClick={() => showDialog()} />
    </Modal>
  );
}

function Strictness({ of }: { of: Class }) {
  const [dragged, setDragged] = useState<number>();
  const stop = dragged ?? of.sandhiThreshold ?? loaded.value?.defaultStop ?? 50;
  const keep = async (stop: number | null) => {
    await amend({ sandhiThreshold: { class: of.id, stop } });
    setDragged(undefined);
  };
  return (
    <>
      <h3>
        {t("slider")}: {stop === SLIDER_OFF ? t("slider-off") : `${stop}%`}{" "}
        {of.sandhiThreshold !== null && (
          <button type="button" class="link" onClick={() => keep(null)}>
            {t("slider-reset")}
          </button>
        )}
      </h3>
      <p>{t("class-strictness")}</p>
      <input
        type="range"
        aria-label={t("slider")}
        max={SLIDER_OFF}
        value={stop}
        style={{ "--filled": `${stop}%` }}
        onInput={({ currentTarget }) => setDragged(currentTarget.valueAsNumber)}
        onChange={({ currentTarget }) => keep(currentTarget.valueAsNumber)}
      />
    </>
  );
}

function Words({ of }: { of: Class }) {
  const [typed, setTyped] = useState("");
  const accept = async (event: Event) => {
    event.preventDefault();
    if ((await change(commands.acceptInClass(of.id, typed))) !== undefined) setTyped("");
  };
  const remove = (word: string) => () => amend({ removeWord: { class: of.id, word } });
  return (
    <>
      <h3>{t("class-words")}</h3>
      <p>{t("class-words-about")}</p>
      <form class="fields" onSubmit={accept}>
        <TamilField label={t("dictionary-word")} value={typed} onInput={setTyped} />
        <button type="submit">{t("add")}</button>
      </form>
      <ul class="words" lang="ta">
        {of.words.map((word) => (
          <li key={word}>
            {word}
            <IconButton icon={X} label={t("remove-word", { word })} onClick={remove(word)} />
          </li>
        ))}
      </ul>
    </>
  );
}
