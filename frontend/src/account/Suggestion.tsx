import { api, user } from "../api/client";
import { dataOf } from "../api/http";
import { t } from "../i18n";
import { useLoad } from "../lib/async";
import { stored } from "../lib/storage";

const AFTER_GAMES = 3;
const QUIET_MS = 7 * 24 * 3600 * 1000;

const dismissedAt = stored("accountSuggestionDismissed", 0);

async function hasPlayedEnough(): Promise<boolean> {
  const query = { status: "finished", limit: AFTER_GAMES } as const;
  const { results } = await dataOf(api.GET("/games", { params: { query } }));
  return results.length === AFTER_GAMES;
}

/** Whether the visitor is a guest with games to lose, who has not lately said no. */
function useSuggestion(): boolean {
  const due = user.value?.guest && Date.now() - dismissedAt.value > QUIET_MS;
  const { data: enough } = useLoad(async () => due && hasPlayedEnough(), [due, user.value?.id]);
  return Boolean(due && enough);
}

/** One line, for the end of a game, where a phone has no room for more. */
export function AccountSuggestionLink() {
  if (!useSuggestion()) return null;
  return (
    <a class="button quiet" href="/account">
      {t("account.suggest.brief")}
    </a>
  );
}

export function AccountSuggestion() {
  if (!useSuggestion()) return null;
  return (
    <div class="card spread">
      <p>{t("account.suggest.note")}</p>
      <div class="row">
        <a class="button" href="/account">
          {t("account.suggest.accept")}
        </a>
        <button
          type="button"
          class="button quiet"
          onClick={() => {
            dismissedAt.value = Date.now();
          }}
        >
          {t("account.suggest.dismiss")}
        </button>
      </div>
    </div>
  );
}
