import { catalogue, formatChance } from "../../i18n";
import { terms } from "../../i18n/terms";
import type { Move, MoveReview } from "../shapes";

/** A move's figures, ready to go in a sentence. */
interface Facts {
  kind: Move["move"];
  call: string;
  held: number;
  /** That the move comes off: a call is true, a challenged call false, or an exact spot on. */
  odds: string;
  likely: boolean;
  /** That the call is true. */
  truth: string;
  risk: string;
  best: string;
  bestRisk: string;
}

type Sentences = Record<MoveReview["reason"], (facts: Facts) => string>;

const oddsEn = ({ kind, odds }: Facts) =>
  `the call was ${odds} likely to be ${{ call: "true", challenge: "false", exact: "spot on" }[kind]}`;
const saferEn = ({ best, risk, bestRisk }: Facts) =>
  `${best} would have cut the risk of losing a die from ${risk} to ${bestRisk}`;
const oddsJa = ({ kind, odds }: Facts) =>
  `${{ call: "コールが本当である", challenge: "コールがウソである", exact: "ぴったり当たる" }[kind]}見込みは${odds}`;
const saferJa = ({ best, risk, bestRisk }: Facts) =>
  `${best}なら、ダイスを失うリスクを${risk}から${bestRisk}に抑えられました`;

// No sentence names the mover, so each fits "You" and any other seat alike.
const sentences = catalogue<Sentences>(
  {
    only_move: () => "The rules allowed no other move.",
    best_move: (f) =>
      f.likely
        ? `Hard’s first choice too: ${oddsEn(f)}.`
        : `Hard’s first choice too, though ${oddsEn(f)}.`,
    sound_call: (f) =>
      f.likely ? `A solid call, ${f.odds} likely to be true.` : `A fair risk, though ${oddsEn(f)}.`,
    sound_bluff: (f) =>
      `A sound bluff: with ${f.held ? `only ${f.held}` : "none"} in hand, it misleads the table at a fair risk.`,
    sound_challenge: (f) => `A fair challenge: ${oddsEn(f)}.`,
    sound_exact: (f) => `Worth a try: ${oddsEn(f)}.`,
    hasty_challenge: (f) =>
      `Too hasty: the call was ${f.truth} likely to be true, and ${saferEn(f)}.`,
    missed_challenge: (f) => `This was the moment to stop raising: ${saferEn(f)}.`,
    missed_exact: (f) => `A chance to name the count went by: ${saferEn(f)}.`,
    long_shot_exact: (f) => `A long shot: ${oddsEn(f)}, and ${saferEn(f)}.`,
    overbid: (f) => `Higher than it needed to be: ${saferEn(f)}.`,
    reckless_bluff: (f) => `A bluff too far, only ${f.odds} likely to be true: ${saferEn(f)}.`,
    weak_call: (f) => `There was a better call: ${saferEn(f)}.`,
    challenged_proven_call: (f) =>
      `The dice in hand already made ${f.call}, so the challenge could only lose.`,
    impossible_exact: (f) =>
      `With ${f.held || "none"} in hand, the table could not hold exactly ${f.call}.`,
    raised_impossible_call: () =>
      "The dice in hand showed that the standing call was false, so a challenge was sure to win.",
    impossible_call: (f) =>
      `With ${f.held || "none"} in hand, ${f.call} could not be true, whatever the others held.`,
  },
  {
    only_move: () => "ルール上、この手しかありませんでした。",
    best_move: (f) =>
      `${oddsJa(f)}${f.likely ? "で" : "ですが"}、CPU「つよい」も真っ先に選ぶ手です。`,
    sound_call: (f) =>
      f.likely
        ? `本当である見込みが${f.odds}ある、手堅いコールです。`
        : `${oddsJa(f)}ですが、この場面では妥当な勝負です。`,
    sound_bluff: (f) =>
      `手元には${f.held ? `${f.held}個しか` : "1個も"}ありませんが、無理のない範囲で相手を惑わせる、よいブラフです。`,
    sound_challenge: (f) => `${oddsJa(f)}で、妥当なダウトです。`,
    sound_exact: (f) => `${oddsJa(f)}で、狙う価値のある場面でした。`,
    hasty_challenge: (f) =>
      `本当である見込みが${f.truth}のコールに、ダウトは早すぎました。${saferJa(f)}。`,
    missed_challenge: (f) => `ここはコールを上げずに勝負する場面でした。${saferJa(f)}。`,
    missed_exact: (f) => `個数を当てにいくチャンスでした。${saferJa(f)}。`,
    long_shot_exact: (f) => `${oddsJa(f)}で、分の悪い賭けでした。${saferJa(f)}。`,
    overbid: (f) => `個数を上げすぎました。${saferJa(f)}。`,
    reckless_bluff: (f) => `本当である見込みが${f.odds}の、無理なブラフでした。${saferJa(f)}。`,
    weak_call: (f) => `もっとよいコールがありました。${saferJa(f)}。`,
    challenged_proven_call: (f) =>
      `手元のダイスだけで「${f.call}」が成立しているので、ダウトしても勝ち目はありません。`,
    impossible_exact: (f) =>
      `手元${f.held ? `に${f.held}個ある` : "に1個もない"}状況では、「${f.call}」がぴったりになることはありません。`,
    raised_impossible_call: () =>
      "直前のコールがウソであることは手元のダイスからわかるので、ダウトすれば確実に勝てました。",
    impossible_call: (f) =>
      `手元に${f.held ? `${f.held}個しか` : "1個も"}ないため、ほかのダイスがどうであれ「${f.call}」は成立しません。`,
  },
);

const text = catalogue(
  {
    call: (call: string) => `calling ${call}`,
    challenge: "challenging",
    exact: "saying exact",
    unlucky: "The dice went against it, but the decision was right.",
    lucky: "It came off, but by luck.",
  },
  {
    call: (call) => `「${call}」`,
    challenge: "ダウト",
    exact: "「ぴったり」",
    unlucky: "結果は裏目に出ましたが、判断は間違っていません。",
    lucky: "成功したのは運のおかげです。",
  },
);

function factsOf(move: MoveReview): Facts {
  const { best, call, held, read_probability: truth } = move;
  const kind = move.move.move;
  const odds = { call: truth, challenge: 1 - truth, exact: move.exact_probability ?? 0 }[kind];
  return {
    kind,
    held,
    call: terms.value.call(call.quantity, call.face),
    odds: formatChance(odds),
    likely: odds >= 0.5,
    truth: formatChance(truth),
    risk: formatChance(move.risk),
    bestRisk: formatChance(move.best_risk),
    best:
      best.move === "call"
        ? text.value.call(terms.value.call(best.quantity ?? 0, best.face ?? 0))
        : text.value[best.move],
  };
}

/** Why a move got its judgement and, with `hindsight`, whether the dice said otherwise. */
export function explain(move: MoveReview, hindsight: boolean): string {
  const good = move.judgement === "good";
  // A newer server may give a reason that this page has no words for.
  const parts = move.reason in sentences.value ? [sentences.value[move.reason](factsOf(move))] : [];
  if (hindsight && move.won === !good && move.reason !== "only_move") {
    parts.push(good ? text.value.unlucky : text.value.lucky);
  }
  return terms.value.sentences(parts);
}
