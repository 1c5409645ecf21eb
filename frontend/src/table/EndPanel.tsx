import { AccountSuggestionLink } from "../account/Suggestion";
import type { Game } from "../api/types";
import { ownSeat } from "../game/seats";
import { describeEnding, explainEnding } from "../game/story";
import { t } from "../i18n";
import { share } from "../lib/clipboard";
import { range } from "../lib/range";
import { navigate } from "../lib/router";
import { OpponentsButton } from "../people/Opponents";
import { RematchButton } from "../setup/RematchButton";
import { SoloChange } from "../standings/SoloChange";
import { StandingsButton } from "../tournaments/TableLobby";
import { GuardedButton } from "../ui/GuardedButton";
import { Icon } from "../ui/Icon";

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
  const why = explainEnding(game);
  if (game.status !== "finished") {
    return (
      <div role="alert">
        <h2>{describeEnding(game)}</h2>
        <p class="note">{why}</p>
      </div>
    );
  }
  const place = game.places?.[ownSeat(game) ?? -1] ?? 1;
  const sharedWin = game.mode === "pass_and_play" && game.my_seats.length > 0;
  return (
    <div>
      <h2 class="winner">
        <Icon name="crown" />
        {describeEnding(game)}
      </h2>
      {why ? (
        <p class="note">{why}</p>
      ) : (
        place > 1 &&
        game.seats.length > 2 && (
          <p class="note">{t("table.place", { place, of: game.seats.length })}</p>
        )
      )}
      {(game.result === "won" || sharedWin) && <Confetti />}
    </div>
  );
}

export function EndPanel({ game }: { game: Game }) {
  const address = `/g/${game.id}`;
  return (
    <div class="panel end">
      <Result game={game} />
      <SoloChange game={game} current />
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
          <OpponentsButton game={game} />
        </div>
      )}
      <div class="actions">
        {game.tournament ? (
          <StandingsButton class="primary" game={game} />
        ) : (
          game.my_seats.length > 0 && <RematchButton class="primary" game={game} />
        )}
        {/* Not a link: it appears where Challenge was, so it needs the guard. */}
        <GuardedButton class="button minor" onPress={() => navigate("/")}>
          {t("common.home")}
        </GuardedButton>
      </div>
      <AccountSuggestionLink />
    </div>
  );
}
