import { user } from "../api/client";
import { t } from "../i18n";
import { navigate, path, query } from "../lib/router";

/** Leads to the login, and then back to this game, invitation, tournament or home page. */
export function LogInLink({ class: look = "" }: { class?: string }) {
  return (
    <a class={`button ${look}`} href={`/account?next=${encodeURIComponent(path.value)}`}>
      {t("account.logIn")}
    </a>
  );
}

/** The link with a reason to follow it, for a visitor who is not logged in. */
export function LogInOffer({ note }: { note: string }) {
  if (user.value && !user.value.guest) return null;
  return (
    <div class="spread log-in-offer">
      <p class="note">{note}</p>
      <LogInLink />
    </div>
  );
}

export function goBackAfterLogIn(): void {
  const next = query.value.get("next") ?? "";
  if (/^\/([grt]\/[^/\\]+|new\/tournament)?$/.test(next)) navigate(next, { replace: true });
}
