import { useEffect } from "preact/hooks";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Game, MoveDetail, MoveReview } from "../api/types";
import { describeCall } from "../game/calls";
import { seatLabel } from "../game/seats";
import { t } from "../i18n";
import { formatList, formatRate } from "../i18n/format";
import { useLoad } from "../lib/async";
import { percent } from "../lib/percent";
import { recall, remember, useRemembered } from "../lib/place";
import { Die } from "../ui/Dice";
import { Pending } from "../ui/Status";
import { MoveTerms } from "./Terms";
import "./closer-look.css";

const CHOICES = ["same_face", "other_face", "challenge", "exact"] as const;
// A thinner part of a bar has no room for its figure.
const LABELLED_SHARE = 0.16;

/** An expected count. No reading rules a face out, so it is never shown as none. */
const formatCount = (count: number) => (count < 0.05 ? "<0.1" : count.toFixed(1));

interface Props {
  game: Game;
  move: MoveReview;
}

/** A bar for each face that one opponent may hold, against the line of an average hand. */
function LikelyDice({ game, move, of }: Props & { of: MoveDetail["opponents"][number] }) {
  const average = of.dice / 6;
  const top = Math.max(3 * average, ...of.expected);
  const spoken = of.expected.map(
    (count, at) => `${t("terms.face", { face: at + 1 })} ${formatCount(count)}`,
  );
  return (
    <li data-seat={of.seat}>
      <bdi class="seat-dot truncate">{seatLabel(game, of.seat)}</bdi>
      <div
        class="likely-dice"
        role="img"
        aria-label={formatList(spoken)}
        style={{ "--average": average / top }}
      >
        {of.expected.map((count, at) => (
          <span key={at} style={{ "--height": count / top }}>
            {formatCount(count)}
            <i />
            <Die face={at + 1} />
          </span>
        ))}
      </div>
      <p class="note">
        {of.calls
          ? t("review.closer.held", {
              call: describeCall(move.call),
              held: formatCount(of.held),
              usual: formatCount(of.usual_held),
            })
          : t("review.closer.silent")}
      </p>
    </li>
  );
}

/** How Hard's choice changes with the number of dice that it holds toward the call. */
function OtherHands({ move, hands }: { move: MoveReview; hands: MoveDetail["other_hands"] }) {
  const used = CHOICES.filter((choice) => hands.some((hand) => hand[choice] > 0));
  const label = (choice: (typeof CHOICES)[number]) => t(`review.closer.choices.${choice}`);
  return (
    <>
      <ol class="other-hands">
        {hands.map((hand) => (
          <li key={hand.held} aria-current={hand.held === move.held}>
            <span class="call-mark">
              <b>{hand.held}</b>
              <i aria-hidden="true">×</i>
              <Die face={move.call.face} />
            </span>
            {hand.held === move.held && <span class="sr-only">{t("review.closer.own")}</span>}
            <span
              class="choice-bar"
              role="img"
              aria-label={formatList(
                used.map((each) => `${label(each)} ${formatRate(hand[each])}`),
              )}
            >
              {used.map((choice) => (
                <span key={choice} data-choice={choice} style={{ width: percent(hand[choice]) }}>
                  {hand[choice] >= LABELLED_SHARE && formatRate(hand[choice])}
                </span>
              ))}
            </span>
          </li>
        ))}
      </ol>
      <ul class="choice-key" aria-hidden="true">
        {used.map((choice) => (
          <li key={choice}>
            <i data-choice={choice} />
            {label(choice)}
          </li>
        ))}
      </ul>
    </>
  );
}

/** The last answer is kept under `name`, so that after Back the page has its height at once. */
function Detail({ game, move, name }: Props & { name: string }) {
  const path = { id: game.id, version: move.version };
  const { data: loaded, ...loading } = useLoad(
    () => dataOf(api.GET("/games/{id}/review/{version}", { params: { path } })),
    [],
  );
  useEffect(() => {
    if (loaded) remember(name, loaded);
  }, [loaded]);
  const kept = recall<MoveDetail>(name);
  const data = loaded ?? (kept?.version === move.version ? kept : undefined);
  if (!data) return <Pending {...loading} />;
  return (
    <div class="closer-charts">
      <div>
        <b>{t("review.closer.dice")}</b>
        <p class="note">{t("review.closer.diceNote")}</p>
        <ul class="opponents-dice">
          {data.opponents.map((opponent) => (
            <LikelyDice key={opponent.seat} game={game} move={move} of={opponent} />
          ))}
        </ul>
      </div>
      <div>
        <b>{t("review.closer.hands")}</b>
        <p class="note">{t("review.closer.handsNote", { call: describeCall(move.call) })}</p>
        <OtherHands move={move} hands={data.other_hands} />
      </div>
    </div>
  );
}

/** Two charts about a move, fetched when they are opened. They show only what its seat knew. */
export function CloserLook({
  game,
  move,
  name,
  withTerms,
}: Props & { name: string; withTerms?: boolean }) {
  const [open, setOpen] = useRemembered(`${name}Open`, false);
  return (
    <details
      class="closer-look"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{t("review.closer.title")}</summary>
      {open && <Detail key={move.version} game={game} move={move} name={name} />}
      {open && withTerms && <MoveTerms />}
    </details>
  );
}
