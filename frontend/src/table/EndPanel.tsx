import type { Game } from "../api/types";
import { ownSeat, seatLabel } from "../game/seats";
import { describeEarlyEnd } from "../game/story";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { share } from "../lib/clipboard";
import { range } from "../lib/range";
import { navigate } from "../lib/router";
import { rematch } from "../setup/start";
import { Icon } from "../ui/Icon";
import { ErrorNote } from "../ui/Status";
import { MoveButton } from "./MoveButton";

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {range(0, 35).map((piece) => (
        <i
          key={piece}
          data-seat={piece % 6}
          style={{ "--x": (piece * 37) % 100, "--lag": (piece * 13) % 10 }}
        />
      ))}
    </div>
  );
}

function Result({ game }: { game: Game }) {
  if (game.status !== "finished" || game.winner === null) {
    const voided = game.status === "voided";
    return (
      <div role="alert">
        <h2>{voided ? t("table.voided") : t("table.abandoned")}</h2>
        <p class="note">{describeEarlyEnd(game)}</p>
      </div>
    );
  }
  const own = ownSeat(game);
  const place = game.places?.[own ?? -1] ?? 1;
  return (
    <div>
      <h2 class="winner">
        <Icon name="crown" />
        {t("story.won", { who: seatLabel(game, game.winner) })}
      </h2>
      {place > 1 && game.seats.length > 2 && (
        <p class="note">{t("table.place", { place, of: game.seats.length })}</p>
      )}
      {place === 1 && game.my_seats.length > 0 && <Confetti />}
    </div>
  );
}

export function EndPanel({ game }: { game: Game }) {
  const { run, busy, error } = useAction();
  const address = `/g/${game.id}`;
  return (
    <div class="panel end">
      <Result game={game} />
      {game.round && (
        <div class="end-links">
          <a class="button" href={`${address}?view=replay`}>
            {t("table.replay")}
          </a>
          <a class="button" href={`${address}?view=review`}>
            {t("table.review")}
          </a>
          <button
            type="button"
            class="button"
            onClick={() => share(location.origin + address, t("table.replay"))}
          >
            {t("table.shareReplay")}
          </button>
        </div>
      )}
      <ErrorNote error={error} />
      <div class="actions">
        {game.my_seats.length > 0 && (
          <MoveButton class="primary" busy={busy} onPress={() => run(() => rematch(game))}>
            {game.rematch && game.mode === "online" ? t("table.joinRematch") : t("table.rematch")}
          </MoveButton>
        )}
        {/* Not a link: it appears where Challenge was, so it needs the double-tap guard. */}
        <MoveButton class="minor" busy={busy} onPress={() => navigate("/")}>
          {t("common.home")}
        </MoveButton>
      </div>
    </div>
  );
}
