import { type Claim, describeCall } from "../game/calls";
import { t } from "../i18n";
import { formatList } from "../i18n/format";

// Positions on a three-by-three grid, read left to right and top to bottom.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const STAR =
  "m50 21 7.6 17.5 19 1.8-14.3 12.7 4.2 18.6L50 61.9 33.5 71.6 37.7 53 23.4 40.3l19-1.8z";

export type Mark = "match" | "wild" | "miss";

/** How a die stands toward a call's face. */
export function markOf(die: number, face: number, wild: boolean): Mark {
  if (die === face) return "match";
  return wild && die === 1 ? "wild" : "miss";
}

/** A decorative die, as wide as the `--die` custom property. */
export function Die({ face, mark }: { face: number; mark?: Mark | undefined }) {
  return (
    <svg class="die" data-face={face} data-mark={mark} viewBox="0 0 100 100" aria-hidden="true">
      <rect class="die-side" x="2" y="6" width="96" height="93" rx="22" />
      <rect class="die-top" x="2" y="1" width="96" height="92" rx="22" />
      {mark === "wild" ? (
        <path class="die-pip" d={STAR} />
      ) : (
        PIPS[face]?.map((cell) => (
          <circle
            key={cell}
            class="die-pip"
            cx={26 + (cell % 3) * 24}
            cy={24 + Math.floor(cell / 3) * 23}
            r={face === 1 ? 15 : 9}
          />
        ))
      )}
    </svg>
  );
}

interface DiceProps {
  faces: number[];
  /** Mark the dice that count toward this face. */
  toward?: { face: number; wild: boolean } | undefined;
}

/** A hand, which a screen reader hears as one list of faces. */
export function Dice({ faces, toward }: DiceProps) {
  const dice = faces.map((face) => ({
    face,
    mark: toward && markOf(face, toward.face, toward.wild),
  }));
  const spoken = dice.map(({ face, mark }) =>
    mark && mark !== "miss" ? t(`dice.${mark}`, { face }) : face,
  );
  return (
    <span class="dice" role="img" aria-label={formatList(spoken)}>
      {dice.map((die, index) => (
        <Die key={index} {...die} />
      ))}
    </span>
  );
}

/** A call drawn as "3 × ⚃" and spoken as "three fours". */
export function CallMark({ quantity, face, pure }: Claim) {
  return (
    <span class="call-mark" role="img" aria-label={describeCall({ quantity, face, pure })}>
      <b>{quantity}</b>
      <i>×</i>
      <Die face={face} />
      {pure && <small class="pure-mark">{t("terms.pure")}</small>}
    </span>
  );
}

/** A decorative upturned cup in a seat's colour, as wide as `--cup`, with a number on its side. */
export function Cup({ seat, count }: { seat: number; count?: number | undefined }) {
  return (
    <svg class="cup" data-seat={seat} viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="50" cy="90" rx="48" ry="9" opacity=".28" />
      <path fill="currentColor" d="M23 11 11 82c0 14 78 14 78 0L77 11z" />
      <path opacity=".2" d="m66 14 7 76c9-2 16-4 16-8L77 11z" />
      <path fill="#fff" opacity=".16" d="m29 15-9 73 8 2 7-74z" />
      <ellipse fill="currentColor" cx="50" cy="11" rx="27" ry="7" />
      <ellipse fill="#fff" opacity=".24" cx="50" cy="11" rx="27" ry="7" />
      <ellipse opacity=".16" cx="50" cy="11.5" rx="21" ry="4.5" />
      <path class="cup-stitch" d="M22.5 22c10 7 45 7 55 0" />
      <path class="cup-band" d="M11.5 76 10 84c2 14 78 14 80 0l-1.5-8c-6 13-71 13-77 0z" />
      {count !== undefined && (
        <text x="50" y="69">
          {count}
        </text>
      )}
    </svg>
  );
}
