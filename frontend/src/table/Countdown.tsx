import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { timeLeft } from "../slow/clock";
import type { Session } from "./session";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

interface Props {
  session: Pick<Session, "until">;
  to: string;
  /** With a total in seconds this is a turn clock, drawn with a ring that empties. */
  total?: number | null;
}

export function Countdown({ session, to, total }: Props) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, session.until(to) / 1000);
  const seconds = timeLeft(left);
  if (!total) return <span role="timer">{seconds}</span>;
  return (
    <span
      class="clock"
      role="timer"
      data-urgent={left <= URGENT_SECONDS}
      style={{ "--left": left / total }}
    >
      <span class="sr-only">{t("table.clock")} </span>
      {seconds}
    </span>
  );
}
