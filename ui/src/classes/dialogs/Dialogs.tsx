import { place, script } from "../state/marking";
import { assignment, dialog, openClass } from "../state/register";
import { ClassSettings } from "./ClassSettings";
import { CommentForm, MarkForm, RemarkForm } from "./Marks";
import { HandBack, Worksheet } from "./Printing";
import { AssignmentForm, ClassForm, PasteForm, StudentForm } from "./Register";

export function Dialogs() {
  const [shown, inClass, open] = [dialog.value, openClass.value, assignment.value];
  // A form that is open when the essay is resubmitted starts again, since its place has gone.
  const marked = script.value && place.value && { script: script.value, place: place.value };
  switch (shown?.name) {
    case "class":
      return <ClassForm />;
    case "settings":
      return inClass && <ClassSettings of={inClass} />;
    case "assignment":
      return inClass && <AssignmentForm inClass={inClass.id} />;
    case "question":
      return inClass && <AssignmentForm inClass={inClass.id} assignment={open} />;
    case "paste":
      return open && <PasteForm assignment={open.id} />;
    case "student":
      return inClass && <StudentForm inClass={inClass.id} row={shown.row} />;
    case "hand-back":
      return open && <HandBack assignment={open.id} />;
    case "worksheet":
      return open && <Worksheet assignment={open.id} />;
    case "mark":
      return marked && <MarkForm key={marked.script.version} {...marked} />;
    case "comment":
      return marked && <CommentForm key={marked.script.version} {...marked} />;
    case "remark":
      return script.value && <RemarkForm script={script.value} />;
    default:
      return null;
  }
}
