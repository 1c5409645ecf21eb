import { useEffect, useState } from "preact/hooks";
import { user } from "../api/client";
import { chosenLanguage, language } from "../i18n";
import { common } from "../i18n/common";
import { path } from "../lib/router";
import { THEMES, theme } from "../lib/theme";
import { Die } from "./Dice";
import { Choice } from "./Form";
import { Icon } from "./Icon";

const LINKS = [
  ["/history", "history"],
  ["/leaderboard", "leaderboard"],
  ["/rules", "rules"],
] as const;

export function Header() {
  const t = common.value;
  const [menuOpen, setMenuOpen] = useState(false);
  useEffect(() => {
    if (!menuOpen) return;
    const close = (event: Event) => {
      const outside = event.type === "click" && !(event.target as Element).closest(".site-header");
      if (outside || (event as KeyboardEvent).key === "Escape") setMenuOpen(false);
    };
    const listening = new AbortController();
    for (const type of ["click", "keydown"])
      addEventListener(type, close, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [menuOpen]);
  const other = language.value === "en" ? "ja" : "en";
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
        {t.skip}
      </a>
      <a class="brand" href="/">
        <Die face={1} />
        {t.appName}
      </a>
      <button
        type="button"
        class="button quiet"
        lang={other}
        onClick={() => {
          chosenLanguage.value = other;
        }}
      >
        {t.otherLanguage}
      </button>
      <button
        type="button"
        class="button quiet menu-button"
        aria-label={t.menu}
        aria-expanded={menuOpen}
        onClick={() => setMenuOpen(!menuOpen)}
      >
        <Icon name={menuOpen ? "close" : "menu"} />
      </button>
      <nav aria-label={t.menu}>
        {LINKS.map(([href, label]) => link(href, t[label]))}
        {link("/account", user.value && !user.value.guest ? user.value.name : t.account)}
      </nav>
    </header>
  );
}

export function ThemeChoice() {
  const t = common.value;
  return (
    <Choice
      legend={t.theme}
      options={THEMES}
      value={theme.value}
      label={(option) => t.themes[option]}
      onChange={(option) => {
        theme.value = option;
      }}
    />
  );
}

export function Footer() {
  const t = common.value;
  return (
    <footer class="site-footer">
      <div class="row">
        <a class="button quiet" href="/privacy">
          {t.privacy}
        </a>
        <a class="button quiet" href="/api/docs" target="_blank" rel="noopener">
          {t.api}
        </a>
      </div>
      <ThemeChoice />
    </footer>
  );
}
