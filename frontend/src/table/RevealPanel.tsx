import type { Game } from "../api/types";
import { Change, Lives } from "../game/Stakes";
import { seatLabel } from "../game/seats";
import {
  describeOutcome,
  describePlainOnes,
  describeShowdown,
  type JudgedReveal,
  lostRound,
} from "../game/story";
import { t } from "../i18n";
import { Onlookers, SeatBubble } from "../talk/Bubble";
import { CallMark, Cup, Dice, Die } from "../ui/Dice";

interface Props {
  game: Game;
  reveal: JudgedReveal;
}

/** The game's last reveal: every hand with the cups lifted, the count against the call, and what it cost whom. */
export function RevealPanel({ game, reveal }: Props) {
  const { call, count, hands, counted_faces } = reveal;
  const wild = counted_faces.some((face) => face !== call.face);
  const whyNotWild = describePlainOnes(game, reveal, game.last_locked);
  const held = hands.flatMap((hand, seat) => (hand.length ? { hand, seat } : []));
  return (
    <div class="reveal" data-hands={held.length}>
      <div class="reveal-head">
        <h2>{t(`story.verdicts.${reveal.verdict}`)}</h2>
        <p>{describeShowdown(game, reveal, game.last_auto)}</p>
      </div>
      <dl class="tally">
        <div>
          <dt>{t("table.called")}</dt>
          <dd>
            <CallMark {...call} />
          </dd>
        </div>
        <div>
          <dt>{t("table.onTable")}</dt>
          <dd>
            <CallMark quantity={count} face={call.face} />
          </dd>
        </div>
      </dl>
      <ol class="hands">
        {held.map(({ hand, seat }, index) => (
          <li
            key={seat}
            data-seat={seat}
            data-lost={lostRound(reveal, seat)}
            style={{ "--order": index }}
          >
            <Cup seat={seat} />
            <span class="hand-owner">
              <bdi class="truncate">{seatLabel(game, seat)}</bdi>
              <Lives count={game.seats[seat]?.lives} />
              <Change reveal={reveal} seat={seat} />
              <SeatBubble game={game} seat={seat} />
            </span>
            <Dice faces={hand} toward={{ face: call.face, wild }} />
          </li>
        ))}
      </ol>
      <Onlookers game={game} hands={hands} />
      {wild && (
        <p class="legend" aria-hidden="true">
          <Die face={call.face} mark="match" /> {t("table.matches")}
          <Die face={1} mark="wild" /> {t("table.wildDie")}
        </p>
      )}
      {whyNotWild && <p class="legend">{whyNotWild}</p>}
      <p class="outcome">{describeOutcome(game, reveal)}</p>
    </div>
  );
}
