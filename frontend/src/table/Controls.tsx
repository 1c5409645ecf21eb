import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalise, terms } from "../i18n/terms";
import { FACES, range } from "../lib/range";
import { seatLabel } from "../lib/seats";
import { Die } from "../ui/Dice";
import { Icon } from "../ui/Icon";
import { MoveButton } from "./MoveButton";
import type { Session } from "./session";
import { tableText } from "./text";
import type { Turn } from "./turn";

interface Props {
  session: Session;
  turn: Turn;
}

function DraftWords({ session, turn }: Props) {
  const t = tableText.value;
  const game = session.game.value;
  const [legal, face, quantity] = [turn.legal.value, turn.face.value, turn.quantity.value];
  if (!legal) return <span class="truncate">{t.turnOf(seatLabel(game, game.turn ?? 0))}</span>;
  if (face === null)
    return <b>{FACES.some((any) => turn.canCall(any)) ? t.pickFace : t.noRaise}</b>;
  return (
    <>
      <small>{t.draft} </small>
      {turn.isLegal.value && quantity ? (
        <b>{capitalise(terms.value.call(quantity, face))}</b>
      ) : (
        <b class="problem">{t.between(turn.lowest.value, legal.max_quantity)}</b>
      )}
    </>
  );
}

function Quantities({ session, turn }: Props) {
  const t = tableText.value;
  const [legal, quantity, lowest] = [turn.legal.value, turn.quantity.value, turn.lowest.value];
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
      ArrowUp: () => turn.stepQuantity(1),
      ArrowDown: () => turn.stepQuantity(-1),
      Enter: () => turn.call(),
      Escape: () => turn.clear(),
    }[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  return (
    <fieldset class="quantities" aria-label={t.quantity} disabled={!offered.length}>
      <div ref={strip} class="quantity-strip" data-idle={!offered.length}>
        {(offered.length ? offered : range(standing, standing + 4)).map((option) => (
          <button
            key={option}
            type="button"
            class="pick"
            tabIndex={option === tabStop ? 0 : -1}
            aria-pressed={option === quantity}
            onClick={() => turn.setQuantity(option)}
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
        aria-label={t.typeQuantity}
        aria-invalid={turn.face.value !== null && !turn.isLegal.value}
        value={turn.typed.value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => turn.setQuantity(event.currentTarget.value)}
        onKeyDown={keyDown}
      />
    </fieldset>
  );
}

function Actions({ session, turn }: Props) {
  const t = tableText.value;
  const busy = session.busy.value;
  const { can_continue, rules } = session.game.value;
  const legal = turn.legal.value;
  if (can_continue) {
    return (
      <MoveButton
        key="continue"
        class="primary"
        busy={busy}
        onPress={() => session.move("continue")}
      >
        {t.continueCpu}
        <Icon name="arrow" />
      </MoveButton>
    );
  }
  return (
    <>
      <MoveButton
        class="primary"
        busy={busy}
        disabled={!turn.isLegal.value}
        onPress={() => turn.call()}
      >
        {t.call}
      </MoveButton>
      <MoveButton
        class="danger"
        busy={busy}
        disabled={!legal?.challenge}
        onPress={() => turn.judge("challenge")}
      >
        {t.challenge}
      </MoveButton>
      {rules.exact !== "off" && (
        <MoveButton
          class="minor"
          busy={busy}
          disabled={!legal?.exact}
          onPress={() => turn.judge("exact")}
        >
          {t.exact}
        </MoveButton>
      )}
    </>
  );
}

/** The draft and the moves. It stays in place, disabled, while others take their turns. */
export function Controls({ session, turn }: Props) {
  const t = tableText.value;
  const drafting = turn.face.value !== null || turn.typed.value !== "";
  return (
    <div class="controls" data-active={turn.legal.value !== null}>
      <div class="draft">
        <p aria-live={turn.legal.value ? "polite" : "off"} aria-atomic="true">
          <DraftWords session={session} turn={turn} />
        </p>
        {drafting && (
          <button type="button" class="button quiet" onClick={() => turn.clear()}>
            {t.clear}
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
            {t.hint}
          </button>
        )}
      </div>
      <fieldset class="faces" aria-label={t.face}>
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            class="pick"
            aria-label={terms.value.face(face)}
            aria-pressed={turn.face.value === face}
            disabled={!turn.canCall(face)}
            onClick={() => turn.toggleFace(face)}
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
