import { useState } from "preact/hooks";
import type { Order } from "../bindings";
import { TamilField } from "../components/TamilField";
import { t } from "../messages";
import { job, startJob } from "./state";

/** Names the new model, and starts on `order` once there is one. */
export function Start({ order }: { order: Order | undefined }) {
  const [typed, setTyped] = useState<string>();
  const name = typed ?? t("my-model");
  const isBusy = job.value !== null && job.value.state.kind !== "failed";
  const start = (event: Event) => {
    event.preventDefault();
    if (order) void startJob(name, order);
  };
  return (
    <>
      <h3>{t("model-name")}</h3>
      <form class="fields" onSubmit={start}>
        <TamilField label={t("model-name")} value={name} onInput={setTyped} />
        <button type="submit" class="primary" disabled={!order || isBusy}>
          {t("start-job")}
        </button>
      </form>
      <p>{t(isBusy ? "job-busy" : "start-about")}</p>
    </>
  );
}
