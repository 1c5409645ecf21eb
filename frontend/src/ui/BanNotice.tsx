import { ban } from "../api/client";
import { formatDate } from "../i18n";
import { common } from "../i18n/common";

export function BanNotice() {
  const t = common.value;
  if (!ban.value) return null;
  const { reason, until } = ban.value;
  return (
    <div class="ban notice danger" role="alert">
      <div>
        <h2>{t.banned}</h2>
        {reason && <p>{t.banReason(reason)}</p>}
        <p>{until ? t.banEnds(formatDate(until)) : t.banForGood}</p>
      </div>
    </div>
  );
}
