import { useState } from "preact/hooks";
import { type Assignment, commands, type Row } from "../../bindings";
import { t } from "../../messages";
import {
  addAssignment,
  addClass,
  amend,
  change,
  erase,
  openClass,
  showDialog,
} from "../state/register";
import { DeleteButton, Field, Form, StudentField } from "./Form";

export function ClassForm() {
  const [name, setName] = useState("");
  const add = async () => {
    const id = await addClass(name.trim());
    if (id) showDialog({ name: "assignment" });
    return id;
  };
  return (
    <Form name="new" confirm={t("add")} isReady={name.trim() !== ""} onConfirm={add}>
      <Field label={t("report-name")} value={name} onInput={setName} />
    </Form>
  );
}

/** A new assignment, or changes to one. */
export function AssignmentForm({
  inClass,
  assignment,
}: {
  inClass: number;
  assignment?: Assignment;
}) {
  const [title, setTitle] = useState(assignment?.title ?? "");
  const [question, setQuestion] = useState(assignment?.question ?? "");
  const keep = () =>
    assignment
      ? amend({ assignment: { assignment: assignment.id, title: title.trim(), question } })
      : addAssignment(inClass, title.trim(), question);
  return (
    <Form
      name={assignment ? "question" : "assignment"}
      confirm={assignment ? t("save") : t("add")}
      isReady={title.trim() !== ""}
      onConfirm={keep}
      aside={
        assignment && (
          <DeleteButton
            label={t("class-delete-this-assignment")}
            onClick={() => erase({ assignment: assignment.id }, assignment.title)}
          />
        )
      }
    >
      <Field label={t("class-title")} value={title} onInput={setTitle} />
      <Field label={t("class-question")} value={question} onInput={setQuestion} rows={4} />
    </Form>
  );
}

export function PasteForm({ assignment }: { assignment: number }) {
  const [student, setStudent] = useState<number | null>(null);
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const isReady = text.trim() !== "" && (student !== null || name.trim() !== "");
  const paste = () => change(commands.pasteEssay(assignment, student, student ? "" : name, text));
  return (
    <Form name="paste" confirm={t("add")} isReady={isReady} onConfirm={paste}>
      <StudentField
        label={t("report-student")}
        nobody={t("class-new-student")}
        value={student}
        onChoose={setStudent}
      />
      {student === null && <Field label={t("report-name")} value={name} onInput={setName} />}
      <Field label={t("class-essay")} value={text} onInput={setText} rows={8} />
    </Form>
  );
}

/** Corrects a student's name, or whose an essay is. */
export function StudentForm({ inClass, row }: { inClass: number; row: Row }) {
  const { student, essay, label } = row;
  const [owner, setOwner] = useState<number | null>(student);
  const [name, setName] = useState(
    openClass.value?.students.find(({ id }) => id === student)?.name ?? label,
  );
  const keep = () =>
    owner === student
      ? amend({ studentName: { student, name: name.trim() } })
      : change(commands.reassignEssay(inClass, essay, owner, name.trim()));
  return (
    <Form
      name="student"
      isReady={name.trim() !== ""}
      onConfirm={keep}
      aside={
        <>
          <DeleteButton
            label={t("class-delete-this-essay")}
            onClick={() => erase({ essay }, label)}
          />
          <DeleteButton
            label={t("class-delete-this-student")}
            onClick={() => erase({ student }, label)}
          />
        </>
      }
    >
      {(owner === student || owner === null) && (
        <Field label={t("report-name")} value={name} onInput={setName} />
      )}
      <StudentField
        label={t("class-owner")}
        nobody={t("class-new-student")}
        value={owner}
        onChoose={setOwner}
      />
    </Form>
  );
}
