import { useState } from "preact/hooks";
import { api } from "../api/client";
import { hasCode } from "../api/errors";
import { dataOf } from "../api/http";
import type { Schemas } from "../api/types";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";
import { ConfirmButton } from "../ui/Confirm";
import { toast } from "../ui/Toast";
import { usePages } from "../ui/usePages";

type Device = Schemas["Device"];

function nameOf({ browser, system }: Device): string {
  if (browser && system) return t("account.devices.name", { browser, system });
  return browser ?? system ?? t("account.devices.unknown");
}

export function Devices() {
  const { rows, list, footer } = usePages<Device, HTMLUListElement>((query) =>
    dataOf(api.GET("/me/tokens", { params: { query } })),
  );
  const [ended, setEnded] = useState<string[]>([]);
  async function end({ id }: Device): Promise<void> {
    await api.DELETE("/me/tokens/{id}", { params: { path: { id } } }).catch((error) => {
      if (!hasCode(error, "not_found")) throw error;
    });
    setEnded((earlier) => [...earlier, id]);
    toast(t("account.devices.ended"));
  }
  return (
    <section class="card stack">
      <h2>{t("account.devices.title")}</h2>
      <ul class="devices" ref={list}>
        {rows
          ?.filter(({ id }) => !ended.includes(id))
          .map((device) => (
            <li key={device.id} class="spread">
              <p>
                <bdi>{nameOf(device)}</bdi>
                <small class="note">
                  {t("account.devices.since", { date: formatDate(device.created_at) })}
                </small>
                <small class="note">
                  {t("account.devices.used", { date: formatDate(device.last_used_at) })}
                </small>
              </p>
              {device.current ? (
                <span class="badge good">{t("account.devices.current")}</span>
              ) : (
                <ConfirmButton
                  label={t("account.devices.end")}
                  warning={t("account.devices.endWarning", { device: nameOf(device) })}
                  action={() => end(device)}
                />
              )}
            </li>
          ))}
      </ul>
      {footer}
    </section>
  );
}
