import { batch, computed, signal } from "@preact/signals";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Hint } from "../api/types";
import { complain } from "../ui/Toast";
import { Draft } from "./draft";
import type { Session } from "./session";

/** What is private to the player whose turn it is: their dice, their draft and their hint. */
export class Turn {
  readonly hint = signal<Hint | null>(null);
  /** Why the last key did nothing. It stands until the player drafts something. */
  readonly objection = signal("");
  private readonly uncovered = signal<number[] | null>(null);
  /** Counts the times private things were put away, so that a late answer is not shown. */
  private epoch = 0;

  private readonly shared = computed(() => this.game.mode === "pass_and_play");

  readonly hand = computed(() => (this.shared.value ? this.uncovered.value : this.game.hand));

  /** On a shared device, whether the next player has yet to ask for their dice. */
  readonly covered = computed(
    () => this.shared.value && this.game.legal !== null && this.uncovered.value === null,
  );

  readonly legal = computed(() => (this.covered.value ? null : this.game.legal));

  readonly draft = new Draft(
    this.legal,
    computed(() => Boolean(this.game.round?.calls.at(-1)?.pure)),
  );

  constructor(private readonly session: Session) {}

  private get game() {
    return this.session.game.value;
  }

  /** Put everything away whenever the turn passes, until the returned function is called. */
  watch(): () => void {
    const position = computed(() => {
      const { round, phase, paused } = this.game;
      return [round?.number, round?.calls.length, phase, this.shared.value && paused].join();
    });
    const stop = position.subscribe(() => this.reset());
    const stopObjecting = this.draft.typed.subscribe(() => {
      this.objection.value = "";
    });
    const cover = () => this.cover();
    document.addEventListener("visibilitychange", cover);
    addEventListener("pagehide", cover);
    return () => {
      stop();
      stopObjecting();
      document.removeEventListener("visibilitychange", cover);
      removeEventListener("pagehide", cover);
    };
  }

  cover(): void {
    if (this.shared.value) this.reset();
  }

  uncover(): Promise<void> {
    return this.showUnlessLate(
      dataOf(api.GET("/games/{id}/hand", this.aboutThisTurn)),
      ({ hand }) => {
        this.uncovered.value = hand;
      },
    );
  }

  async toggleHint(): Promise<void> {
    if (this.hint.value) {
      this.hint.value = null;
      return;
    }
    await this.showUnlessLate(dataOf(api.GET("/games/{id}/hint", this.aboutThisTurn)), (hint) => {
      this.hint.value = hint;
    });
  }

  /** Say why a key did nothing. The draft goes, or Enter would call what is no longer shown. */
  object(why: string): void {
    this.draft.clear();
    this.objection.value = why;
  }

  call(): void {
    const { call } = this.draft;
    if (call) this.commit(() => this.session.call(call));
  }

  judge(move: "challenge" | "exact"): void {
    if (this.legal.value?.[move]) this.commit(() => this.session.move(move));
  }

  private commit(move: () => void): void {
    if (this.session.busy.value) return;
    move();
    this.cover();
  }

  private reset(): void {
    this.epoch++;
    batch(() => {
      this.draft.clear();
      this.hint.value = null;
      this.objection.value = "";
      this.uncovered.value = null;
    });
  }

  private get aboutThisTurn() {
    const { id, version } = this.game;
    return { params: { path: { id }, query: { expected_version: version } } };
  }

  private async showUnlessLate<T>(request: Promise<T>, show: (answer: T) => void): Promise<void> {
    const { epoch } = this;
    try {
      const answer = await request;
      if (epoch === this.epoch) show(answer);
    } catch (error) {
      if (epoch === this.epoch) complain(error);
    }
  }
}
