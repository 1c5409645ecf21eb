import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Game } from "../api/types";
import { ownSeat, seatName } from "../game/seats";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Status";
import { complain } from "../ui/Toast";
import { TalkAnnouncer, Words } from "./Bubble";
import { isMuted, muteSeat, talkMuted } from "./muting";
import { usePhrases, type Wording } from "./phrases";

const KINDS = ["friendly", "teasing", "reaction"] as const;

function Phrases({ onPick }: { onPick: (phrase: Wording["phrase"]) => void }) {
  const { data: phrases, ...loading } = usePhrases();
  if (!phrases) return <Pending {...loading} />;
  return (
    <>
      {KINDS.map((kind) => (
        <fieldset key={kind} class="phrases" aria-label={t(`talk.kinds.${kind}`)}>
          {phrases
            .filter((wording) => wording.kind === kind)
            .map((wording) => (
              <button
                key={wording.phrase}
                type="button"
                class="button"
                onClick={() => onPick(wording.phrase)}
              >
                <Words {...wording} />
              </button>
            ))}
        </fieldset>
      ))}
    </>
  );
}

function Muting({ game }: { game: Game }) {
  const others = game.seats.filter(({ seat }) => seat !== ownSeat(game));
  return (
    <div>
      <Switch
        label={t("talk.muteAll")}
        note={t("talk.muteAllNote")}
        checked={talkMuted.value}
        onChange={(muted) => {
          talkMuted.value = muted;
        }}
      />
      {!talkMuted.value &&
        others.map(({ seat }) => (
          <Switch
            key={seat}
            label={t("talk.mute", { who: seatName(game, seat) })}
            checked={isMuted(game.id, seat)}
            onChange={(muted) => muteSeat(game.id, seat, muted)}
          />
        ))}
    </div>
  );
}

/** Opens the phrases and the mute switches. People who share a device can simply speak. */
export function TalkButton({ game }: { game: Game }) {
  const [open, setOpen] = useState(false);
  if (game.mode === "pass_and_play") return null;
  const maySpeak = ownSeat(game) !== null && ["playing", "finished"].includes(game.status);

  // Not through the session's queue: a move must never wait for talk.
  function say(phrase: Wording["phrase"]): void {
    setOpen(false);
    const params = { path: { id: game.id } };
    api.POST("/games/{id}/say", { params, body: { phrase } }).catch(complain);
  }
  return (
    <>
      <button type="button" class="button quiet talk-button" onClick={() => setOpen(true)}>
        <Icon name={talkMuted.value ? "hush" : "talk"} />
        {t("talk.button")}
      </button>
      <TalkAnnouncer game={game} />
      {open && (
        <Dialog
          title={t(game.legal ? "talk.titleInTurn" : "talk.title")}
          onClose={() => setOpen(false)}
        >
          <div class="stack talk">
            {maySpeak && !talkMuted.value && <Phrases onPick={say} />}
            <Muting game={game} />
          </div>
        </Dialog>
      )}
    </>
  );
}
