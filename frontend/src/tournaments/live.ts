import { effect, type Signal, signal, untracked } from "@preact/signals";
import { api, streamingApi } from "../api/client";
import { dataOf } from "../api/http";
import { readStream, retryDelay } from "../api/stream";
import type { Tournament } from "../api/types";
import { visible } from "../lib/attention";
import { sleep } from "../lib/sleep";

// The Date header counts whole seconds, so a smaller difference is no sign of a wrong clock.
const CLOCK_TOLERANCE_MS = 2000;

export const isOver = ({ status }: Tournament) => status === "finished" || status === "cancelled";

/** One open tournament: its latest state, kept live, and the commands that change it. */
export class LiveTournament {
  readonly shown: Signal<Tournament>;
  readonly interrupted = signal(false);
  readonly params: { path: { id: string } };
  private clockOffset = 0;

  constructor(opened: Tournament) {
    this.shown = signal(opened);
    this.params = { path: { id: opened.id } };
  }

  /** Follow it until the returned function is called. A hidden tab gives its connection up. */
  open(): () => void {
    return effect(() => {
      if (!visible.value) return;
      const stop = new AbortController();
      untracked(() => this.follow(stop.signal));
      return () => stop.abort();
    });
  }

  /** Milliseconds until a time on the server's clock. */
  until(time: string): number {
    return Date.parse(time) - (Date.now() + this.clockOffset);
  }

  do(action: "join" | "leave" | "start" | "hold" | "resume" | "cancel"): Promise<void> {
    return this.accept(api.POST(`/tournaments/{id}/${action}`, { params: this.params }));
  }

  end(now: boolean): Promise<void> {
    return this.accept(api.POST("/tournaments/{id}/end", { params: this.params, body: { now } }));
  }

  remove(user: string): Promise<void> {
    const request = { params: this.params, body: { user } };
    return this.accept(api.POST("/tournaments/{id}/remove", request));
  }

  private async accept(answer: Promise<{ data?: Tournament }>): Promise<void> {
    const fresh = await dataOf(answer);
    if (fresh.version > this.shown.value.version) this.shown.value = fresh;
  }

  private async follow(stopped: AbortSignal): Promise<void> {
    for (let failures = 0; !stopped.aborted; await sleep(retryDelay(failures++), stopped)) {
      const attempt = new AbortController();
      stopped.addEventListener("abort", () => attempt.abort(), { signal: attempt.signal });
      const answer = streamingApi.GET("/tournaments/{id}/stream", {
        params: { ...this.params, query: { latest: true } },
        parseAs: "stream",
        signal: attempt.signal,
      });
      // A stream's first frame is the truth even if it is older, as after a restored backup.
      let isFirst = true;
      await readStream(answer.then(this.setClock), attempt, (fresh: Tournament) => {
        if (isFirst || fresh.version >= this.shown.value.version) this.shown.value = fresh;
        [isFirst, failures, this.interrupted.value] = [false, 0, false];
      }).catch(() => {});
      attempt.abort();
      if (!stopped.aborted) this.interrupted.value = true;
    }
  }

  private readonly setClock = <Answer extends { response: Response }>(answer: Answer): Answer => {
    const offset = Date.parse(answer.response.headers.get("Date") ?? "") - Date.now();
    this.clockOffset = Math.abs(offset) > CLOCK_TOLERANCE_MS ? offset : 0;
    return answer;
  };
}
