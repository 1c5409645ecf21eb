import { t } from "../i18n";

const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const isSlow = (seconds: number | null) => (seconds ?? 0) > 10 * MINUTE;

/** "3 days" or "90 minutes": the length of a slow clock, in the largest unit that divides it. */
export function clockLength(seconds: number): string {
  if (seconds % DAY === 0) return t("slow.days", { count: seconds / DAY });
  if (seconds % HOUR === 0) return t("slow.hours", { count: seconds / HOUR });
  return t("slow.minutes", { count: Math.floor(seconds / MINUTE) });
}

/** "45 s per turn" or "3 days per turn" */
export const describeClock = (seconds: number) =>
  isSlow(seconds)
    ? t("slow.perTurn", { length: clockLength(seconds) })
    : t("lobby.clock", { seconds });

/** "2d", "23h", "40m" or "45s". The larger units round down, so as never to promise too much. */
export function timeLeft(seconds: number): string {
  if (seconds >= 2 * DAY) return t("slow.left.days", { count: Math.floor(seconds / DAY) });
  if (seconds >= 100 * MINUTE) return t("slow.left.hours", { count: Math.floor(seconds / HOUR) });
  if (isSlow(seconds)) return t("slow.left.minutes", { count: Math.floor(seconds / MINUTE) });
  return t("table.seconds", { seconds: Math.ceil(seconds) });
}
