import { t } from "../i18n";
import { useTitle } from "../lib/router";
import { Operator } from "../site/Operator";

const SECTIONS = ["server", "device", "push", "coach", "others", "deleting"] as const;

export function PrivacyPage() {
  useTitle(t("common.privacy"));
  return (
    <div class="page narrow">
      <h1>{t("common.privacy")}</h1>
      <div class="card prose">
        {SECTIONS.map((name) => (
          <section key={name}>
            <h2>{t(`privacy.${name}.title`)}</h2>
            <p>{t(`privacy.${name}.body`)}</p>
          </section>
        ))}
        <Operator />
      </div>
    </div>
  );
}
