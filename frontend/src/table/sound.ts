import type { Frame } from "../api/types";
import { ownSeat } from "../game/seats";
import { lostRound } from "../game/story";
import { stored } from "../lib/storage";

export const soundOn = stored("sound", false);

let context: AudioContext | undefined;

function envelope(audio: AudioContext, at: number, seconds: number, volume: number): GainNode {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(volume, at + 0.004);
  gain.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  gain.connect(audio.destination);
  return gain;
}

function notes(audio: AudioContext, at: number, pitches: number[], gap = 0.11): void {
  pitches.forEach((frequency, index) => {
    const start = at + index * gap;
    const oscillator = new OscillatorNode(audio, { type: "triangle", frequency });
    oscillator.connect(envelope(audio, start, 0.45, 0.16));
    oscillator.start(start);
    oscillator.stop(start + 0.45);
  });
}

/** A burst of filtered noise: a die against a cup, or a cup against the table. */
function knock(audio: AudioContext, at: number, frequency: number, seconds: number): void {
  const length = Math.ceil(audio.sampleRate * seconds);
  const buffer = new AudioBuffer({ length, sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const body = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 4 });
  noise.connect(body).connect(envelope(audio, at, seconds, 45 / Math.sqrt(frequency)));
  noise.start(at);
}

const CUES = {
  roll(audio: AudioContext, at: number) {
    for (let hit = 0; hit < 11; hit++) {
      knock(audio, at + hit * 0.04 + Math.random() * 0.025, 1500 + Math.random() * 2200, 0.04);
    }
    knock(audio, at + 0.52, 240, 0.16);
  },
  call: (audio: AudioContext, at: number) => knock(audio, at, 900, 0.07),
  turn: (audio: AudioContext, at: number) => notes(audio, at + 0.15, [659, 880]),
  reveal: (audio: AudioContext, at: number) => notes(audio, at, [392, 523, 659], 0.07),
  lose: (audio: AudioContext, at: number) => notes(audio, at, [311, 262, 196], 0.14),
  win: (audio: AudioContext, at: number) => notes(audio, at + 0.4, [523, 659, 784, 1047, 1319]),
};

function play(cue: keyof typeof CUES): void {
  // Before the first tap or key a browser would queue the sounds and then play them all at once.
  if (!soundOn.value || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  context.resume();
  CUES[cue](context, context.currentTime + 0.02);
}

export function toggleSound(): void {
  soundOn.value = !soundOn.value;
  play("roll");
}

/** Sound the latest of these events, and chime if they leave an online player to move. */
export function playCues({ events, outcomes, game }: Frame): void {
  const own = ownSeat(game);
  const last = events.findLast(({ type }) =>
    ["round_started", "call_made", "dice_revealed"].includes(type),
  );
  if (!last) return;
  if (last.type === "dice_revealed") {
    const outcome = outcomes.find(({ round }) => round === last.data.round);
    play(outcome && lostRound(outcome, own) ? "lose" : "reveal");
  } else {
    play(last.type === "call_made" ? "call" : "roll");
  }
  if (game.winner !== null && (own === null || game.result === "won")) play("win");
  if (game.mode === "online" && game.legal) play("turn");
}
