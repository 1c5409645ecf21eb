import type { Game } from "../api/types";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import type { Turn } from "../table/turn";
import { GuardedButton } from "../ui/GuardedButton";
import { Icon } from "../ui/Icon";
import { complain } from "../ui/Toast";
import { advice, guided, startGuidedGame } from "./guide";

export function GuideButton() {
  const { run, busy } = useAction();
  return (
    <GuardedButton
      class="button primary large"
      busy={busy}
      onPress={() => run(() => startGuidedGame().catch(complain))}
    >
      <Icon name="play" />
      {t("guide.start")}
    </GuardedButton>
  );
}

/** The next step, above the table, through the first round of a guided game. */
export function GuideCard({ game, turn }: { game: Game; turn: Turn }) {
  const isGuided = guided.value === game.id && game.my_seats.length > 0;
  const isRunning = game.status === "playing" && !game.paused;
  if (!isGuided || !isRunning || game.round?.number !== 1) return null;
  return (
    <section class="guide" aria-label={t("guide.title")}>
      <p aria-live="polite">{advice(game, turn.draft.call)}</p>
      <button
        type="button"
        class="button quiet"
        onClick={() => {
          guided.value = "";
        }}
      >
        {t("guide.skip")}
      </button>
    </section>
  );
}
