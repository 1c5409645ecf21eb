import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../api/types";
import { describeCall } from "../game/calls";
import { seatLabel } from "../game/seats";
import { t } from "../i18n";
import { capitalise } from "../i18n/format";
import { FACES, range } from "../lib/range";
import { Die } from "../ui/Dice";
import { GuardedButton } from "../ui/GuardedButton";
import { Icon } from "../ui/Icon";
import type { Session } from "./session";
import { focusDock } from "./shortcuts";
import type { Turn } from "./turn";

interface Props {
  session: Session;
  turn: Turn;
}

function DraftWords({ session, turn }: Props) {
  const game = session.game.value;
  const [legal, face, quantity] = [
    turn.legal.value,
    turn.draft.face.value,
    turn.draft.quantity.value,
  ];
  if (!legal)
    return (
      <span class="truncate">{t("table.turnOf", { who: seatLabel(game, game.turn ?? 0) })}</span>
    );
  if (turn.objection.value) return <b class="problem">{turn.objection.value}</b>;
  if (face === null)
    return (
      <b>
        {FACES.some((any) => turn.draft.canCall(any)) ? t("table.pickFace") : t("table.noRaise")}
      </b>
    );
  return (
    <>
      <small>{turn.draft.fei.value ? t("table.draftFei") : t("table.draft")} </small>
      {turn.draft.isLegal.value && quantity ? (
        <b>{capitalise(describeCall({ quantity, face, pure: turn.draft.pure.value }))}</b>
      ) : (
        <b class="problem">
          {t("table.between", {
            lowest: turn.draft.lowest.value,
            highest: legal.max_quantity,
            choices: legal.max_quantity - turn.draft.lowest.value + 1,
          })}
        </b>
      )}
    </>
  );
}

function Quantities({ session, turn }: Props) {
  const [legal, quantity, lowest] = [
    turn.legal.value,
    turn.draft.quantity.value,
    turn.draft.lowest.value,
  ];
  const offered = legal ? range(lowest, legal.max_quantity) : [];
  const standing = session.game.value.round?.calls.at(-1)?.quantity ?? 1;
  // One tab stop serves the whole strip; the arrow keys do the rest.
  const tabStop = quantity !== null && offered.includes(quantity) ? quantity : lowest;
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    strip.current
      ?.querySelector("[tabindex='0']")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [tabStop]);

  function keyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = {
      ArrowUp: () => turn.draft.stepQuantity(1),
      ArrowDown: () => turn.draft.stepQuantity(-1),
      Enter: () => turn.call(),
      Escape: () => turn.draft.clear(),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
    if (!event.key.startsWith("Arrow")) focusDock();
  }

  return (
    <fieldset class="quantities" aria-label={t("table.quantity")} disabled={!offered.length}>
      <div ref={strip} class="quantity-strip" data-idle={!offered.length}>
        {(offered.length ? offered : range(standing, standing + 4)).map((option) => (
          <button
            key={option}
            type="button"
            class="pick"
            tabIndex={option === tabStop ? 0 : -1}
            aria-pressed={option === quantity}
            onClick={() => turn.draft.setQuantity(option)}
          >
            {option}
          </button>
        ))}
      </div>
      <input
        inputMode="numeric"
        autocomplete="off"
        maxLength={3}
        placeholder="#"
        aria-label={t("table.typeQuantity")}
        aria-invalid={turn.draft.face.value !== null && !turn.draft.isLegal.value}
        value={turn.draft.typed.value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => turn.draft.setQuantity(event.currentTarget.value)}
        onKeyDown={keyDown}
      />
      {session.game.value.rules.wild_ones === "declared" && (
        <button
          type="button"
          class="pick pure-switch"
          aria-pressed={turn.draft.pure.value}
          aria-disabled={!turn.draft.canSwitchPure.value}
          onClick={() => turn.draft.togglePure()}
        >
          {capitalise(t("terms.pure"))}
        </button>
      )}
    </fieldset>
  );
}

/** True also while the CPU thinks, so that Continue CPU does not appear anew for each call. */
function isStepping({ pace, seats, turn, round }: Game): boolean {
  const isCpu = (seat?: number | null) => seats[seat ?? -1]?.kind === "cpu";
  return pace === "step" && isCpu(turn) && isCpu(round?.calls.at(-1)?.seat);
}

/** Continue CPU takes the place of Make call, which does nothing without a draft. */
function Actions({ session, turn }: Props) {
  const busy = session.busy.value;
  const game = session.game.value;
  const legal = turn.legal.value;
  const judging = (move: "challenge" | "exact") => ({
    busy,
    disabled: !legal?.[move],
    meaning: legal?.[move] && game.round?.calls.length,
    onPress: () => turn.judge(move),
  });
  return (
    <>
      {isStepping(game) ? (
        <GuardedButton
          key="continue"
          class="button primary"
          shortcut="Enter"
          repeatable
          busy={busy || !game.can_continue}
          onPress={() => session.move("continue")}
        >
          {t("table.continueCpu")}
          <Icon name="arrow" />
        </GuardedButton>
      ) : (
        <GuardedButton
          key="call"
          class="button primary"
          busy={busy}
          disabled={!turn.draft.isLegal.value}
          onPress={() => turn.call()}
        >
          {t("table.call")}
        </GuardedButton>
      )}
      <GuardedButton class="button danger" shortcut="C" {...judging("challenge")}>
        {t("table.challenge")}
      </GuardedButton>
      {game.rules.exact !== "off" && (
        <GuardedButton class="button minor" shortcut="E" {...judging("exact")}>
          {t("table.exact")}
        </GuardedButton>
      )}
    </>
  );
}

/** The draft and the moves. It stays in place, disabled, while others take their turns. */
export function Controls({ session, turn }: Props) {
  const drafting = turn.draft.face.value !== null || turn.draft.typed.value !== "";
  return (
    <div class="controls" data-active={turn.legal.value !== null}>
      <div class="draft">
        <p aria-live={turn.legal.value ? "polite" : "off"} aria-atomic="true">
          <DraftWords session={session} turn={turn} />
        </p>
        {drafting && (
          <button type="button" class="button quiet" onClick={() => turn.draft.clear()}>
            {t("table.clear")}
          </button>
        )}
        {session.game.value.hints && (
          <button
            type="button"
            class="button quiet"
            disabled={!turn.legal.value}
            aria-expanded={turn.hint.value !== null}
            onClick={() => turn.toggleHint()}
          >
            <Icon name="bulb" />
            {t("table.hint")}
          </button>
        )}
      </div>
      <fieldset class="faces" aria-label={t("table.face")}>
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            class="pick"
            aria-label={t("terms.face", { face })}
            aria-pressed={turn.draft.face.value === face}
            disabled={!turn.draft.canCall(face)}
            onClick={() => turn.draft.toggleFace(face)}
          >
            <Die face={face} />
          </button>
        ))}
      </fieldset>
      <Quantities session={session} turn={turn} />
      <div class="actions">
        <Actions session={session} turn={turn} />
      </div>
    </div>
  );
}
