import "./styles/layout.css";
import "./styles/table.css";
import "./styles/patterns.css";
import "./styles/progress.css";
import "./styles/marking.css";
import "./styles/forms.css";
import { computed } from "@preact/signals";
import { FolderInput, GraduationCap, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { events } from "../bindings";
import { t } from "../messages";
import { onDrop } from "../state/view";
import { AssignmentPage } from "./AssignmentPage";
import { Dialogs } from "./dialogs/Dialogs";
import { Sidebar } from "./Sidebar";
import { followFolder, takeDropped } from "./state/intake";
import {
  assignment,
  classes,
  importClass,
  openClass,
  readClasses,
  showDialog,
} from "./state/register";
import { progress } from "./state/results";

const followed = computed(() => `${assignment.value?.id} ${assignment.value?.folder}`);

onDrop("classes", takeDropped);

export function Classes() {
  useEffect(() => {
    void readClasses();
    const listeners = [
      events.essaysTouched.listen(followFolder),
      events.essaysChecked.listen(({ payload }) => {
        progress.value = payload;
      }),
    ];
    return () => void Promise.all(listeners.map(async (stop) => (await stop)()));
  }, []);
  useEffect(() => void followFolder(), [followed.value]);

  if (!classes.value) return null;
  return (
    <div class="classes">
      {openClass.value && <Sidebar />}
      {assignment.value ? (
        <AssignmentPage assignment={assignment.value} />
      ) : openClass.value ? (
        <Start title={openClass.value.name} about={t("class-no-assignment")}>
          <button type="button" class="primary" onClick={() => showDialog({ name: "assignment" })}>
            <Plus size={16} />
            {t("class-assignment-title")}
          </button>
        </Start>
      ) : (
        <Start title={t("class-welcome")} about={t("class-welcome-about")}>
          <button type="button" class="primary" onClick={() => showDialog({ name: "class" })}>
            <Plus size={16} />
            {t("class-new-title")}
          </button>
          <button type="button" onClick={importClass}>
            <FolderInput size={16} />
            {t("class-import")}
          </button>
        </Start>
      )}
      <Dialogs />
    </div>
  );
}

function Start(props: { title: string; about: string; children: ComponentChildren }) {
  return (
    <div class="start">
      <GraduationCap size={40} strokeWidth={1.25} />
      <h2>{props.title}</h2>
      <p>{props.about}</p>
      <div>{props.children}</div>
    </div>
  );
}
