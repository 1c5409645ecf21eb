import { user } from "../api/client";
import { t } from "../i18n";
import { InboxLink } from "../inbox/InboxLink";
import { path } from "../lib/router";
import { Die } from "../ui/Dice";
import { Icon } from "../ui/Icon";
import { LanguageMenu } from "./LanguageMenu";
import { useMenu } from "./useMenu";

const LINKS = [
  ["/history", "history"],
  ["/insights", "coach"],
  ["/leaderboard", "leaderboard"],
  ["/people", "people"],
  ["/rules", "rules"],
] as const;

export function Header() {
  const menu = useMenu();
  const link = (href: string, label: string) => (
    <a
      key={href}
      class="button quiet"
      href={href}
      aria-current={path.value === href ? "page" : undefined}
    >
      <bdi class="truncate">{label}</bdi>
    </a>
  );
  return (
    <header class="site-header">
      <a class="skip button" href="#content">
        {t("common.skip")}
      </a>
      <a class="brand" href="/">
        <Die face={1} />
        {t("common.appName")}
      </a>
      <InboxLink />
      <LanguageMenu />
      <button
        type="button"
        class="button quiet menu-button"
        aria-label={t("common.menu")}
        {...menu.button}
      >
        <Icon name={menu.open ? "close" : "menu"} />
      </button>
      <nav aria-label={t("common.menu")}>
        {LINKS.map(([href, label]) => link(href, t(`common.${label}`)))}
        {link("/account", user.value && !user.value.guest ? user.value.name : t("common.account"))}
      </nav>
    </header>
  );
}
