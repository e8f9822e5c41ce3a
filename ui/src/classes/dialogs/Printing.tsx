import { useState } from "preact/hooks";
import type { CopyFormat } from "../../bindings";
import { Segments } from "../../components/Segments";
import { t } from "../../messages";
import { settled } from "../state/marking";
import { handBack, makeWorksheet } from "../state/results";
import { Form, StudentField } from "./Form";

/** The form closes at once, since the view shows the progress and can cancel. */
const inBackground = (work: () => unknown) => () => [settled().then(work)];

export function HandBack({ assignment }: { assignment: number }) {
  const [format, setFormat] = useState<CopyFormat>("docx");
  const [help, setHelp] = useState<"corrections" | "hints">("corrections");
  const write = () => handBack(assignment, { format, isHintsOnly: help === "hints" });
  return (
    <Form name="hand-back" confirm={t("class-folder")} onConfirm={inBackground(write)}>
      <Segments
        label={t("class-copies")}
        options={["docx", "html"]}
        chosen={format}
        name={(it) => t(`class-copies-${it}`)}
        onChoose={setFormat}
      />
      <Segments
        label={t("class-help")}
        options={["corrections", "hints"]}
        chosen={help}
        name={(it) => t(`class-help-${it}`)}
        onChoose={setHelp}
      />
      <small>{t("class-counting")}</small>
    </Form>
  );
}

export function Worksheet({ assignment }: { assignment: number }) {
  const [student, setStudent] = useState<number | null>(null);
  const [scope, setScope] = useState<"this" | "all">("this");
  const write = () => makeWorksheet(assignment, student, scope === "all");
  return (
    <Form name="worksheet" confirm={t("save-as")} onConfirm={inBackground(write)}>
      <StudentField
        label={t("class-mistakes-of")}
        nobody={t("report-whole-class")}
        value={student}
        onChoose={setStudent}
      />
      <Segments
        label={t("class-scope")}
        options={["this", "all"]}
        chosen={scope}
        name={(it) => t(`class-scope-${it}`)}
        onChoose={setScope}
      />
    </Form>
  );
}
