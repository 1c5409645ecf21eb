import { percent } from "../lib/percent";
import "./probe.css";

interface Props {
  label: string;
  /** The point being read, from 0 to `last`. */
  index: number;
  last: number;
  /** That point, for a screen reader. */
  spoken: string;
  onChange: (index: number) => void;
}

/** Lies over a graph, and reads its points by mouse, touch, keyboard or screen reader. */
export function Probe({ label, index, last, spoken, onChange }: Props) {
  return (
    <>
      <span class="probe-line" style={{ left: percent(index / last) }} />
      <input
        type="range"
        class="overlay-slider"
        min={0}
        max={last}
        value={index}
        aria-label={label}
        aria-valuetext={spoken}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        onMouseMove={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          onChange(Math.max(0, Math.min(last, Math.round(((clientX - left) / width) * last))));
        }}
      />
    </>
  );
}
