import { computed, effect, signal } from "@preact/signals";
import { stored } from "../lib/storage";
import type { Step } from "./steps";

export const SPEEDS = [1, 2, 4];
const MOVE_MS = 1600;
const REVEAL_MS = 3600;
// Safari throws when the address changes more than 100 times in a few seconds, as scrubbing would.
const ADDRESS_DELAY_MS = 350;

const speed = stored("replaySpeed", 1);

/** Where a replay stands, whose eyes it looks through, and whether it moves by itself. */
export class Playback {
  readonly index = signal(0);
  /** The seat whose dice alone are shown, or null for all cups lifted. */
  readonly eyes = signal<number | null>(null);
  readonly playing = signal(false);
  readonly speed = speed;
  readonly step = computed(() => this.steps[this.index.value] as Step);
  readonly last: number;

  constructor(
    readonly steps: Step[],
    readonly seats: number,
  ) {
    this.last = steps.length - 1;
  }

  seek(index: number): void {
    this.playing.value = false;
    this.index.value = Math.max(0, Math.min(this.last, index));
  }

  moveBy(steps: number): void {
    this.seek(this.index.value + steps);
  }

  /** To the start of this round, or of the one before if already there. */
  previousRound(): void {
    this.seek(this.steps.findLastIndex(({ kind }, at) => kind === "deal" && at < this.index.value));
  }

  nextRound(): void {
    const next = this.steps.findIndex(({ kind }, at) => kind === "deal" && at > this.index.value);
    this.seek(next < 0 ? this.last : next);
  }

  toggle(): void {
    if (this.index.value === this.last) this.index.value = 0;
    this.playing.value = !this.playing.value;
  }

  changeSpeed(): void {
    speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + 1] ?? 1;
  }

  /** Whether what this seat held, and so how well it moved, may be shown. */
  knows(seat: number): boolean {
    return this.eyes.value === null || this.eyes.value === seat;
  }

  /** Whether the step at this index may be told. Through one seat's eyes, what is to come may not. */
  tells(index: number): boolean {
    return this.eyes.value === null || index <= this.index.value;
  }

  /** The query that `follow` turns back into this moment. */
  get address(): string {
    const eyes = this.eyes.value === null ? "" : `&seat=${this.eyes.value}`;
    return `?view=replay&at=${this.step.value.version}${eyes}`;
  }

  follow(query: URLSearchParams): void {
    const at = Number(query.get("at"));
    if (!at && !query.has("seat")) return;
    this.seek(this.steps.findLastIndex(({ version }) => version <= at));
    const seat = Number.parseInt(query.get("seat") ?? "", 10);
    this.eyes.value = seat >= 0 && seat < this.seats ? seat : null;
  }

  /** Autoplay, and keep the address in step, until the returned function is called. */
  run(): () => void {
    const opened = this.address;
    const page = location.pathname;
    let moved = false;
    const stopWriting = effect(() => {
      const { address } = this;
      moved ||= address !== opened;
      if (!moved) return;
      const timer = setTimeout(() => {
        if (location.pathname === page) history.replaceState(history.state, "", address);
      }, ADDRESS_DELAY_MS);
      return () => clearTimeout(timer);
    });
    const stopPlaying = effect(() => {
      if (!this.playing.value) return;
      const shown = this.step.value.kind === "reveal" ? REVEAL_MS : MOVE_MS;
      const timer = setTimeout(() => {
        this.index.value += 1;
        if (this.index.value >= this.last) this.seek(this.last);
      }, shown / speed.value);
      return () => clearTimeout(timer);
    });
    return () => {
      stopWriting();
      stopPlaying();
      this.playing.value = false;
    };
  }

  handleKey(key: string): boolean {
    if (/^\d$/.test(key) && Number(key) <= this.seats) {
      this.eyes.value = key === "0" ? null : Number(key) - 1;
      return true;
    }
    const actions: Record<string, () => void> = {
      arrowleft: () => this.moveBy(-1),
      arrowright: () => this.moveBy(1),
      p: () => this.previousRound(),
      n: () => this.nextRound(),
      home: () => this.seek(0),
      end: () => this.seek(this.last),
      " ": () => this.toggle(),
    };
    actions[key]?.();
    return key in actions;
  }
}
