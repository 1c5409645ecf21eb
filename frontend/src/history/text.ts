import { catalogue } from "../i18n";

export const pastText = catalogue(
  {
    viewsLabel: "Views of this game",
    views: { replay: "Replay", review: "Review", dice: "Dice check" },
    download: "Download the game (JSON)",
    details: "Players and rules",
    neverStarted: "No dice were rolled, so there is nothing to replay.",
  },
  {
    viewsLabel: "表示の切り替え",
    views: { replay: "リプレイ", review: "振り返り", dice: "ダイス検証" },
    download: "ゲームをダウンロード（JSON）",
    details: "プレイヤーとルール",
    neverStarted: "ダイスが振られる前に終了したため、リプレイはありません。",
  },
);
