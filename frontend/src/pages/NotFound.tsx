import { common } from "../i18n/common";
import { useTitle } from "../lib/router";
import { Cup } from "../ui/Dice";

export function NotFound({ help }: { help?: string }) {
  const t = common.value;
  useTitle(t.notFound);
  return (
    <div class="page narrow empty-page">
      <Cup seat={0} count={0} />
      <h1>{t.notFound}</h1>
      <p class="lead">{help ?? t.notFoundHelp}</p>
      <a class="button primary large" href="/">
        {t.home}
      </a>
    </div>
  );
}
