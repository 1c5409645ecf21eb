import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { stored } from "../lib/storage";
import { Icon } from "../ui/Icon";
import { status, watchStatus } from "./status";
import "./site.css";

const dismissed = stored<string | null>("dismissedAnnouncement", null);

/** The operator's announcement, and word of maintenance. */
export function SiteNotices() {
  useEffect(watchStatus, []);
  const announcement = status.value?.announcement;
  useEffect(() => {
    // Once it has been taken down, the same words are news again.
    if (announcement === null) dismissed.value = null;
  }, [announcement]);
  const isNew = announcement && announcement !== dismissed.value;
  return (
    <div class="site-notices" aria-live="polite">
      {isNew && (
        <div class="notice">
          <p class="operators-text" dir="auto">
            {announcement}
          </p>
          <button
            type="button"
            class="button quiet"
            aria-label={t("site.dismiss")}
            onClick={() => {
              dismissed.value = announcement;
            }}
          >
            <Icon name="close" />
          </button>
        </div>
      )}
      {status.value?.accepting_games === false && (
        <div class="notice maintenance">
          <p>{t("site.maintenance")}</p>
        </div>
      )}
    </div>
  );
}
