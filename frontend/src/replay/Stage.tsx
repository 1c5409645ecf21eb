import type { Game } from "../api/types";
import { Change, Lives } from "../game/Stakes";
import { ownSeat, seatLabel } from "../game/seats";
import { describeEnding, describePlace, roundKind } from "../game/story";
import { t } from "../i18n";
import { range } from "../lib/range";
import { SeatBubble } from "../talk/Bubble";
import { CallMark, Cup, Dice, markOf } from "../ui/Dice";
import { Icon } from "../ui/Icon";
import type { Playback } from "./playback";
import type { Step } from "./steps";
import "./stage.css";

interface Props {
  game: Game;
  playback: Playback;
}

/** What a seat last did, or what the reveal did to it. */
function Doing({ game, step, seat }: { game: Game; step: Step; seat: number }) {
  const place = step.kind === "end" && describePlace(game, seat);
  if (place) return <span class="stage-tag">{place}</span>;
  if (step.reveal) return <Change reveal={step.reveal} seat={seat} />;
  if (step.seat === seat && step.kind !== "call") {
    return (
      <span class="stage-tag">{t(`replay.${step.kind === "deal" ? "opens" : step.kind}`)}</span>
    );
  }
  const call = step.calls.findLast((made) => made.seat === seat);
  return call ? <CallMark {...call} /> : null;
}

function Hand({ step, seat, lifted }: { step: Step; seat: number; lifted: boolean }) {
  const hand = step.hands[seat] ?? [];
  const call = step.kind === "end" ? undefined : step.calls.at(-1);
  if (!hand.length) return <span class="stage-hand">{t("table.out")}</span>;
  return (
    <span class="stage-hand">
      {lifted ? (
        <Dice faces={hand} toward={call && { face: call.face, wild: step.wild }} />
      ) : (
        <span class="dice" role="img" aria-label={t("replay.hidden", { count: hand.length })}>
          {range(1, hand.length).map((place) => (
            <span key={place} class="hidden-die" />
          ))}
        </span>
      )}
    </span>
  );
}

function Middle({ game, playback }: Props) {
  const step = playback.step.value;
  const { hands, wild, reveal } = step;
  const call = step.calls.at(-1);
  const kind = roundKind(game, step);
  if (step.kind === "end") {
    return (
      <p class="stage-middle stage-verdict">
        {game.status === "finished" && <Icon name="crown" />}
        {describeEnding(game)}
      </p>
    );
  }
  const counting = hands.flat().filter((die) => call && markOf(die, call.face, wild) !== "miss");
  return (
    <div class="stage-middle">
      <p class="stage-round">
        {t("terms.round", { number: step.round })} ·{" "}
        {t("table.inPlay", { dice: hands.flat().length })}
      </p>
      {call ? (
        <dl class="stage-tally">
          <div>
            <dt>{t("table.called")}</dt>
            <dd key={step.calls.length}>
              <CallMark {...call} />
            </dd>
          </div>
          <div>
            <dt>{t("table.onTable")}</dt>
            <dd>
              {reveal || playback.eyes.value === null ? (
                <CallMark quantity={reveal?.count ?? counting.length} face={call.face} />
              ) : (
                "?"
              )}
            </dd>
          </div>
        </dl>
      ) : (
        <p class="stage-tally">{t("table.noCall")}</p>
      )}
      <p class="stage-foot">
        {reveal ? (
          <span class="stage-verdict">{t(`story.verdicts.${reveal.verdict}`)}</span>
        ) : (
          kind && (
            <span class="round-kind" data-kind={kind}>
              <Icon name={kind === "locked" ? "lock" : "star"} />
              {t(`story.${kind}`)}
            </span>
          )
        )}
      </p>
    </div>
  );
}

/** A place round the table, from −1 to 1 on each axis, clockwise from the near edge. */
function placeAt(turnsFromNear: number, seats: number) {
  const angle = (2 * Math.PI * turnsFromNear) / seats;
  const across = Math.max(-1, Math.min(1, -1.2 * Math.sin(angle)));
  return { "--across": across.toFixed(3), "--down": Math.cos(angle).toFixed(3) };
}

export function Stage({ game, playback }: Props) {
  const step = playback.step.value;
  const near = playback.eyes.value ?? ownSeat(game) ?? 0;
  const allLifted = step.reveal !== null || step.kind === "end";
  return (
    <section
      class="stage felt"
      aria-label={t("table.board")}
      data-seats={game.seats.length}
      style={{ "--dice": game.dice }}
    >
      <Middle game={game} playback={playback} />
      <ol class="stage-seats">
        {game.seats.map(({ seat }) => (
          <li
            key={seat}
            data-seat={seat}
            data-moved={step.seat === seat}
            data-out={!step.hands[seat]?.length}
            style={placeAt(seat - near, game.seats.length)}
          >
            <Cup seat={seat} />
            <span class="stage-name">
              <Lives count={step.lives?.[seat]} />
              <bdi class="truncate">{seatLabel(game, seat)}</bdi>
            </span>
            <Hand step={step} seat={seat} lifted={allLifted || playback.knows(seat)} />
            <span class="stage-doing">
              <Doing game={game} step={step} seat={seat} />
            </span>
            <SeatBubble game={game} seat={seat} during={step.said} />
          </li>
        ))}
      </ol>
    </section>
  );
}
