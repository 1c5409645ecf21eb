import { open } from "./client";
import { Unreachable } from "./http";

const PATIENCE_MS = 120_000;

/** Save an answer of the API as a file. A plain link cannot, because it carries no token. */
export async function download(path: string, fileName: string): Promise<void> {
  const response = await open(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const contents = await response.blob().catch(() => {
    throw new Unreachable();
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = fileName;
  link.click();
  // Safari reads the address only once its "Download?" question is answered.
  setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE_MS);
}
