import { t } from "../i18n";
import type { Problem } from "./types";

/** The server refused a request; `problem.detail` says why, in the reader's language. */
export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** No usable answer came, so a write may or may not have happened. */
export class Unreachable extends Error {}

export const hasCode = (error: unknown, ...codes: Problem["code"][]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.problem.code);

export function describeError(error: unknown): string {
  if (!(error instanceof ApiError)) {
    return error instanceof Unreachable ? t("common.offline") : t("common.serverFault");
  }
  const { code, errors, detail } = error.problem;
  // The server's sentence names versions, which mean nothing to a player.
  if (code === "stale_version") return t("common.tooLate");
  return (
    Object.values(errors ?? {})
      .flat()
      .join(" ") || detail
  );
}
