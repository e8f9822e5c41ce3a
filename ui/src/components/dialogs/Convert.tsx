import { useEffect, useState } from "preact/hooks";
import { commands, type Font } from "../../bindings";
import { t } from "../../messages";
import { editor } from "../../state/editor";
import { openConverted } from "../../state/opening";
import type { Paper } from "../../state/paper";
import { attempt } from "../../state/prompts";
import { Segments } from "../Segments";
import { Sheet } from "./Sheet";

const FONTS = ["Bamini", "TSCII", "TAB", "TAM"] as const satisfies Font[];

/** Converts the selection where it stands, or else the whole document into a copy. */
export function Convert({ paper }: { paper: Paper }) {
  const [font, setFont] = useState<Font>(paper.oldFont.value ?? "Bamini");
  const [preview, setPreview] = useState<{ font: Font; lines: [string, string][] }>();
  const { from, to, empty } = editor.state.selection.main;
  // In a document with fonts, converted text must be given a new one too.
  const isInPlace = !empty && ["text", "markdown"].includes(paper.file.value.format);
  const selected = editor.state.sliceDoc(from, to);

  useEffect(() => {
    const previewing = isInPlace
      ? commands.convertText(selected, font).then((it): [string, string][] => [[selected, it]])
      : commands.previewConversion(paper.id, paper.work(), font);
    void attempt(previewing).then((lines = []) => setPreview({ font, lines }));
  }, [font]);

  const lines = preview?.font === font ? preview.lines : undefined;
  const convert = () => {
    if (isInPlace) return editor.dispatch({ changes: { from, to, insert: lines?.[0]?.[1] } });
    paper.oldFont.value = null;
    return openConverted(paper, font);
  };
  return (
    <Sheet
      name="convert"
      confirm={t(isInPlace ? "convert-selection" : "convert-copy")}
      isReady={lines !== undefined && lines.length > 0}
      onConfirm={convert}
    >
      <Segments
        label={t("convert-from")}
        options={FONTS}
        chosen={font}
        name={String}
        onChoose={setFont}
      />
      <div class="preview" aria-live="polite">
        {lines?.length === 0 && <p>{t("convert-nothing", { font })}</p>}
        {lines?.map(([before, after]) => (
          <div class="pair">
            <span>{before}</span>
            <span lang="ta">{after}</span>
          </div>
        ))}
      </div>
    </Sheet>
  );
}
