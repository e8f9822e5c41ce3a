import { Activity, Box, Download, GraduationCap, type LucideIcon, PenLine } from "lucide-preact";
import { t } from "../messages";
import { loaded, shelf } from "../state/model";
import { CurriculumForm } from "./CurriculumForm";
import { JobPage } from "./JobPage";
import { LearnForm } from "./LearnForm";
import { ModelPage } from "./ModelPage";
import { importModel, job, open, type Page, page } from "./state";
import "./training.css";

const keyOf = (it: Page) => (typeof it === "string" ? it : it.folder);

export function Training() {
  const models = shelf.value?.models ?? [];
  const model = models.find(({ folder }) => folder === keyOf(page.value));
  return (
    <div class="training">
      <nav aria-label={t("view-training")}>
        <Link to="learn" icon={PenLine} label={t("learn")} />
        <Link to="train" icon={GraduationCap} label={t("train")} />
        {job.value && (
          <Link
            to="job"
            icon={Activity}
            label={job.value.name}
            note={t(`job-${job.value.state.kind}`)}
          />
        )}
        <h2>{t("models")}</h2>
        {models.map((it) => {
          const note = it.folder === loaded.value?.model.folder ? t("in-use") : undefined;
          return <Link key={it.folder} to={it} icon={Box} label={it.name} note={note} />;
        })}
        <button type="button" class="quiet" onClick={importModel}>
          <Download size={16} />
          {t("import-model")}
        </button>
      </nav>
      <section key={keyOf(page.value)}>
        {page.value === "learn" && <LearnForm />}
        {page.value === "train" && <CurriculumForm />}
        {page.value === "job" && job.value && <JobPage job={job.value} />}
        {model && <ModelPage model={model} />}
      </section>
    </div>
  );
}

interface LinkProps {
  to: Page;
  icon: LucideIcon;
  label: string;
  note?: string;
}

function Link({ to, icon: Icon, label, note }: LinkProps) {
  const isCurrent = keyOf(to) === keyOf(page.value);
  return (
    <button type="button" class="quiet" aria-current={isCurrent} onClick={() => open(to)}>
      <Icon size={16} />
      <span>{label}</span>
      {note && <small>{note}</small>}
    </button>
  );
}
