import { commands, type GpuStatus } from "../../bindings";
import { t } from "../../messages";
import { device, fetched, fetchGpuRuntime, gpu, needsRestart } from "../../state/gpu";
import { loaded } from "../../state/model";
import { leave } from "../../state/saving";

/** Where the model really runs, and what stands between it and the GPU. */
export function Device() {
  return (
    <section class="device">
      <h3>{t("device")}</h3>
      <div class="row">
        {t("device-in-use")}
        <strong>{loaded.value ? device : t("no-model")}</strong>
      </div>
      <div class="row">
        {t("device-card")}
        <span>{gpu.value ? describe(gpu.value) : t("device-no-card")}</span>
      </div>
      {gpu.value && <NextStep size={gpu.value.megabytesToFetch} />}
    </section>
  );
}

function describe({ card }: GpuStatus) {
  return t("device-memory", { name: card.name, gigabytes: Math.round(card.mebibytes / 1024) });
}

function NextStep({ size }: { size: number | null }) {
  if (needsRestart.value) {
    return (
      <div class="callout">
        <p>{t("gpu-ready")}</p>
        <button type="button" class="primary" onClick={() => leave(commands.restart)}>
          {t("restart")}
        </button>
      </div>
    );
  }
  if (size !== null && fetched.value !== undefined) {
    return (
      <div class="callout">
        <p>{t("gpu-fetching", { fetched: fetched.value, size })}</p>
        <progress value={fetched.value} max={size} />
      </div>
    );
  }
  if (size !== null) {
    return (
      <div class="callout">
        <p>{t("gpu-offer")}</p>
        <button type="button" class="primary" onClick={fetchGpuRuntime}>
          {t("gpu-fetch", { size })}
        </button>
      </div>
    );
  }
  if (!loaded.value?.fallback) return null;
  return (
    <div class="callout">
      <p>{t("gpu-fallback")}</p>
      <code>{loaded.value.fallback}</code>
    </div>
  );
}
