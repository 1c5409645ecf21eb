import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Game } from "../api/types";

/** The call that a player is putting together, held to the moves that the server allows. */
export class Draft {
  readonly face = signal<number | null>(null);
  /** As typed, so it may not be a number. */
  readonly typed = signal("");
  /** A call is of the standing call's kind, pure or not, until the player switches it. */
  private readonly switched = signal(false);
  private quantityChosen = false;

  readonly quantity = computed(() => {
    const digits = this.typed.value.normalize("NFKC").trim();
    return /^\d+$/.test(digits) ? Number(digits) : null;
  });

  /** Whether the chosen face, or any face until one is chosen, can be called pure or not alike. */
  readonly canSwitchPure = computed(() =>
    [true, false].every((pure) => this.lowestAs(pure) < Infinity),
  );

  /** The player's choice, unless only one kind of call is left, as it always is for ones. */
  readonly pure = computed(() =>
    this.canSwitchPure.value
      ? this.switched.value !== this.facingPure.value
      : this.lowestAs(true) < Infinity,
  );

  /** Whether it leaves a pure call for an ordinary one, which doubles the quantity. */
  readonly fei = computed(() => this.facingPure.value && !this.pure.value);

  readonly lowest = computed(() => this.lowestAs(this.pure.value));

  readonly isLegal = computed(() => {
    const [legal, quantity] = [this.legal.value, this.quantity.value];
    if (!legal || this.face.value === null || quantity === null) return false;
    return quantity >= this.lowest.value && quantity <= legal.max_quantity;
  });

  constructor(
    private readonly legal: ReadonlySignal<Game["legal"]>,
    private readonly facingPure: ReadonlySignal<boolean>,
  ) {}

  /** The drafted call, or null while it is incomplete or not allowed. */
  get call(): { quantity: number; face: number; pure?: true } | null {
    const [quantity, face] = [this.quantity.value, this.face.value];
    if (!this.isLegal.value || !quantity || !face) return null;
    return { quantity, face, ...(this.pure.value && { pure: true }) };
  }

  canCall(face: number): boolean {
    return [true, false].some((pure) => this.lowestAs(pure, face) < Infinity);
  }

  chooseFace(face: number): void {
    if (!this.canCall(face)) return;
    batch(() => {
      this.face.value = face;
      this.fitQuantity();
    });
  }

  toggleFace(face: number): void {
    if (face === this.face.value) this.clear();
    else this.chooseFace(face);
  }

  togglePure(): void {
    if (!this.canSwitchPure.value) return;
    batch(() => {
      this.switched.value = !this.switched.value;
      if (this.face.value !== null) this.fitQuantity();
    });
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
      this.switched.value = false;
    });
  }

  /** The lowest quantity of one kind of call, for a face or for any. Infinity if there is none. */
  private lowestAs(pure: boolean, face = this.face.value): number {
    const minimums = this.legal.value?.[pure ? "min_pure_quantity" : "min_quantity"] ?? {};
    return face === null ? Math.min(...Object.values(minimums)) : (minimums[face] ?? Infinity);
  }

  /** Keep a quantity that the player chose while it is legal; otherwise take the lowest. */
  private fitQuantity(): void {
    if (this.quantityChosen && this.isLegal.value) return;
    this.typed.value = String(this.lowest.value);
    this.quantityChosen = false;
  }
}
