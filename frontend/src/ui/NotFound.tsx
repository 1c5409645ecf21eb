import { t } from "../i18n";
import { useTitle } from "../lib/router";
import { Cup } from "./Dice";

export function NotFound({ help }: { help?: string }) {
  useTitle(t("common.notFound"));
  return (
    <div class="page narrow empty-page">
      <Cup seat={0} count={0} />
      <h1>{t("common.notFound")}</h1>
      <p class="lead">{help ?? t("common.notFoundHelp")}</p>
      <a class="button primary large" href="/">
        {t("common.home")}
      </a>
    </div>
  );
}
