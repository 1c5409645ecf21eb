import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { leavePlace, restorePlace, startPlaces } from "./place";

const currentPath = () => location.pathname.replace(/(.)\/$/, "$1");

export const path = signal(currentPath());
export const query = signal(new URLSearchParams(location.search));

function readLocation(): void {
  query.value = new URLSearchParams(location.search);
  path.value = currentPath();
}

export function navigate(to: string, { replace = false } = {}): void {
  const before = path.value;
  leavePlace();
  history[replace ? "replaceState" : "pushState"]({ scroll: 0 }, "", to);
  readLocation();
  if (path.value !== before) scrollTo(0, 0);
}

/** Make plain `<a href="/…">` links navigate in place. Give a link a `target` to opt out. */
export function startRouter(): void {
  startPlaces();
  effect(() => {
    const count = titleCount.value ? `(${titleCount.value}) ` : "";
    if (pageTitle.value) document.title = count + pageTitle.value;
  });
  addEventListener("popstate", () => {
    readLocation();
    restorePlace();
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified =
      event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.download) return;
    if (!link.getAttribute("href")?.startsWith("/")) return;
    event.preventDefault();
    navigate(link.href, { replace: link.href === location.href });
  });
}

const pageTitle = signal("");
/** A count that leads the tab's title, unless it is zero. */
export const titleCount = signal(0);

/** Set the tab's title while the calling page is shown. */
export function useTitle(title: string | null): void {
  useEffect(() => {
    pageTitle.value = title ? `${title} · ${t("common.appName")}` : t("common.appName");
  }, [title, t("common.appName")]);
}
