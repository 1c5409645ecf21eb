import { ban } from "../api/client";
import { t } from "../i18n";
import { formatDate } from "../i18n/format";

export function BanNotice() {
  if (!ban.value) return null;
  const { reason, until } = ban.value;
  return (
    <div class="ban notice danger" role="alert">
      <div>
        <h2>{t("common.banned")}</h2>
        {reason && <p>{t("common.banReason", { reason })}</p>}
        <p>{until ? t("common.banEnds", { date: formatDate(until) }) : t("common.banForGood")}</p>
      </div>
    </div>
  );
}
