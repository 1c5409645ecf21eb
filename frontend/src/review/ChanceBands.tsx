import type { Standing } from "../api/types";

interface Props {
  timeline: Standing[];
  /** How far across a standing lies, from 0 to 1. */
  placeOf: (standing: Standing) => number;
}

/** The share of the height that the seats before this one take. */
export const chanceBelow = ({ chances }: Standing, seat: number) =>
  chances.slice(0, seat).reduce((sum, chance) => sum + chance, 0);

/** Each seat's winning chance as a band of its colour, the first seat lowest. */
export function ChanceBands({ timeline, placeOf }: Props) {
  const final = timeline.at(-1);
  if (!final) return null;
  const edge = (seat: number) => [
    ...timeline.map((standing) => `${placeOf(standing)},${1 - chanceBelow(standing, seat)}`),
    `1,${1 - chanceBelow(final, seat)}`,
  ];
  return (
    <svg class="chance-bands" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      {final.chances.map((_, seat) => (
        <polygon
          key={seat}
          data-seat={seat}
          points={[...edge(seat + 1), ...edge(seat).reverse()].join(" ")}
        />
      ))}
    </svg>
  );
}
