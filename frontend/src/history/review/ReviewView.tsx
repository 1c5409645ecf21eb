import { useState } from "preact/hooks";
import type { Game } from "../../api/types";
import { formatChance } from "../../i18n";
import { terms } from "../../i18n/terms";
import { ownSeat, seatLabel } from "../../lib/seats";
import { Choice } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { describeMove } from "../replay/narrate";
import { SeatPicker } from "../SeatPicker";
import type { MoveReview, Review } from "../shapes";
import { Charts } from "./Charts";
import { AutoLabel, Glyph, MoveNote } from "./MoveNote";
import { longestBar, SeatCard } from "./SeatCard";
import { reviewText } from "./text";
import "./review.css";

const FILTERS = {
  faults: (move: MoveReview) => move.judgement !== "good",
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
    <a
      class="button quiet watch"
      href={`/g/${game.id}?view=replay&at=${move.version}`}
      onClick={() => scrollTo(0, 0)}
    >
      <Icon name="play" />
      {reviewText.value.watch}
      <span class="sr-only">: {describeMove(game, move.seat, move.move)}</span>
    </a>
  );
}

function TurningPoints({ game, review: { turning_points, timeline, moves } }: Props) {
  const t = reviewText.value;
  return (
    <section class="stack">
      <h2>{t.turningPoints}</h2>
      <ol class="columns">
        {turning_points.map(({ round, seat, cause, move: version }, number) => {
          const move = moves.find((each) => each.version === version);
          const chanceAfter = (at: number) => formatChance(timeline[at]?.chances[seat] ?? 0);
          return (
            move && (
              <li key={round} class="card turning-point">
                <h3>
                  <span class="turning-number">{number + 1}</span> {terms.value.round(round)}
                </h3>
                <p>{t.causes[cause](seatLabel(game, move.seat))}</p>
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

function Moves({ game, review }: Props) {
  const t = reviewText.value;
  const [seat, setSeat] = useState(ownSeat(game));
  const [filter, setFilter] = useState<Filter>("faults");
  const moves = review.moves
    .filter((move) => seat === null || move.seat === seat)
    .filter(FILTERS[filter]);
  return (
    <section class="card stack">
      <h2>{t.moves}</h2>
      <div class="review-filters">
        <SeatPicker game={game} legend={t.whose} all={t.everyone} value={seat} onChange={setSeat} />
        <Choice
          legend={t.which}
          options={Object.keys(FILTERS) as Filter[]}
          value={filter}
          label={(option) => t.filters[option]}
          onChange={setFilter}
        />
      </div>
      {!moves.length && <p class="lead">{t.noMoves[filter]}</p>}
      <ol class="reviewed-moves">
        {moves.map((move) => (
          <li key={move.version}>
            <span aria-hidden="true">
              <Glyph judgement={move.judgement} />
            </span>
            <h3>
              <small>{terms.value.round(move.round)}</small>{" "}
              {describeMove(game, move.seat, move.move)}
            </h3>
            <Watch game={game} move={move} />
            {move.auto && <AutoLabel />}
            <MoveNote move={move} hindsight />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function ReviewView({ game, review }: Props) {
  const t = reviewText.value;
  if (!review.moves.length) return <p class="card lead">{t.nothing}</p>;
  const own = ownSeat(game);
  const seats = review.seats.toSorted((a, b) => Number(b.seat === own) - Number(a.seat === own));
  return (
    <div class="review">
      {review.timeline.length > 1 && <Charts game={game} review={review} />}
      {review.turning_points.length > 0 && <TurningPoints game={game} review={review} />}
      <section class="stack">
        <div>
          <h2>{t.seats}</h2>
          <p class="note">{t.seatsNote}</p>
        </div>
        <ul class="columns" data-seats={seats.length}>
          {seats.map((summary) => (
            <SeatCard key={summary.seat} game={game} summary={summary} scale={longestBar(seats)} />
          ))}
        </ul>
      </section>
      <Moves game={game} review={review} />
    </div>
  );
}
