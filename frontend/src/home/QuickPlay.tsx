import { useState } from "preact/hooks";
import { LogInOffer } from "../account/LogInLink";
import { hasChosenName, NameField, saveName } from "../account/NameForm";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import { t } from "../i18n";
import { useAction } from "../lib/async";
import { navigate } from "../lib/router";
import { seatFreed } from "../lobby/rooms";
import { NEWEST_RULES } from "../rules/options";
import { Dialog } from "../ui/Dialog";
import { submitted } from "../ui/Form";
import { GuardedButton } from "../ui/GuardedButton";
import { ErrorNote } from "../ui/Status";
import { complain } from "../ui/Toast";
import { Tile } from "./Tile";

async function takeASeat(): Promise<void> {
  await seatFreed();
  const room = await dataOf(api.POST("/rooms/quick", { body: NEWEST_RULES }));
  navigate(`/g/${room.id}`);
}

function NameDialog({ onClose }: { onClose: () => void }) {
  const { run, busy, error } = useAction();
  const play = submitted((field) => run(() => saveName(field("name")).then(takeASeat)));
  return (
    <Dialog title={t("home.quick.title")} onClose={onClose}>
      <form class="stack" onSubmit={play}>
        <NameField />
        <p class="note">{t("account.nameNote")}</p>
        <ErrorNote error={error} />
        <GuardedButton class="button primary large" busy={busy}>
          {t("lobby.join")}
        </GuardedButton>
        <LogInOffer note={t("account.haveAccount")} />
      </form>
    </Dialog>
  );
}

/** Asks a guest for a name first, since the room starts by itself within seconds. */
export function QuickPlay() {
  const [asking, setAsking] = useState(false);
  const { run, busy } = useAction();
  const press = () => (hasChosenName() ? run(() => takeASeat().catch(complain)) : setAsking(true));
  return (
    <>
      <GuardedButton class="tile" busy={busy} onPress={press}>
        <Tile icon="lightning" title={t("home.quick.title")} details={[t("home.quick.detail")]} />
      </GuardedButton>
      {asking && <NameDialog onClose={() => setAsking(false)} />}
    </>
  );
}
