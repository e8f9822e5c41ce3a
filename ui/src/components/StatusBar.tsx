import { Cpu, LockKeyhole, Zap } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../messages";
import { text } from "../state/editor";
import { device, gpu } from "../state/gpu";
import { isLoading, loaded } from "../state/model";
import { announcement, showSettings } from "../state/prompts";
import { view } from "../state/view";

export function StatusBar() {
  const model = loaded.value ? `${loaded.value.model.name} · ${device}` : t("no-model");
  return (
    <footer class="status">
      {view.value === "writing" && <WordCount />}
      <span class="private">
        <LockKeyhole size={13} />
        {t("private")}
      </span>
      <output class="announcement">{announcement}</output>
      {gpu.value?.megabytesToFetch && (
        <button type="button" class="quiet gpu" onClick={() => showSettings("model")}>
          <Zap size={13} />
          {t("gpu-offer-short")}
        </button>
      )}
      <button type="button" class="quiet model" onClick={() => showSettings("model")}>
        <Cpu size={13} />
        {isLoading.value ? t("model-loading") : model}
      </button>
    </footer>
  );
}

/** Counts when typing pauses, because a book takes longer than a keystroke. */
function WordCount() {
  const [count, setCount] = useState(0);
  const doc = text.value;
  useEffect(() => {
    const timer = setTimeout(() => setCount(doc.toString().match(/\S+/g)?.length ?? 0), 300);
    return () => clearTimeout(timer);
  }, [doc]);
  return <span>{t("word-count", { count })}</span>;
}
