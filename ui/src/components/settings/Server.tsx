import { useState } from "preact/hooks";
import { DEFAULT_PORT } from "../../bindings";
import { t } from "../../messages";
import { settings } from "../../state/preferences";
import { address, serve } from "../../state/server";

export function Server() {
  const [port, setPort] = useState(String(settings.value?.serverPort ?? DEFAULT_PORT));
  const isOn = address.value !== null;
  const isPort = /^[1-9]\d*$/.test(port) && Number(port) < 2 ** 16;
  return (
    <>
      <h3>{t("tab-server")}</h3>
      <p>{t("server-about")}</p>
      <label class="row">
        {t("server-switch")}
        <input
          type="checkbox"
          checked={isOn}
          disabled={!isPort}
          onClick={(event) => {
            // The switch moves only once the port has been taken.
            event.preventDefault();
            void serve(isOn ? null : Number(port));
          }}
        />
      </label>
      <label class="row">
        {t("server-port")}
        <input
          type="text"
          inputMode="numeric"
          size={6}
          value={port}
          disabled={isOn}
          onInput={({ currentTarget }) => setPort(currentTarget.value)}
        />
      </label>
      {isOn && (
        <div class="callout">
          <p>{t("server-libreoffice")}</p>
          <code>{address}</code>
        </div>
      )}
    </>
  );
}
