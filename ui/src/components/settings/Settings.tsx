import { BookOpen, Cpu, ListChecks, Plug, SlidersHorizontal, X } from "lucide-preact";
import { t } from "../../messages";
import { showSettings, type Tab } from "../../state/prompts";
import { IconButton } from "../IconButton";
import { Modal } from "../Modal";
import { Notice } from "../Notice";
import { Dictionary } from "./Dictionary";
import { General } from "./General";
import { Models } from "./Models";
import { Rules } from "./Rules";
import { Server } from "./Server";

const TABS = [
  { id: "general", Icon: SlidersHorizontal, Page: General },
  { id: "rules", Icon: ListChecks, Page: Rules },
  { id: "dictionary", Icon: BookOpen, Page: Dictionary },
  { id: "model", Icon: Cpu, Page: Models },
  { id: "server", Icon: Plug, Page: Server },
] as const;

const close = () => showSettings(undefined);

export function Settings({ tab }: { tab: Tab }) {
  const { Page } = TABS.find(({ id }) => id === tab) ?? TABS[0];
  return (
    <Modal name="settings" label={t("settings")} onClose={close}>
      <nav>
        <h2>{t("settings")}</h2>
        {TABS.map(({ id, Icon }) => (
          <button
            type="button"
            key={id}
            class="quiet"
            autofocus={id === tab}
            aria-current={id === tab}
            onClick={() => showSettings(id)}
          >
            <Icon size={16} />
            {t(`tab-${id}`)}
          </button>
        ))}
      </nav>
      <div class="page" key={tab}>
        <Notice />
        <Page />
      </div>
      <IconButton icon={X} label={t("close")} onClick={close} />
    </Modal>
  );
}
