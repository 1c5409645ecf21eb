import { batch, computed, type Signal, signal } from "@preact/signals";
import { api, user } from "../api/client";
import { hasCode } from "../api/errors";
import { dataOf } from "../api/http";
import type { Frame, Game, SetupChange } from "../api/types";
import { postWithSeed, witness, witnessed } from "../fairness/witness";
import { hear } from "../talk/hearing";
import { complain } from "../ui/Toast";
import { pausedInAbsence, waitInAbsence } from "./absence";
import { announcer } from "./announce";
import { type Connection, follow } from "./connection";
import type { Draft } from "./draft";
import { freeQuickSeatAtExit } from "./quickSeat";
import { playCues } from "./sound";

const STALE_RETRIES = 5;

export type RollOff = (number | null)[][];

type Command = (expectedVersion: number) => Promise<Game | null>;

/** One open game: its latest view, kept live, and the commands that change it. */
export class Session {
  readonly game: Signal<Game>;
  readonly connection = signal<Connection>("connecting");
  readonly rollOff = signal<RollOff>([]);
  readonly announcement = signal("");
  private readonly pending = signal(0);
  readonly busy = computed(() => this.pending.value > 0);
  private readonly seatedAs = signal<string | null>(null);
  /** The reader held a seat here under a login that has ended. */
  readonly loggedOut = computed(() => ![null, user.value?.id].includes(this.seatedAs.value));
  readonly away = computed(() => {
    const { seats, my_seats, status } = this.game.value;
    return status === "playing" && my_seats.some((seat) => seats[seat]?.away);
  });
  private announce: (frame: Frame) => string;
  /** Events up to this version were there when the table opened, and so are no news. */
  private openedAt: number;
  private clockOffset = 0;
  private queue = Promise.resolve();

  constructor(game: Game) {
    this.game = signal(game);
    this.announce = announcer(game);
    this.openedAt = game.version;
    this.accept(game);
  }

  /** Follow the game until the returned function is called. */
  open(): () => void {
    const { id, version, round } = this.game.value;
    this.sendSeed();
    const stopWaiting = waitInAbsence(this);
    const stopFreeing = freeQuickSeatAtExit(this);
    // Only events tell of the roll-off, which is shown during the first round.
    const stopFollowing = follow(id, round?.number === 1 ? 0 : version, {
      onFrame: (frame) => this.receive(frame),
      onConnection: (state) => {
        const returned = state === "live" && this.connection.value !== "live";
        this.connection.value = state;
        if (returned && this.away.value && !document.hidden) this.request("join");
      },
    });
    return () => {
      stopFollowing();
      stopWaiting();
      stopFreeing();
    };
  }

  /** Milliseconds until a time on the server's clock. */
  until(time: string): number {
    return Date.parse(time) - (Date.now() + this.clockOffset);
  }

  call(call: NonNullable<Draft["call"]>): void {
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
    if (action === "pause") pausedInAbsence.set(this.game.value.id, false);
    this.insist((version) => this.post(action, version)).catch(complain);
  }

  /** Pause until the returned function is called. A game that is paused already stays so. */
  hold(): () => void {
    let held = false;
    pausedInAbsence.set(this.game.value.id, false);
    this.insist(async (version) => {
      held = !this.game.value.paused;
      return held ? this.post("pause", version) : null;
    }).catch(complain);
    return () => {
      this.insist(async (version) =>
        held && this.game.value.paused === "player" ? this.post("resume", version) : null,
      ).catch(complain);
    };
  }

  /** Fetch the view again, for a change that is no event, such as a new name. */
  refresh(): void {
    this.run(() => dataOf(api.GET("/games/{id}", { params: this.params }))).catch(complain);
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

  sit(): Promise<void> {
    return this.run(() => postWithSeed(this.game.value, "join"));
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

  private accept(game: Game | null): void {
    if (!game || game.version < this.game.peek().version) return;
    witness(game);
    this.clockOffset = Date.parse(game.now) - Date.now();
    batch(() => {
      this.game.value = game;
      const own = game.seats[game.my_seats[0] ?? -1];
      if (own) this.seatedAs.value = own.user;
    });
  }

  private receive(frame: Frame): void {
    if (frame.reset) this.startOver(frame.game);
    const attempts = frame.events.flatMap(({ type, data }) =>
      type === "opener_rolled" ? [data.rolls] : [],
    );
    const news = {
      ...frame,
      events: frame.events.filter(({ version }) => version > this.openedAt),
    };
    batch(() => {
      if (attempts.length) this.rollOff.value = [...this.rollOff.value, ...attempts];
      this.accept(frame.game);
      this.announcement.value = this.announce(news) || this.announcement.value;
    });
    playCues(news);
    hear(frame); // The CPUs greet a table before its page has opened.
  }

  /** The server went back to a backup, so what this page had seen may never have happened. */
  private startOver(game: Game): void {
    this.announce = announcer(game);
    this.openedAt = game.version;
    batch(() => {
      this.game.value = game;
      this.rollOff.value = [];
    });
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
  protected play(command: Command): Promise<void> | null {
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
  private run(command: () => Promise<Game | null>): Promise<void> {
    this.pending.value++;
    const outcome = this.queue
      .then(async () => this.accept(await command()))
      .finally(() => this.pending.value--);
    this.queue = outcome.catch(() => {});
    return outcome;
  }
}
