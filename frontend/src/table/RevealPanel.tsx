import type { Game } from "../api/types";
import { seatLabel } from "../game/seats";
import { describeOutcome, describeShowdown, type JudgedReveal, lostDice } from "../game/story";
import { t } from "../i18n";
import { CallMark, Cup, Dice, Die } from "../ui/Dice";

interface Props {
  game: Game;
  reveal: JudgedReveal;
}

function Change({ reveal, seat }: { reveal: JudgedReveal; seat: number }) {
  const change = reveal.changes[seat];
  if (!change) return null;
  return (
    <span class="change" data-gain={change > 0}>
      <span aria-hidden="true">{change > 0 ? "+1" : "−1"}</span>
      <span class="sr-only">{change > 0 ? t("table.gainedDie") : t("table.lostDie")}</span>
      {reveal.out.includes(seat) && ` ${t("table.out")}`}
    </span>
  );
}

/** Every hand with the cups lifted, the count against the call, and what it cost whom. */
export function RevealPanel({ game, reveal }: Props) {
  const { call, count, hands, wild } = reveal;
  const held = hands.flatMap((hand, seat) => (hand.length ? { hand, seat } : []));
  return (
    <div class="reveal" data-hands={held.length}>
      <div class="reveal-head">
        <h2>{t(`story.verdicts.${reveal.verdict}`)}</h2>
        <p>{describeShowdown(game, reveal)}</p>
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
            data-lost={lostDice(reveal, seat)}
            style={{ "--order": index }}
          >
            <Cup seat={seat} />
            <span class="hand-owner">
              <bdi class="truncate">{seatLabel(game, seat)}</bdi>
              <Change reveal={reveal} seat={seat} />
            </span>
            <Dice faces={hand} toward={{ face: call.face, wild }} />
          </li>
        ))}
      </ol>
      {wild && call.face !== 1 && (
        <p class="legend" aria-hidden="true">
          <Die face={call.face} mark="match" /> {t("table.matches")}
          <Die face={1} mark="wild" /> {t("table.wildDie")}
        </p>
      )}
      <p class="outcome">{describeOutcome(game, reveal)}</p>
    </div>
  );
}
