import { FolderInput, Plus, SlidersHorizontal } from "lucide-preact";
import { IconButton } from "../components/IconButton";
import { t } from "../messages";
import {
  assignmentId,
  choose,
  classes,
  importClass,
  openClass,
  showDialog,
} from "./state/register";

/** Every class, and the assignments of the open one. */
export function Sidebar() {
  return (
    <nav class="register" aria-label={t("view-classes")}>
      <div>
        {classes.value?.map(({ id, name, assignments }) => {
          const isOpen = id === openClass.value?.id;
          return (
            <section key={id}>
              <header>
                <button
                  type="button"
                  class="quiet"
                  aria-expanded={isOpen}
                  onClick={() => choose(id)}
                >
                  <span>{name}</span>
                </button>
                {isOpen && (
                  <IconButton
                    icon={SlidersHorizontal}
                    label={t("class-settings")}
                    onClick={() => showDialog({ name: "settings" })}
                  />
                )}
              </header>
              {isOpen &&
                assignments.map((it) => (
                  <button
                    type="button"
                    key={it.id}
                    class="quiet"
                    aria-current={it.id === assignmentId.value}
                    onClick={() => choose(id, it.id)}
                  >
                    <span>{it.title}</span>
                  </button>
                ))}
              {isOpen && (
                <button
                  type="button"
                  class="quiet"
                  onClick={() => showDialog({ name: "assignment" })}
                >
                  <Plus size={14} />
                  {t("class-assignment-title")}
                </button>
              )}
            </section>
          );
        })}
      </div>
      <footer>
        <button type="button" class="quiet" onClick={() => showDialog({ name: "class" })}>
          <Plus size={15} />
          {t("class-new-title")}
        </button>
        <button type="button" class="quiet" onClick={importClass}>
          <FolderInput size={15} />
          {t("class-import")}
        </button>
      </footer>
    </nav>
  );
}
