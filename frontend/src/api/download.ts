import { ApiError, Unreachable } from "./errors";
import { dataOf } from "./http";

const PATIENCE_MS = 120_000;

/** Save an answer of the API as a file. A plain link cannot, because it carries no token. */
export async function download(
  fileName: string,
  get: (options: { parseAs: "blob"; signal: AbortSignal }) => Promise<{ data?: Blob }>,
): Promise<void> {
  const answer = get({ parseAs: "blob", signal: AbortSignal.timeout(PATIENCE_MS) });
  const contents = await dataOf(answer).catch((error) => {
    throw error instanceof ApiError ? error : new Unreachable();
  });
  saveFile(fileName, contents);
}

export function saveFile(fileName: string, contents: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = fileName;
  link.click();
  // Safari reads the address only once its "Download?" question is answered.
  setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE_MS);
}
