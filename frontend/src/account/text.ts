import { catalogue } from "../i18n";

export const accountText = catalogue(
  {
    asGuest:
      "You are playing as a guest. Your games belong to this browser until you create an account.",
    asMember: (username: string) => `You are logged in as ${username}.`,
    nameNote: "Other players see this name.",
    username: "Username",
    password: "Password",
    register: "Create account",
    registerNote:
      "Keep your games, play on any device and earn a rating. No email is needed, so keep the password safe.",
    passwordNote: "At least 8 characters.",
    registered: "Account created",
    logIn: "Log in",
    logInNote: "Already have an account? Games you played here as a guest do not move to it.",
    loggedIn: "Logged in",
    logOut: "Log out",
    changePassword: "Change password",
    changeNote: "Your other devices will be logged out.",
    oldPassword: "Current password",
    newPassword: "New password",
    changed: "Password changed",
    erase: "Delete account",
    eraseNote: "Your name and login are erased. Your games stay, without your name.",
    eraseWarning:
      "This erases your name and login for good, and you leave every unfinished game. It cannot be undone.",
    erased: "Account deleted",
  },
  {
    asGuest:
      "ゲストとしてプレイ中です。アカウントを作るまで、対戦の記録はこのブラウザからしか見られません。",
    asMember: (username) => `${username} としてログインしています。`,
    nameNote: "この名前はほかのプレイヤーに表示されます。",
    username: "ユーザー名",
    password: "パスワード",
    register: "アカウントを作成",
    registerNote:
      "記録を引き継いで、どの端末でも遊べます。レーティングも付きます。メールアドレスは登録しないため、パスワードは大切に保管してください。",
    passwordNote: "8文字以上にしてください。",
    registered: "アカウントを作成しました",
    logIn: "ログイン",
    logInNote: "アカウントをお持ちの方はこちら。ゲストとしての記録は引き継がれません。",
    loggedIn: "ログインしました",
    logOut: "ログアウト",
    changePassword: "パスワードを変更",
    changeNote: "変更すると、ほかの端末ではログアウトされます。",
    oldPassword: "現在のパスワード",
    newPassword: "新しいパスワード",
    changed: "パスワードを変更しました",
    erase: "アカウントを削除",
    eraseNote: "名前とログイン情報を消去します。対戦の記録は、名前を伏せた状態で残ります。",
    eraseWarning:
      "名前とログイン情報を完全に消去し、進行中のゲームからは退出します。この操作は取り消せません。",
    erased: "アカウントを削除しました",
  },
);
