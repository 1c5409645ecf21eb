import type { Game, Reveal, Round } from "../api/types";
import { catalogue } from "../i18n";
import { terms } from "../i18n/terms";
import { seatLabel } from "../lib/seats";

// Every sentence starts with the name and is in the past tense, so "You" fits like any other.
export const story = catalogue(
  {
    called: (who: string, call: string) => `${who} called ${call}.`,
    challenge: (who: string) => `${who} challenged.`,
    exact: (who: string) => `${who} said exact.`,
    auto: "A CPU moved in their place.",
    opened: (who: string) => `${who} won the roll-off.`,
    openedAfterTie: (who: string) => `${who} won the roll-off after a tie.`,
    counted: (call: string) => `The table held ${call}.`,
    verdicts: {
      true: "The call was true",
      false: "The call was false",
      exact: "Exactly right",
      inexact: "Not exact",
    },
    lostAsCaller: (who: string) => `${who} lost a die: the table held fewer than called.`,
    lostAsChallenger: (who: string) => `${who} lost a die: the table held enough for the call.`,
    lostByExact: (who: string) => `${who} lost a die: the count was not exactly the call.`,
    othersLost: (who: string) => `${who} got the count exactly, so everyone else lost a die.`,
    regained: (who: string) => `${who} got the count exactly and won a die back.`,
    keptAll: (who: string) => `${who} got the count exactly, but had no die to win back.`,
    out: (who: string) => `${who} went out.`,
    won: (who: string) => `${who} won!`,
    joined: (who: string) => `${who} joined.`,
    away: (who: string) => `${who} went away.`,
    returned: (who: string) => `${who} came back.`,
    newRound: (round: number) => `Round ${round}.`,
    hand: (faces: string) => `Your dice: ${faces}.`,
    yourTurn: "Your turn.",
    wild: "Ones are wild",
    noLongerWild: "Ones were called: no longer wild",
    locked: "Locked face, no wilds",
  },
  {
    called: (who, call) => `${who}が「${call}」とコール。`,
    challenge: (who) => `${who}がダウト！`,
    exact: (who) => `${who}が「ぴったり」を宣言！`,
    auto: "CPUが代わりにプレイしました。",
    opened: (who) => `親決めの結果、${who}が親です。`,
    openedAfterTie: (who) => `同点で振り直し、${who}が親です。`,
    counted: (call) => `実際は${call}でした。`,
    verdicts: {
      true: "コールは本当でした",
      false: "コールはウソでした",
      exact: "ぴったり的中！",
      inexact: "ぴったりならず",
    },
    lostAsCaller: (who) => `コールした個数に届かず、${who}がダイスを1個失いました。`,
    lostAsChallenger: (who) => `コールが成立していたため、${who}がダイスを1個失いました。`,
    lostByExact: (who) => `個数がぴったりではなかったため、${who}がダイスを1個失いました。`,
    othersLost: (who) => `${who}が個数を当て、ほかの全員がダイスを1個失いました。`,
    regained: (who) => `${who}が個数を当て、ダイスを1個取り戻しました。`,
    keptAll: (who) => `${who}が個数を当てましたが、ダイスはすでに上限です。`,
    out: (who) => `${who}は脱落です。`,
    won: (who) => `${who}の勝ち！`,
    joined: (who) => `${who}が参加しました。`,
    away: (who) => `${who}が離席しました。`,
    returned: (who) => `${who}が戻りました。`,
    newRound: (round) => `ラウンド${round}。`,
    hand: (faces) => `あなたのダイスは${faces}です。`,
    yourTurn: "あなたの番です。",
    wild: "1はワイルド",
    noLongerWild: "1がコールされ、ワイルド終了",
    locked: "目は固定・ワイルドなし",
  },
);

export function verdictOf({ kind, count, call }: Reveal) {
  if (kind === "exact") return count === call.quantity ? "exact" : "inexact";
  return count >= call.quantity ? "true" : "false";
}

export const wentOut = ({ hands, changes }: Reveal, seat: number) =>
  hands[seat]?.length === 1 && changes[seat] === -1;

/** Who made the call, and who ended the round. */
export function describeShowdown(game: Game, { call, kind, by }: Reveal): string {
  const t = story.value;
  return terms.value.sentences([
    t.called(seatLabel(game, call.seat), terms.value.call(call.quantity, call.face)),
    t[kind](seatLabel(game, by)),
  ]);
}

/** Who lost or won a die, why, and who went out. */
export function describeOutcome(game: Game, reveal: Reveal): string {
  const t = story.value;
  const { by, call, changes } = reveal;
  const judge = seatLabel(game, by);
  const ifExact = changes.includes(-1) ? t.othersLost : changes[by] ? t.regained : t.keptAll;
  const why = {
    true: t.lostAsChallenger(judge),
    false: t.lostAsCaller(seatLabel(game, call.seat)),
    inexact: t.lostByExact(judge),
    exact: ifExact(judge),
  }[verdictOf(reveal)];
  const out = changes.flatMap((_, seat) =>
    wentOut(reveal, seat) ? t.out(seatLabel(game, seat)) : [],
  );
  return terms.value.sentences([why, ...out]);
}

export function roundKind(game: Game, round: Pick<Round, "locked" | "wild">) {
  if (round.locked) return "locked";
  if (round.wild) return "wild";
  return game.rules.wild_ones === "until_called" ? "noLongerWild" : null;
}
