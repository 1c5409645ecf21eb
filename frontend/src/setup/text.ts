import { catalogue } from "../i18n";

export const setupText = catalogue(
  {
    titles: {
      computer: "Play the computer",
      pass_and_play: "Pass-and-play",
      online: "Create a room",
    },
    start: "Start game",
    create: "Create room",
    opponents: "Opponents",
    players: "Players",
    seats: "Seats",
    seatsNote: "CPUs take the seats that are still empty at the start.",
    level: "CPU level",
    dice: "Starting dice",
    preset: "Rules",
    names: "Names (optional)",
    namesNote: "These names stay on this device.",
    clock: "Seconds per turn",
    listed: "List this room",
    listedNote: "Anyone can find it and join.",
    hints: "Allow hints",
    hintsNote: "Games with hints are not rated.",
    auto: "Move on automatically",
    autoNote: "CPU calls and new rounds follow without a tap.",
    presets: {
      basic: "No wilds. Raise or challenge: the best place to start.",
      wild_ones: "Ones count as any face, so calls climb higher.",
      locked_face: "Wild ones, but an opener with one die fixes the face.",
      exact_call: "Say a call is exact. If it is, everyone else loses a die.",
      big_talk: "Ones are wild until called, and outrank sixes.",
      perudo: "Halve to ones, lock a round, win dice back with exact.",
      custom: "Pick every option yourself.",
    },
    options: {
      wild_ones: "Wild ones",
      ones_rank: "Rank of ones",
      locked_face: "Locked rounds",
      exact: "Exact",
      first_opener: "First opener",
      next_opener: "Next opener",
    },
    // Each value has a short name and an explanation.
    values: {
      wild_ones: {
        off: ["Off", "Ones count only as ones."],
        on: [
          "Always",
          "Ones also count toward twos to sixes. A round cannot open with ones, and a call of ones counts ones alone.",
        ],
        until_called: [
          "Until called",
          "Ones are wild until someone calls ones, then ordinary for the rest of the round.",
        ],
      },
      ones_rank: {
        low: ["Lowest", "Faces rank from one up to six."],
        high: ["Highest", "Ones rank above sixes."],
        halving: [
          "Halving",
          "Switch to ones with half the quantity, rounded up. Switch back with double plus one.",
        ],
      },
      locked_face: {
        off: ["Off", "The face can change in every round."],
        one_die: [
          "One die",
          "With three or more players in, an opener with one die fixes the face for the round, and ones are not wild.",
        ],
        palifico: [
          "Palifico",
          "A locked round, once a game for each player: when they open just after dropping to their last die.",
        ],
      },
      exact: {
        off: ["Off", "A round ends only with a challenge."],
        others_lose: [
          "Others lose",
          "If the count is exactly the call, everyone else loses a die. If not, you lose one.",
        ],
        regain: [
          "Win a die back",
          "If the count is exactly the call, you regain a die, up to the starting number. If not, you lose one. Not in a locked round.",
        ],
      },
      first_opener: {
        roll_off: [
          "Roll-off",
          "Everyone rolls one die, and the highest opens. Those tied roll again.",
        ],
        host: ["Host", "The host opens the first round."],
      },
      next_opener: {
        loser: ["Loser", "Whoever lost a die opens, or the next player if they are out."],
        rotate: ["In turn", "The opening passes round the table."],
      },
    },
    lockedNeedsWilds: "Locked rounds need wild ones.",
    halvingNeedsWilds: "Halving needs ones that are always wild.",
  },
  {
    titles: { computer: "CPUと対戦", pass_and_play: "1台で対戦", online: "ルームを作る" },
    start: "ゲーム開始",
    create: "ルームを作成",
    opponents: "対戦相手の数",
    players: "人数",
    seats: "席の数",
    seatsNote: "開始時に空いている席にはCPUが入ります。",
    level: "CPUの強さ",
    dice: "最初のダイスの数",
    preset: "ルール",
    names: "名前（任意）",
    namesNote: "名前はこの端末だけに保存されます。",
    clock: "1手の持ち時間（秒）",
    listed: "ルームを公開する",
    listedNote: "一覧に表示され、誰でも参加できます。",
    hints: "ヒントを使えるようにする",
    hintsNote: "ヒントありの対戦はレーティングの対象外です。",
    auto: "自動で進める",
    autoNote: "CPUのコールや次のラウンドへ、タップなしで進みます。",
    presets: {
      basic: "ワイルドなし。つり上げるか、ダウトか。初めての方に。",
      wild_ones: "1はどの目としても数えます。コールが大きく伸びます。",
      locked_face: "1はワイルド。親のダイスが1個なら目が固定されます。",
      exact_call: "個数を「ぴったり」当てると、ほかの全員がダイスを失います。",
      big_talk: "1はコールされるまでワイルドで、6より強い目です。",
      perudo: "1なら半分の個数でコール可能。ぴったりでダイスが戻ります。",
      custom: "すべての項目を自由に選べます。",
    },
    options: {
      wild_ones: "1のワイルド",
      ones_rank: "1の強さ",
      locked_face: "目の固定",
      exact: "ぴったり",
      first_opener: "最初の親",
      next_opener: "次の親",
    },
    values: {
      wild_ones: {
        off: ["なし", "1は1としてだけ数えます。"],
        on: [
          "常に",
          "1を2〜6の目としても数えます。最初のコールに1は使えず、1のコールでは1だけを数えます。",
        ],
        until_called: [
          "コールまで",
          "誰かが1をコールすると、そのラウンドの間は1がワイルドでなくなります。",
        ],
      },
      ones_rank: {
        low: ["最弱", "1がいちばん弱く、6がいちばん強い目です。"],
        high: ["最強", "1は6よりも強い目です。"],
        halving: [
          "半数",
          "1に切り替えるときは半分（切り上げ）の個数から、ほかの目に戻すときは2倍＋1個からコールできます。",
        ],
      },
      locked_face: {
        off: ["なし", "どのラウンドでも目を変えられます。"],
        one_die: [
          "残り1個",
          "3人以上残っていて親のダイスが1個のとき、そのラウンドは目が固定され、1もワイルドになりません。",
        ],
        palifico: [
          "パリフィコ",
          "ダイスが残り1個になった直後に親を務めるときだけ、目が固定されます（1人1回まで）。",
        ],
      },
      exact: {
        off: ["なし", "ラウンドはダウトでのみ終わります。"],
        others_lose: [
          "全員が失う",
          "個数がコールとぴったり同じなら、ほかの全員がダイスを1個失います。外れたら自分が1個失います。",
        ],
        regain: [
          "1個戻る",
          "個数がコールとぴったり同じなら、ダイスが1個戻ります（最初の数まで）。外れたら1個失います。目の固定中は使えません。",
        ],
      },
      first_opener: {
        roll_off: [
          "ダイスで決定",
          "全員が1個ずつ振り、いちばん大きい目の人が親になります。同点なら振り直します。",
        ],
        host: ["ホスト", "最初のラウンドはホストが親になります。"],
      },
      next_opener: {
        loser: ["負けた人", "ダイスを失った人が親になります。脱落した場合は次の人です。"],
        rotate: ["順番", "親は席の順に交代します。"],
      },
    },
    lockedNeedsWilds: "目の固定には、1のワイルドが必要です。",
    halvingNeedsWilds: "「半数」は、1が常にワイルドのときだけ選べます。",
  },
);
