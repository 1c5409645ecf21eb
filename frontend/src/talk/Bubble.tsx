import type { Game } from "../api/types";
import { seatLabel } from "../game/seats";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { heardAt } from "./hearing";
import { isMuted } from "./muting";
import { type Said, useWording, type Wording } from "./phrases";

export function Words({ emoji, text }: Wording) {
  return (
    <>
      {emoji && <span aria-hidden="true">{emoji} </span>}
      {text}
    </>
  );
}

/** It never shifts a button under a finger. Screen readers get a `Sentence` instead. */
function Bubble({ said, who }: { said: Said; who?: string }) {
  const wording = useWording(said.phrase);
  if (!wording) return null;
  return (
    <span class="bubble" aria-hidden="true">
      {who && <bdi class="truncate">{who}</bdi>}
      <Words {...wording} />
    </span>
  );
}

/** What this seat has just said, or in a replay the last that it said among `during`. */
export function SeatBubble(props: { game: Game; seat: number; during?: Said[] }) {
  const { game, seat, during = heardAt(game.id) } = props;
  const said = during.findLast((each) => each.seat === seat);
  return said && !isMuted(game.id, seat) ? <Bubble key={said.phrase} said={said} /> : null;
}

/** A reveal has no cup for those who are out, so their talk carries their name. */
export function Onlookers({ game, hands }: { game: Game; hands: number[][] }) {
  const out = heardAt(game.id).filter(({ seat }) => !hands[seat]?.length);
  return (
    <div class="onlookers">
      {out.map((said) => (
        <Bubble key={said.version} said={said} who={seatLabel(game, said.seat)} />
      ))}
    </div>
  );
}

export function Sentence({ game, said }: { game: Game; said: Said }) {
  const wording = useWording(said.phrase);
  if (!wording) return null;
  return <p>{t("talk.said", { who: seatLabel(game, said.seat), text: wording.text })}</p>;
}

/** A live region of its own, so that talk never replaces the news of a turn. */
export function TalkAnnouncer({ game }: { game: Game }) {
  return (
    <div class="sr-only talk-announcer" aria-live="polite">
      {heardAt(game.id).map((said) => (
        <Sentence key={said.version} game={game} said={said} />
      ))}
    </div>
  );
}

/** All that was said at one moment of a replay. */
export function Transcript({ game, during }: { game: Game; during: Said[] }) {
  const audible = during.filter(({ seat }) => !isMuted(game.id, seat));
  if (!audible.length) return null;
  return (
    <div class="note transcript">
      {audible.map((said, index) => (
        <Sentence key={index} game={game} said={said} />
      ))}
    </div>
  );
}

/** Marks a move in the replay's list after which somebody spoke. */
export function TalkMark({ game, during }: { game: Game; during: Said[] }) {
  if (during.every(({ seat }) => isMuted(game.id, seat))) return null;
  return (
    <span class="talk-mark" role="img" aria-label={t("talk.spoken")}>
      <Icon name="talk" />
    </span>
  );
}
