import { api, user } from "../api/client";
import { dataOf } from "../api/http";
import { t } from "../i18n";
import { useLoad } from "../lib/async";
import { stored } from "../lib/storage";
import "./suggestion.css";

const AFTER_GAMES = 3;
const QUIET_MS = 7 * 24 * 3600 * 1000;

const dismissedAt = stored("accountSuggestionDismissed", 0);

async function hasPlayedEnough(): Promise<boolean> {
  const query = { status: "finished", limit: AFTER_GAMES } as const;
  const { results } = await dataOf(api.GET("/games", { params: { query } }));
  return results.length === AFTER_GAMES;
}

/** Suggests an account to a guest who has games to lose. */
export function AccountSuggestion() {
  const due = user.value?.guest && Date.now() - dismissedAt.value > QUIET_MS;
  const { data: enough } = useLoad(async () => due && hasPlayedEnough(), [due, user.value?.id]);
  if (!due || !enough) return null;
  return (
    <div class="notice account-suggestion">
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
