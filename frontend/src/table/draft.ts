import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Game } from "../api/types";

/** The call that a player is putting together, held to the moves that the server allows. */
export class Draft {
  readonly face = signal<number | null>(null);
  /** As typed, so it may not be a number. */
  readonly typed = signal("");
  private quantityChosen = false;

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

  constructor(private readonly legal: ReadonlySignal<Game["legal"]>) {}

  /** The drafted call, or null while it is incomplete or not allowed. */
  get call(): { quantity: number; face: number } | null {
    const [quantity, face] = [this.quantity.value, this.face.value];
    return this.isLegal.value && quantity && face ? { quantity, face } : null;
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
}
