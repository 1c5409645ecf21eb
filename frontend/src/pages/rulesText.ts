import { catalogue } from "../i18n";

export const rulesText = catalogue(
  {
    title: "How to play",
    lead: "You can see your own dice and nobody else’s. Make claims about all of them, and be the last player with any left.",
    steps: [
      [
        "Roll",
        "Two to six players start with the same number of dice, usually five. Each round, everyone rolls under a cup and looks only at their own.",
      ],
      [
        "Call",
        "The opener names a quantity and a face. “Three fours” claims that the whole table holds at least three fours. You need not hold any yourself.",
      ],
      [
        "Raise",
        "The next player calls a higher quantity of any face, or the same quantity of a higher face. You cannot pass, or call more dice than are in play.",
      ],
      [
        "Challenge",
        "Or doubt the last call, and lift every cup. If there are fewer than called, the caller loses a die. If there are enough, the challenger does. With no dice you are out.",
      ],
    ],
    presets: "Rule sets",
    presetsNote:
      "Big talk ranks ones above sixes, as Chinese tables do. Only Perudo, or its options under Custom, halves the quantity for ones or gives a die back.",
    preset: "Rule set",
    options: "What the options mean",
    controls: "Controls",
    touch:
      "Tap one of your dice or a face button, then a quantity, or type one. Nothing is played until you press Make call. To start over, tap the chosen face again, the empty table, or Clear draft.",
    keys: [
      ["1–6", "Choose a face"],
      ["↑ ↓", "Change the quantity"],
      ["Enter", "Make the call, or go on to what is next"],
      ["C", "Challenge and reveal"],
      ["E", "Say exact, where the rules allow it"],
      ["P", "Pause or resume"],
      ["Esc", "Clear the draft"],
    ],
    tipsTitle: "Playing well",
    tips: [
      [
        "Split what you know from what you expect",
        "Your own dice are facts; the rest are estimates. Count yours first, then ask how many more the hidden dice must supply.",
      ],
      [
        "One in six, or one in three",
        "A hidden die shows a given face one time in six. With wild ones it counts one time in three, unless the call is ones. Twelve hidden dice give about two, or about four.",
      ],
      [
        "Recount as the table shrinks",
        "Five sixes is modest among thirty dice and reckless among ten. Look at the dice in play at the start of every round.",
      ],
      [
        "Mind what you leave",
        "Before you call, look at the raises the next player will have. A call that is believable, with no comfortable raise above it, hands them the hard choice.",
      ],
      [
        "Bold is not the same as false",
        "A big call may come from a big hand. And every round is a fresh roll: no face is due, and no player is on a streak.",
      ],
      [
        "Exact is the riskier bet",
        "A challenge wins on every count below the call. Exact wins on just one count, so keep it for when few dice are hidden.",
      ],
      [
        "Learn from each reveal",
        "Compare what each player called with what they held. Who opens honestly? Who bluffs when cornered? They are watching you too.",
      ],
    ],
    play: "Play the computer",
  },
  {
    title: "遊び方",
    lead: "見えるのは自分のダイスだけ。場全体の出目を読み合い、最後までダイスを残した人の勝ちです。",
    steps: [
      [
        "振る",
        "2〜6人が同じ数のダイス（通常は5個）を持って始めます。ラウンドごとに全員がカップの中で振り、自分の出目だけを確認します。",
      ],
      [
        "コールする",
        "親が目と個数を宣言します。「4が3個」は、場全体に4の目が3個以上あるという意味です。自分が1個も持っていなくてもかまいません。",
      ],
      [
        "つり上げる",
        "次の人は、個数を増やす（目は自由）か、同じ個数でより大きい目をコールします。パスはできず、場のダイスより多い個数も言えません。",
      ],
      [
        "ダウトする",
        "怪しいと思ったらダウト。全員がカップを開けます。個数が足りなければコールした人が、足りていればダウトした人がダイスを1個失います。ダイスがなくなると脱落です。",
      ],
    ],
    presets: "ルールの比較",
    presetsNote:
      "ビッグトークでは、中国の遊び方にならって1を6より強い目とします。1を半分の個数でコールできたり、ダイスが戻ったりするのは、ペルード（またはカスタムで同じ項目を選んだ場合）だけです。",
    preset: "ルール",
    options: "各項目の意味",
    controls: "操作方法",
    touch:
      "自分のダイスか目のボタンをタップし、個数を選ぶか入力します。「コールする」を押すまでは確定しません。選んだ目をもう一度タップするか、テーブルの空いた場所や「選択を解除」をタップすると選び直せます。",
    keys: [
      ["1–6", "目を選ぶ"],
      ["↑ ↓", "個数を変える"],
      ["Enter", "コールする・次へ進む"],
      ["C", "ダウトしてオープン"],
      ["E", "ぴったりを宣言（対応ルールのみ）"],
      ["P", "一時停止・再開"],
      ["Esc", "選択を解除"],
    ],
    tipsTitle: "勝つためのコツ",
    tips: [
      [
        "事実と予想を分ける",
        "確かなのは自分のダイスだけで、残りは予想です。まず手元を数え、見えないダイスにあと何個必要かを考えましょう。",
      ],
      [
        "6個に1個、ワイルドなら3個に1個",
        "見えないダイスが特定の目である確率は6分の1。1がワイルドなら、1以外の目は3分の1です。見えないダイスが12個なら、それぞれ約2個、約4個が目安です。",
      ],
      [
        "ダイスが減ったら数え直す",
        "「6が5個」は、30個の場なら控えめでも、10個の場では無謀です。ラウンドの最初に場のダイスの数を確認しましょう。",
      ],
      [
        "次の人に何を残すか考える",
        "コールの前に、次の人がどうつり上げられるかを想像しましょう。本当らしく、しかも上げにくいコールが相手を悩ませます。",
      ],
      [
        "強気なコールがブラフとは限らない",
        "本当に出目がそろっているのかもしれません。また、ダイスは毎回振り直すので、「そろそろ出る」も「流れ」もありません。",
      ],
      [
        "ぴったりはダウトより危険",
        "ダウトは個数が足りなければ成功しますが、ぴったりの正解は1通りだけです。見えないダイスが少ないときに狙いましょう。",
      ],
      [
        "オープンのたびに学ぶ",
        "それぞれのコールと実際の出目を見比べましょう。正直に始めるのは誰か、追い込まれるとブラフに出るのは誰か。もちろん、相手もあなたを見ています。",
      ],
    ],
    play: "CPUと対戦",
  },
);
