import { useState } from "preact/hooks";
import { t } from "../../messages";
import type { Paper } from "../../state/paper";
import { set, settings } from "../../state/preferences";
import { TamilField } from "../TamilField";
import { Sheet } from "./Sheet";

/** Asks whose tracked changes they are. */
export function Track({ paper }: { paper: Paper }) {
  const [name, setName] = useState(settings.value?.author ?? "");
  const track = () => {
    paper.trackedAs.value = name.trim();
    return set({ author: name.trim() });
  };
  return (
    <Sheet name="track" confirm={t("track")} isReady={name.trim() !== ""} onConfirm={track}>
      <TamilField label={t("track-name")} value={name} onInput={setName} />
    </Sheet>
  );
}
