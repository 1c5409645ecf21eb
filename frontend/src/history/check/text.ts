import { catalogue } from "../../i18n";

export const checkText = catalogue(
  {
    titles: {
      passed: "The dice check out",
      unseen: "The dice match the record",
      failed: "The dice check failed",
    },
    leads: {
      passed: "This browser rolled every die again, from what it saw and sent before play.",
      unseen:
        "This browser rolled every die again, but has no seed of its own in this game. The full check runs on the device that a player started from.",
      failed:
        "The record does not match what it should be. Download the game to keep as evidence, and tell whoever runs this server.",
    },
    outcomes: { passed: "Passed", unseen: "Not seen here", failed: "Failed" },
    commitment: {
      title: "Was the secret fixed before play?",
      passed: "The secret matches the commitment that this device saw in the lobby.",
      unseen:
        "The secret matches the recorded commitment, which this device did not see before play.",
      failed: "The secret does not match the commitment that was published before play.",
    },
    seed: {
      title: "Did your seed go into the dice?",
      passed: "The random seed that this device sent after the commitment is one of the game’s.",
      unseen: "No seed from this device is in this game.",
      failed:
        "The seed that this device sent is missing. That is expected only if you joined the lobby again from another device.",
    },
    dice: {
      title: "Does every die follow from them?",
      passed: (count: number) =>
        `All ${count} dice are the ones that the secret and the seeds give.`,
      failed: (round: number, event: number) =>
        `The dice of ${round ? `round ${round}` : "the roll-off"} (event ${event}) are not the ones that the secret and the seeds give.`,
    },
    chain: {
      title: "Is the record unbroken?",
      passed: "Each event’s hash follows from the one before it.",
      failed: (event: number) => `The hash of event ${event} is wrong.`,
    },
    proves: "What the full check proves",
    provesText:
      "The dice were fixed before play. Against CPUs, the server could not pick them either; with several people, that holds if the last seed came from a real player.",
    limits: "What it does not",
    limitsText:
      "That nobody with access to the server looked at the dice. This page also comes from that server: for a check that does not, and that covers every ruling too, download the game and run",
    values: "The values",
    names: {
      seen: "Commitment seen here",
      sent: "Seed sent from here",
      commitment: "Recorded commitment",
      secret: "Secret",
      seeds: "Seeds",
      lastHash: "Last hash",
    },
  },
  {
    titles: {
      passed: "ダイスの検証に成功しました",
      unseen: "ダイスは記録と一致しています",
      failed: "ダイスの検証に失敗しました",
    },
    leads: {
      passed: "対戦前にこの端末で控えた値をもとに、すべての出目をブラウザ内で再計算しました。",
      unseen:
        "すべての出目をブラウザ内で再計算しました。ただし、この端末のシードは使われていません。完全な検証は、対戦に参加した端末で行えます。",
      failed:
        "記録に食い違いがあります。証拠としてゲームをダウンロードし、サーバーの運営者に連絡してください。",
    },
    outcomes: { passed: "一致", unseen: "この端末では未確認", failed: "不一致" },
    commitment: {
      title: "シークレットは対戦前に確定していたか",
      passed: "シークレットは、この端末が対戦前に受け取ったコミットメントと一致します。",
      unseen:
        "シークレットは記録上のコミットメントと一致します。ただし、この端末は対戦前にその値を受け取っていません。",
      failed: "シークレットが、対戦前に公開されたコミットメントと一致しません。",
    },
    seed: {
      title: "あなたのシードが使われたか",
      passed: "コミットメントの公開後にこの端末が送った乱数（シード）が使われています。",
      unseen: "このゲームには、この端末のシードは含まれていません。",
      failed:
        "この端末が送ったシードが使われていません。開始前に別の端末から入り直した場合を除き、起こらないはずのことです。",
    },
    dice: {
      title: "すべての出目を再現できるか",
      passed: (count) =>
        `${count}個の出目すべてが、シークレットとシードから計算した結果と一致します。`,
      failed: (round, event) =>
        `${round ? `ラウンド${round}` : "親決め"}（イベント${event}）の出目が、シークレットとシードから計算した結果と一致しません。`,
    },
    chain: {
      title: "記録は途切れていないか",
      passed: "各イベントのハッシュは、直前のイベントから正しくつながっています。",
      failed: (event) => `イベント${event}のハッシュが正しくありません。`,
    },
    proves: "完全な検証でわかること",
    provesText:
      "出目は対戦前に確定していました。CPU対戦では、サーバーが出目を選ぶこともできません。複数人の対戦でも、最後のシードを実在のプレイヤーが送っていれば同じことがいえます。",
    limits: "わからないこと",
    limitsText:
      "サーバーにアクセスできる人が出目を見ていないことまでは証明できません。また、このページ自体も同じサーバーから届いています。サーバーに頼らず、判定まで含めて検証するには、ゲームをダウンロードして次のコマンドを実行してください。",
    values: "検証に使った値",
    names: {
      seen: "この端末で控えたコミットメント",
      sent: "この端末が送ったシード",
      commitment: "記録上のコミットメント",
      secret: "シークレット",
      seeds: "シード",
      lastHash: "最後のハッシュ",
    },
  },
);
