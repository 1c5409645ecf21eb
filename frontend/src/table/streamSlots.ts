import { openChannel } from "../lib/channel";
import { randomToken } from "../lib/random";

// HTTP/1.1 gives a browser six connections to a host, shared by all its tabs. Only the tabs used
// last keep a stream, so that requests always find a free connection; the others poll.
const STREAMS_PER_BROWSER = 3;

interface Claim {
  tab: string;
  released?: true;
}

/** Claim a stream for this tab. `onChange` runs when `held()` changes. */
export function claimStreamSlot(onChange: () => void) {
  const tab = randomToken();
  const newerTabs = new Set<string>();
  const channel = openChannel("streams");
  const held = () => newerTabs.size < STREAMS_PER_BROWSER;

  function update(change: () => void): void {
    const before = held();
    change();
    if (held() !== before) onChange();
  }

  channel?.addEventListener("message", ({ data }: MessageEvent<Claim>) =>
    update(() => (data.released ? newerTabs.delete(data.tab) : newerTabs.add(data.tab))),
  );
  channel?.postMessage({ tab });

  return {
    held,
    renew(): void {
      channel?.postMessage({ tab });
      update(() => newerTabs.clear());
    },
    release(): void {
      channel?.postMessage({ tab, released: true });
    },
    close: () => channel?.close(),
  };
}
