import { batch, computed, signal } from "@preact/signals";
import { api } from "../api/client";
import type { Hand, Hint } from "../api/types";
import { complain, type Session } from "./session";

/** What is private to the player whose turn it is: their dice, their draft and their hint. */
export class Turn {
  readonly face = signal<number | null>(null);
  /** As typed, so it may not be a number. */
  readonly typed = signal("");
  readonly hint = signal<Hint | null>(null);
  private readonly uncovered = signal<number[] | null>(null);
  /** Counts the times private things were put away, so that a late answer is not shown. */
  private epoch = 0;
  private quantityChosen = false;

  private readonly shared = computed(() => this.game.mode === "pass_and_play");

  readonly hand = computed(() => (this.shared.value ? this.uncovered.value : this.game.hand));

  /** On a shared device, whether the next player has yet to ask for their dice. */
  readonly covered = computed(
    () => this.shared.value && this.game.legal !== null && this.uncovered.value === null,
  );

  readonly legal = computed(() => (this.covered.value ? null : this.game.legal));

  readonly quantity = computed(() => {
    const digits = this.typed.value.normalize("NFKC").trim();
    return /^\d+$/.test(digits) ? Number(digits) : null;
  });

  /** The lowest quantity for the chosen face, or for any face until one is chosen. */
  readonly lowest = computed(() => {
    const minimums = this.legal.value?.min_quantity ?? {};
    return minimums[this.face.value ?? ""] ?? Math.min(...Object.values(minimums));
  });

  readonly isLegal = computed(() => {
    const [legal, quantity] = [this.legal.value, this.quantity.value];
    if (!legal || this.face.value === null || quantity === null) return false;
    return quantity >= this.lowest.value && quantity <= legal.max_quantity;
  });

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
    const cover = () => this.cover();
    document.addEventListener("visibilitychange", cover);
    addEventListener("pagehide", cover);
    return () => {
      stop();
      document.removeEventListener("visibilitychange", cover);
      removeEventListener("pagehide", cover);
    };
  }

  cover(): void {
    if (this.shared.value) this.reset();
  }

  uncover(): Promise<void> {
    return this.fetch<Hand>("hand", ({ hand }) => {
      this.uncovered.value = hand;
    });
  }

  async toggleHint(): Promise<void> {
    if (this.hint.value) {
      this.hint.value = null;
      return;
    }
    await this.fetch<Hint>("hint", (hint) => {
      this.hint.value = hint;
    });
  }

  canCall(face: number): boolean {
    return this.legal.value?.min_quantity[face] !== undefined;
  }

  chooseFace(face: number): void {
    if (!this.canCall(face)) return;
    batch(() => {
      this.face.value = face;
      if (!this.quantityChosen || !this.isLegal.value) {
        this.typed.value = String(this.lowest.value);
        this.quantityChosen = false;
      }
    });
  }

  toggleFace(face: number): void {
    if (face === this.face.value) this.clear();
    else this.chooseFace(face);
  }

  setQuantity(quantity: number | string): void {
    this.quantityChosen = true;
    this.typed.value = String(quantity);
  }

  stepQuantity(step: 1 | -1): void {
    const [legal, lowest] = [this.legal.value, this.lowest.value];
    if (!legal || lowest > legal.max_quantity) return;
    const wanted = this.quantity.value === null ? lowest : this.quantity.value + step;
    this.setQuantity(Math.min(legal.max_quantity, Math.max(lowest, wanted)));
  }

  clear(): void {
    this.quantityChosen = false;
    batch(() => {
      this.face.value = null;
      this.typed.value = "";
    });
  }

  call(): void {
    if (this.isLegal.value)
      this.commit("call", { quantity: this.quantity.value, face: this.face.value });
  }

  judge(move: "challenge" | "exact"): void {
    if (this.legal.value?.[move]) this.commit(move, {});
  }

  private commit(move: string, body: object): void {
    if (this.session.busy.value) return;
    this.session.move(move, body);
    this.cover();
  }

  private reset(): void {
    this.epoch++;
    batch(() => {
      this.clear();
      this.hint.value = null;
      this.uncovered.value = null;
    });
  }

  private async fetch<T>(what: string, show: (answer: T) => void): Promise<void> {
    const { epoch, session } = this;
    try {
      const answer = await api<T>(
        "GET",
        `${session.path}/${what}?expected_version=${this.game.version}`,
      );
      if (epoch === this.epoch) show(answer);
    } catch (error) {
      if (epoch === this.epoch) complain(error);
    }
  }
}
