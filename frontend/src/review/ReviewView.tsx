import type { ComponentChildren } from "preact";
import type { Game, MoveReview, Review } from "../api/types";
import { SeatPicker } from "../game/SeatPicker";
import { ownSeat, seatLabel } from "../game/seats";
import { describeMove, mover } from "../game/story";
import { t } from "../i18n";
import { formatChance } from "../i18n/format";
import { useRemembered } from "../lib/place";
import type { Step } from "../replay/steps";
import { CallMark, Dice } from "../ui/Dice";
import { Choice } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { Charts } from "./Charts";
import { CloserLook } from "./CloserLook";
import { Glyph, MoveNote, TryAgain } from "./MoveNote";
import { longestBar, SeatCard } from "./SeatCard";
import { MoveTerms, SeatTerms } from "./Terms";
import "./review.css";

const FILTERS = {
  faults: (move: MoveReview) => move.judgement !== "good",
  losses: (move: MoveReview) => move.loss !== null,
  bluffs: (move: MoveReview) => move.bluff,
  all: () => true,
};
type Filter = keyof typeof FILTERS;

interface Props {
  game: Game;
  review: Review;
}

function Watch({ game, move }: { game: Game; move: MoveReview }) {
  return (
    <a class="button quiet watch" href={`/g/${game.id}?view=replay&at=${move.version}`}>
      <Icon name="play" />
      {t("review.watch")}
      <span class="sr-only">: {describeMove(game, move.seat, move.move, move.auto)}</span>
    </a>
  );
}

function Help({
  name,
  children,
}: {
  name: "figuresHelp" | "partsHelp";
  children: ComponentChildren;
}) {
  const [open, setOpen] = useRemembered(name, false);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t(`review.${name}`)}</summary>
      {children}
    </details>
  );
}

function TurningPoints({ game, review: { turning_points, timeline, moves } }: Props) {
  return (
    <section class="stack">
      <h2>{t("review.turningPoints")}</h2>
      <ol class="columns">
        {turning_points.map(({ round, seat, cause, move: version }, number) => {
          const move = moves.find((each) => each.version === version);
          const chanceAfter = (at: number) => formatChance(timeline[at]?.chances[seat] ?? 0);
          return (
            move && (
              <li key={round} class="card turning-point">
                <h3>
                  <span class="turning-number">{number + 1}</span>{" "}
                  {t("terms.round", { number: round })}
                </h3>
                <p>{t(`review.causes.${cause}`, { who: mover(game, move.seat, move.auto) })}</p>
                <p class="turning-swing" data-seat={seat}>
                  <bdi class="seat-dot truncate">{seatLabel(game, seat)}</bdi>
                  <b>
                    {chanceAfter(round - 1)} → {chanceAfter(round)}
                  </b>
                </p>
                <Watch game={game} move={move} />
              </li>
            )
          );
        })}
      </ol>
    </section>
  );
}

/** What the mover had to go on: its dice, and the call that it faced. */
function Faced({ move, step }: { move: MoveReview; step: Step | undefined }) {
  if (!step) return null;
  const standing = step.calls.at(step.kind === "call" ? -2 : -1);
  return (
    <dl class="faced">
      <div>
        <dt>{t("review.hand")}</dt>
        <dd>
          <Dice faces={step.hands[move.seat] ?? []} />
        </dd>
      </div>
      {standing && (
        <div>
          <dt>{t("review.callBefore")}</dt>
          <dd>
            <CallMark {...standing} />
          </dd>
        </div>
      )}
    </dl>
  );
}

function Moves({ game, review, steps }: Props & { steps: Step[] }) {
  const stepAt = new Map(steps.map((step) => [step.version, step]));
  const [seat, setSeat] = useRemembered("reviewSeat", ownSeat(game));
  const [filter, setFilter] = useRemembered<Filter>("reviewFilter", "faults");
  const moves = review.moves
    .filter((move) => seat === null || move.seat === seat)
    .filter(FILTERS[filter]);
  return (
    <section class="card stack">
      <h2>{t("review.moves")}</h2>
      <div class="review-filters">
        <SeatPicker
          game={game}
          legend={t("review.whose")}
          all={t("review.everyone")}
          value={seat}
          onChange={setSeat}
        />
        <Choice
          legend={t("review.which")}
          options={Object.keys(FILTERS) as Filter[]}
          value={filter}
          label={(option) => t(`review.filters.${option}`)}
          onChange={setFilter}
        />
      </div>
      <Help name="figuresHelp">
        <MoveTerms />
      </Help>
      {!moves.length && <p class="lead">{t(`review.noMoves.${filter}`)}</p>}
      <ol class="reviewed-moves">
        {moves.map((move) => (
          <li key={move.version}>
            <span aria-hidden="true">
              <Glyph judgement={move.judgement} />
            </span>
            <h3>
              <small>{t("terms.round", { number: move.round })}</small>{" "}
              {describeMove(game, move.seat, move.move, move.auto)}
            </h3>
            <Watch game={game} move={move} />
            <Faced move={move} step={stepAt.get(move.version)} />
            <MoveNote move={move} hindsight />
            <TryAgain game={game} move={move} />
            <CloserLook game={game} move={move} name={`closer${move.version}`} />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function ReviewView({ game, review, steps }: Props & { steps: Step[] }) {
  if (!review.moves.length) return <p class="card lead">{t("review.nothing")}</p>;
  const own = ownSeat(game);
  const seats = review.seats.toSorted((a, b) => Number(b.seat === own) - Number(a.seat === own));
  return (
    <div class="review">
      {review.timeline.length > 1 && <Charts game={game} review={review} />}
      {review.turning_points.length > 0 && <TurningPoints game={game} review={review} />}
      <section class="stack">
        <div>
          <h2>{t("review.seats")}</h2>
          <p class="note">{t("review.seatsNote")}</p>
        </div>
        <ul class="columns" data-seats={seats.length}>
          {seats.map((summary) => (
            <SeatCard key={summary.seat} game={game} summary={summary} scale={longestBar(seats)} />
          ))}
        </ul>
        <Help name="partsHelp">
          <SeatTerms />
        </Help>
      </section>
      <Moves game={game} review={review} steps={steps} />
    </div>
  );
}
