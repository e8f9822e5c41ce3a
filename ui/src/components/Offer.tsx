import { X } from "lucide-preact";
import { t } from "../messages";
import { reload } from "../state/opening";
import type { Paper } from "../state/paper";
import { showDialog } from "../state/prompts";
import { save } from "../state/saving";
import { IconButton } from "./IconButton";

interface News {
  text: string;
  /** By the ids of their messages. */
  choices: Record<string, () => unknown>;
  close?: () => void;
}

/** News of the document, with what can be done about it. Typing goes on meanwhile. */
export function Offer({ paper }: { paper: Paper }) {
  const news = newsOf(paper);
  if (!news) return null;
  return (
    <div class="offer" role="status">
      <p>{news.text}</p>
      {Object.entries(news.choices).map(([id, choose]) => (
        <button type="button" key={id} onClick={choose}>
          {t(id)}
        </button>
      ))}
      {news.close && <IconButton icon={X} label={t("close")} onClick={news.close} />}
    </div>
  );
}

function newsOf(paper: Paper): News | undefined {
  const { disk, isRecovered, oldFont } = paper;
  if (disk.value === "changed" && paper.isUnsaved.value) {
    const choices = {
      "save-as": () => save(paper, true),
      "take-theirs": () => reload(paper, true),
    };
    return { text: t("disk-changed"), choices, close: () => (disk.value = "same") };
  }
  if (disk.value === "gone") {
    return { text: t("disk-gone"), choices: { "save-as": () => save(paper, true) } };
  }
  if (isRecovered.value) {
    const choices = { save: () => save(paper) };
    return { text: t("recovered"), choices, close: () => (isRecovered.value = false) };
  }
  if (!oldFont.value) return undefined;
  const choices = { "convert-offer": () => showDialog({ name: "convert" }) };
  const text = t("old-font", { font: oldFont.value });
  return { text, choices, close: () => (oldFont.value = null) };
}
