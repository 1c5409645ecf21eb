import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../api/types";
import { seatLabel } from "../game/seats";
import { t } from "../i18n";
import { CallMark } from "../ui/Dice";

export function CallHistory({ game }: { game: Game }) {
  const calls = game.round?.calls ?? [];
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo(list.current.scrollWidth, list.current.scrollHeight);
  }, [calls.length]);
  return (
    <section class="calls">
      <h2>{t("table.calls")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must take the keyboard */}
      <ol ref={list} class="call-list" tabIndex={0} aria-label={t("table.calls")}>
        {calls.map((call, index) => (
          <li key={index} data-seat={call.seat}>
            <bdi class="truncate">{seatLabel(game, call.seat)}</bdi>
            {call.auto && <span class="badge">{t("review.autoShort")}</span>}
            <CallMark {...call} />
          </li>
        ))}
      </ol>
    </section>
  );
}
