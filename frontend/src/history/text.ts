import { catalogue } from "../i18n";

export const pastText = catalogue(
  {
    viewsLabel: "Views of this game",
    views: { replay: "Replay", review: "Review", dice: "Dice check" },
    share: "Share",
    download: "Download",
    details: "Details",
    detailsTitle: "Players and rules",
    neverStarted: "No dice were rolled, so there is nothing to replay.",
  },
  {
    viewsLabel: "表示の切り替え",
    views: { replay: "リプレイ", review: "振り返り", dice: "ダイス検証" },
    share: "共有",
    download: "ダウンロード",
    details: "詳細",
    detailsTitle: "プレイヤーとルール",
    neverStarted: "ダイスが振られる前に終了したため、リプレイはありません。",
  },
);
