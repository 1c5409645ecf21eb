import { catalogue } from ".";

const NUMBERS = (
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen " +
  "fifteen sixteen seventeen eighteen nineteen twenty"
).split(" ");

function spell(number: number): string {
  if (number <= 20) return NUMBERS[number] ?? "";
  return number < 30 ? `twenty-${NUMBERS[number - 20]}` : "thirty";
}

const plural = (face: number) => (face === 6 ? "sixes" : `${spell(face)}s`);

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The game's vocabulary, shared by every screen. */
export const terms = catalogue(
  {
    call: (quantity: number, face: number) =>
      `${spell(quantity)} ${quantity === 1 ? spell(face) : plural(face)}`,
    face: (face: number) => capitalise(plural(face)),
    dice: (count: number) => (count === 1 ? "1 die" : `${count} dice`),
    players: (count: number) => `${count} players`,
    round: (number: number) => `Round ${number}`,
    list: (items: (string | number)[]) => items.join(", "),
    sentences: (parts: string[]) => parts.join(" "),
    you: "You",
    player: (number: number) => `Player ${number}`,
    erased: "Former player",
    cpu: "CPU",
    modes: { computer: "Against the computer", pass_and_play: "Pass-and-play", online: "Online" },
    levels: { easy: "Easy", normal: "Normal", hard: "Hard" },
    presets: {
      basic: "Basic",
      wild_ones: "Wild ones",
      locked_face: "Locked face",
      exact_call: "Exact call",
      big_talk: "Big talk",
      perudo: "Perudo",
      custom: "Custom",
    },
  },
  {
    call: (quantity, face) => `${face}が${quantity}個`,
    face: (face) => `${face}の目`,
    dice: (count) => `ダイス${count}個`,
    players: (count) => `${count}人`,
    round: (number) => `ラウンド${number}`,
    list: (items) => items.join("、"),
    sentences: (parts) => parts.join(""),
    you: "あなた",
    player: (number) => `${number}P`,
    erased: "退会したプレイヤー",
    cpu: "CPU",
    modes: { computer: "CPU対戦", pass_and_play: "1台で対戦", online: "オンライン" },
    levels: { easy: "やさしい", normal: "ふつう", hard: "つよい" },
    presets: {
      basic: "ベーシック",
      wild_ones: "ワイルドワン",
      locked_face: "目の固定",
      exact_call: "ぴったり",
      big_talk: "ビッグトーク",
      perudo: "ペルード",
      custom: "カスタム",
    },
  },
);
