import { catalogue } from "../i18n";
import { common } from "../i18n/common";
import { useTitle } from "../lib/router";

const sections = catalogue(
  [
    [
      "On the server",
      "Your name, your games move by move, your rating, and any report or ban that involves you. An account adds a username and a hash of its password. No email address is asked for. Your network address is used to limit abuse and may appear in the server’s logs.",
    ],
    [
      "On this device",
      "Your login token, your settings, pass-and-play names, and what is needed to check the dice of your recent games. There are no adverts or trackers, and nothing is loaded from other sites.",
    ],
    [
      "What others can see",
      "Anyone with a game’s link or room code can watch it and see the players’ names. Hidden dice stay hidden during play; once the game is over, the link shows every hand. Your name and statistics are public.",
    ],
    [
      "Deleting",
      "Delete your account, or your guest profile, on the Account page. Your name and login are erased for good. Your games stay for the other players, without your name.",
    ],
  ],
  [
    [
      "サーバーに保存するもの",
      "名前、対戦の全記録、レーティング、あなたに関係する通報や利用停止の記録です。アカウントを作ると、ユーザー名とパスワードのハッシュ値も保存します。メールアドレスは収集しません。IPアドレスは不正利用の防止に使い、サーバーのログに残ることがあります。",
    ],
    [
      "この端末に保存するもの",
      "ログイン用のトークン、各種設定、「1台で対戦」の名前、最近のゲームのダイスを検証するための情報です。広告やトラッカーはなく、外部サイトからは何も読み込みません。",
    ],
    [
      "ほかの人に見えるもの",
      "ゲームのリンクやルームコードを知っている人は、誰でも観戦でき、参加者の名前も見られます。対戦中に伏せたダイスが見えることはありませんが、終了後はリンクから全員のダイスを確認できます。名前と成績は公開されます。",
    ],
    [
      "削除について",
      "アカウントやゲストの情報は「アカウント」ページから削除できます。名前とログイン情報は完全に消去されます。対戦の記録は、ほかの参加者のために名前を伏せて残ります。",
    ],
  ],
);

export function PrivacyPage() {
  useTitle(common.value.privacy);
  return (
    <div class="page narrow">
      <h1>{common.value.privacy}</h1>
      <div class="card prose">
        {sections.value.map(([title, body]) => (
          <section key={title}>
            <h2>{title}</h2>
            <p>{body}</p>
          </section>
        ))}
      </div>
    </div>
  );
}
