import { useState } from "preact/hooks";
import type { Script } from "../../bindings";
import { Replacement } from "../../components/Replacement";
import { t } from "../../messages";
import { language, rules } from "../../state/preferences";
import { act, current, type Place } from "../state/marking";
import { openClass } from "../state/register";
import { KINDS } from "../state/results";
import { Field, Form } from "./Form";

interface Props {
  script: Script;
  place: Place;
}

const textAt = ({ script, place }: Props) =>
  script.pieces
    .filter(({ start, end }) => place.start <= start && end <= place.end)
    .map(({ text }) => text)
    .join("");

/** Changes a suggestion, or marks an error that the checker missed. */
export function MarkForm(props: Props) {
  const [mark, original] = [current.value, textAt(props)];
  const [fix, setFix] = useState(mark?.fix ?? original);
  const [topic, setTopic] = useState(mark?.topic.id ?? "spelling");
  const [note, setNote] = useState(mark?.note ?? "");
  const keep = () => {
    const { start, end } = props.place;
    const changed = [original, ""].includes(fix.trim()) ? null : fix.trim();
    return act({
      rule: { start, end, verdict: "confirmed", topic, fix: changed, note: note.trim() },
    });
  };
  return (
    <Form name="mark" onConfirm={keep}>
      <blockquote lang="ta">{original}</blockquote>
      <Field label={t("class-fix")} value={fix} onInput={setFix} />
      {mark && mark.choices.length > 1 && (
        <div class={`choices ${mark.topic.kind}`}>
          {mark.choices.map((text) => (
            <button type="button" key={text} onClick={() => setFix(text)}>
              <Replacement original={original} text={text} />
            </button>
          ))}
        </div>
      )}
      <label class="field">
        {t("class-topic")}
        <select value={topic} onChange={({ currentTarget }) => setTopic(currentTarget.value)}>
          {KINDS.map((kind) => (
            <optgroup key={kind} label={t(`kind-${kind}`)}>
              {rules.value
                .filter((rule) => rule.kind === kind && rule.id in (openClass.value?.rules ?? {}))
                .map(({ id, title }) => (
                  <option key={id} value={id}>
                    {title[language.value]}
                  </option>
                ))}
              <option value={kind}>{t(`report-other-${kind}`)}</option>
            </optgroup>
          ))}
        </select>
      </label>
      <Field label={t("class-note")} value={note} onInput={setNote} />
    </Form>
  );
}

/** A comment on an error confirms it, and goes back with it. Any other is not counted. */
export function CommentForm(props: Props) {
  const mark = current.value;
  const [note, setNote] = useState(mark?.note ?? "");
  const isOnError = mark !== undefined && (mark.verdict ?? "confirmed") === "confirmed";
  const keep = () => {
    const { start, end } = props.place;
    const verdict = isOnError ? "confirmed" : "comment";
    const [topic, fix] = [mark?.topic.id ?? "", isOnError ? mark.fix : null];
    return act({ rule: { start, end, verdict, topic, fix, note: note.trim() } });
  };
  return (
    <Form name="comment" isReady={isOnError || note.trim() !== ""} onConfirm={keep}>
      <blockquote lang="ta">{textAt(props)}</blockquote>
      <Field label={t("class-comment-title")} value={note} onInput={setNote} />
    </Form>
  );
}

export function RemarkForm({ script }: { script: Script }) {
  const [remark, setRemark] = useState(script.remark);
  return (
    <Form name="remark" onConfirm={() => act({ remark: remark.trim() })}>
      <Field label={script.row.label} value={remark} onInput={setRemark} rows={4} />
    </Form>
  );
}
