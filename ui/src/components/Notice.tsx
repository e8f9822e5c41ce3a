import { TriangleAlert, X } from "lucide-preact";
import { t } from "../messages";
import { notice } from "../state/prompts";
import { IconButton } from "./IconButton";

function close() {
  notice.value = undefined;
}

/** What went wrong. It stays until it is closed. */
export function Notice() {
  if (!notice.value) return null;
  return (
    <div class="notice" role="alert">
      <TriangleAlert size={18} />
      <p>
        <strong>{t(notice.value.headline)}</strong>
        <span lang="en">{notice.value.detail}</span>
      </p>
      <IconButton icon={X} label={t("close")} onClick={close} />
    </div>
  );
}
