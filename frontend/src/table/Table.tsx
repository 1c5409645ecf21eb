import { useLayoutEffect, useState } from "preact/hooks";
import { GuideCard } from "../coach/GuideCard";
import { t } from "../i18n";
import { useKeys } from "../lib/keys";
import { useTitle } from "../lib/router";
import { summarise } from "../setup/Summary";
import { Board } from "./Board";
import { CallHistory } from "./CallHistory";
import { Dock } from "./Dock";
import { ConnectionBadge, Notices } from "./Notices";
import type { Session } from "./session";
import { focusDockAfterDrafting, handleKey } from "./shortcuts";
import { Toolbar } from "./Toolbar";
import { Turn } from "./turn";

export function Table({ session }: { session: Session }) {
  const game = session.game.value;
  const [turn] = useState(() => new Turn(session));
  useLayoutEffect(() => turn.watch(), [turn]);
  useKeys((key) => handleKey(key, session, turn));
  const ownTurn = game.legal && game.mode !== "pass_and_play";
  useTitle(ownTurn ? `● ${t("table.yourTurn")}` : t(`terms.modes.${game.mode}`));
  return (
    // biome-ignore lint/a11y: this only moves the focus after a click on a button inside
    <div
      class="table"
      data-phase={game.phase ?? "over"}
      data-busy={session.busy.value}
      onClick={focusDockAfterDrafting}
    >
      <div class="table-top">
        <h1 class="summary">{summarise(game)}</h1>
        <ConnectionBadge session={session} />
        <Notices session={session} />
        <GuideCard game={game} turn={turn} />
      </div>
      <Board session={session} turn={turn} />
      <CallHistory game={game} />
      <Dock session={session} turn={turn} />
      <Toolbar session={session} turn={turn} />
    </div>
  );
}
