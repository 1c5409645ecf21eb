import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { waitingElsewhere } from "./inbox";

/** For the header: how many games wait for the visitor. Home lists them. */
export function InboxLink() {
  const count = waitingElsewhere.value.length;
  const label = count ? t("inbox.count", { count }) : "";
  return (
    <>
      <span class="sr-only" aria-live="polite">
        {label}
      </span>
      {count > 0 && (
        <a class="button quiet inbox-link" href="/" aria-label={label}>
          <Icon name="bell" />
          <b>{count}</b>
        </a>
      )}
    </>
  );
}
