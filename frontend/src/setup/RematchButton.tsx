import { useState } from "preact/hooks";
import { api } from "../api/client";
import { hasCode } from "../api/errors";
import { dataOf } from "../api/http";
import type { Game } from "../api/types";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { Dialog } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedButton";
import { complain } from "../ui/Toast";
import { rematch } from "./start";

export function RematchButton({ game, class: look = "" }: { game: Game; class?: string }) {
  const { run, busy } = useAction();
  const [missed, setMissed] = useState<string | null>(null);
  async function ask(): Promise<void> {
    try {
      await rematch(game);
    } catch (error) {
      if (!hasCode(error, "already_started")) throw error;
      const fresh = await dataOf(api.GET("/games/{id}", { params: { path: { id: game.id } } }));
      setMissed(fresh.rematch);
    }
  }
  return (
    <>
      <GuardedButton
        class={`button ${look}`}
        busy={busy}
        onPress={() => run(() => ask().catch(complain))}
      >
        {game.rematch && game.mode === "online" ? t("table.joinRematch") : t("table.rematch")}
      </GuardedButton>
      {missed && (
        <Dialog title={t("table.rematch")} onClose={() => setMissed(null)}>
          <div class="stack">
            <p>{t("table.rematchStarted")}</p>
            <a class="button primary" href={`/g/${missed}`}>
              {t("lobby.watch")}
            </a>
          </div>
        </Dialog>
      )}
    </>
  );
}
