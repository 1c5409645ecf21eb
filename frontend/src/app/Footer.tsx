import { t } from "../i18n";
import { ThemeChoice } from "../ui/ThemeChoice";

export function Footer() {
  return (
    <footer class="site-footer">
      <div class="row">
        <a class="button quiet" href="/privacy">
          {t("common.privacy")}
        </a>
        <a class="button quiet" href="/api/docs" target="_blank" rel="noopener">
          {t("common.api")}
        </a>
      </div>
      <ThemeChoice />
    </footer>
  );
}
