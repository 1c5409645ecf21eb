import { batch, computed, type Signal, signal } from "@preact/signals";
import { api, user } from "../api/client";
import { describeError, hasCode } from "../api/errors";
import { dataOf } from "../api/http";
import type { Call, Frame, Game, SetupChange } from "../api/types";
import { postWithSeed, witness, witnessed } from "../fairness/witness";
import { toast } from "../ui/Toast";
import { announcer } from "./announce";
import { type Connection, follow } from "./connection";
import { playCues } from "./sound";

const STALE_RETRIES = 5;

export type RollOff = (number | null)[][];

type Command = (expectedVersion: number) => Promise<Game>;

export function complain(error: unknown): void {
  toast(describeError(error));
}

/** One open game: its latest view, kept live, and the commands that change it. */
export class Session {
  readonly game: Signal<Game>;
  readonly connection = signal<Connection>("connecting");
  readonly rollOff = signal<RollOff>([]);
  readonly announcement = signal("");
  private readonly pending = signal(0);
  readonly busy = computed(() => this.pending.value > 0);
  private readonly seatedAs = signal<string | null>(null);
  /** Why a reader who held a seat here no longer does. */
  readonly unseated = computed(() => {
    if (this.seatedAs.value === null) return null;
    if (this.seatedAs.value !== user.value?.id) return "loggedOut";
    return this.game.value.my_seats.length ? null : "removed";
  });
  readonly away = computed(() => {
    const { seats, my_seats, status } = this.game.value;
    return status === "playing" && my_seats.some((seat) => seats[seat]?.away);
  });
  private readonly announce: (frame: Frame) => string;
  private clockOffset = 0;
  private queue = Promise.resolve();

  constructor(game: Game) {
    this.game = signal(game);
    this.announce = announcer(game);
    this.accept(game);
  }

  /** Follow the game until the returned function is called. */
  open(): () => void {
    const { id, version, round } = this.game.value;
    this.sendSeed();
    // Only events tell of the roll-off, which is shown during the first round.
    return follow(id, round?.number === 1 ? 0 : version, {
      onFrame: (frame) => this.receive(frame, version),
      onConnection: (state) => {
        const returned = state === "live" && this.connection.value !== "live";
        this.connection.value = state;
        if (returned && this.away.value && !document.hidden) this.request("join");
      },
    });
  }

  /** Milliseconds until a time on the server's clock. */
  until(time: string): number {
    return Date.parse(time) - (Date.now() + this.clockOffset);
  }

  call(call: Pick<Call, "quantity" | "face">): void {
    this.play((expected_version) =>
      dataOf(
        api.POST("/games/{id}/call", { params: this.params, body: { ...call, expected_version } }),
      ),
    )?.catch(complain);
  }

  move(action: "challenge" | "exact" | "continue"): void {
    this.play((version) => this.post(action, version))?.catch((error) => {
      // Whoever pressed Next round as the next round began has what they asked for.
      if (action !== "continue" || !hasCode(error, "stale_version")) complain(error);
    });
  }

  /** A request that makes sense wherever play has got to. */
  request(action: "join" | "pause" | "resume"): void {
    this.insist((version) => this.post(action, version)).catch(complain);
  }

  // These reject on failure, so that the caller can show the cause beside its own control.

  leave(): Promise<void> {
    return this.insist((version) => this.post("leave", version));
  }

  change(fields: SetupChange): Promise<void> {
    return this.insist((expected_version) =>
      dataOf(
        api.PATCH("/games/{id}", { params: this.params, body: { ...fields, expected_version } }),
      ),
    );
  }

  kick(seat: number): Promise<void> {
    return this.run(() =>
      dataOf(
        api.POST("/games/{id}/kick", {
          params: this.params,
          body: { seat, expected_version: this.game.value.version },
        }),
      ),
    );
  }

  start(): Promise<void> {
    return this.run(() => postWithSeed(this.game.value, "start"));
  }

  private get params() {
    return { path: { id: this.game.peek().id } };
  }

  private sendSeed(): void {
    const game = this.game.value;
    if (game.status !== "lobby" || !game.my_seats.length || witnessed.get(game.id)?.seed) return;
    // A game plays without this seed, so a failure is no reason to interrupt the player.
    this.queue = postWithSeed(game, "join").then(
      (seeded) => this.accept(seeded),
      () => {},
    );
  }

  private accept(game: Game): void {
    if (game.version < this.game.peek().version) return;
    witness(game);
    this.clockOffset = Date.parse(game.now) - Date.now();
    batch(() => {
      this.game.value = game;
      const own = game.seats[game.my_seats[0] ?? -1];
      if (own) this.seatedAs.value = own.user;
    });
  }

  private receive(frame: Frame, openedAt: number): void {
    const attempts = frame.events.flatMap(({ type, data }) =>
      type === "opener_rolled" ? [data.rolls] : [],
    );
    const news = { ...frame, events: frame.events.filter(({ version }) => version > openedAt) };
    batch(() => {
      if (attempts.length) this.rollOff.value = [...this.rollOff.value, ...attempts];
      this.accept(frame.game);
      this.announcement.value = this.announce(news) || this.announcement.value;
    });
    playCues(news);
  }

  private post(
    action: "challenge" | "exact" | "continue" | "join" | "pause" | "resume" | "leave",
    expected_version: number,
  ): Promise<Game> {
    return dataOf(
      api.POST(`/games/{id}/${action}`, { params: this.params, body: { expected_version } }),
    );
  }

  /** A move on the position shown. It is dropped if one is under way, or play has moved on. */
  private play(command: Command): Promise<void> | null {
    const { version } = this.game.value;
    return this.busy.value ? null : this.run(() => command(version));
  }

  /** A command that is sent again, at the newer version, if play has moved on. */
  private insist(command: Command): Promise<void> {
    return this.run(async () => {
      let version = this.game.value.version;
      for (let retries = STALE_RETRIES; ; retries--) {
        try {
          return await command(version);
        } catch (error) {
          if (!retries || !hasCode(error, "stale_version")) throw error;
          version = error.problem.version ?? version;
        }
      }
    });
  }

  /** Commands go one at a time, in order. */
  private run(command: () => Promise<Game>): Promise<void> {
    this.pending.value++;
    const outcome = this.queue
      .then(async () => this.accept(await command()))
      .finally(() => this.pending.value--);
    this.queue = outcome.catch(() => {});
    return outcome;
  }
}
