import { t } from "../i18n";
import { useAction, useLoad } from "../lib/async";
import { GuardedButton } from "../ui/GuardedButton";
import { ErrorNote } from "../ui/Status";
import { toast } from "../ui/Toast";
import { isSlow } from "./inbox";
import { choice, failure, isOn, obstacle, serverKey, turnOff, turnOn } from "./push";

/** Why there can be no push: null if there can, and undefined until that is known. */
function useObstacle() {
  const own = obstacle.value;
  const { data, error } = useLoad(async () => (own ? undefined : serverKey()), [own]);
  if (own) return own;
  if (data === null) return "server";
  return data || error ? null : undefined;
}

function Failure({ error }: { error: unknown }) {
  if (!(error instanceof DOMException)) return <ErrorNote error={error} />;
  return (
    <p class="notice danger" role="alert">
      {t("push.failed")}
    </p>
  );
}

function Offer({ matters }: { matters: boolean }) {
  const why = useObstacle();
  const { run, busy, error } = useAction();
  if (why === undefined || (why && !matters && !busy)) return null;
  async function accept() {
    await turnOn();
    if (isOn.value) toast(t("push.turnedOn"));
    else if (obstacle.value) toast(t(`push.obstacles.${obstacle.value}`));
  }
  function decline() {
    choice.value = "off";
  }
  return (
    <section class="card push-offer" aria-label={t("push.title")}>
      <p class="note">{why ? t(`push.obstacles.${why}`) : t("push.offer")}</p>
      <div class="row">
        {!why && (
          <GuardedButton class="button" disabled={busy} onPress={() => run(accept)}>
            {t("push.turnOn")}
          </GuardedButton>
        )}
        <GuardedButton class="button quiet" onPress={decline}>
          {why ? t("common.close") : t("push.notNow")}
        </GuardedButton>
      </div>
      <Failure error={error} />
    </section>
  );
}

/**
 * Offers notifications beside online games, until the visitor has chosen. That there can be none
 * is worth saying only beside a slow game.
 */
export function PushOffer({ games }: { games: { turn_seconds: number | null }[] }) {
  if (choice.value === "off" || isOn.value) return null;
  return <Offer matters={games.some(({ turn_seconds }) => isSlow(turn_seconds))} />;
}

/** For the account page. */
export function PushSetting() {
  const why = useObstacle();
  const { run, busy, error } = useAction();
  const on = isOn.value && !failure.value;
  return (
    <section class="card stack" aria-label={t("push.title")}>
      <h2>{t("push.title")}</h2>
      <div class="push-offer">
        <p class="note">
          {why ? t(`push.obstacles.${why}`) : on ? t("push.isOn") : t("push.offer")}
        </p>
        {!why && (
          <GuardedButton
            class="button"
            disabled={busy || why === undefined}
            onPress={() => run(on ? turnOff : turnOn)}
          >
            {on ? t("push.turnOff") : t("push.turnOn")}
          </GuardedButton>
        )}
      </div>
      <Failure error={error ?? failure.value} />
    </section>
  );
}
