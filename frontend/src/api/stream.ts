import { createParser } from "eventsource-parser";
import { dataOf } from "./http";

// The server sends a heartbeat at least every 15 s; a longer silence is a dead connection.
const SILENCE_MS = 25_000;
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 5000;

/**
 * Read Server-Sent Events from a fetch, since EventSource cannot send a token in a header.
 * `attempt` must be able to abort that fetch.
 */
export async function readStream<Data>(
  answer: Promise<{ data?: Response["body"] }>,
  attempt: AbortController,
  onData: (data: Data) => void,
): Promise<void> {
  const parser = createParser({ onEvent: ({ data }) => onData(JSON.parse(data)) });
  let watchdog = setTimeout(() => attempt.abort(), SILENCE_MS);
  try {
    const reader = (await dataOf(answer))?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => attempt.abort(), SILENCE_MS);
      parser.feed(chunk.value);
    }
  } finally {
    clearTimeout(watchdog);
  }
}

/** How long to wait after so many failures in a row. It varies, so that clients spread out. */
export const retryDelay = (failures: number) =>
  Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + Math.random() / 2);
