import { t } from "../i18n";
import { PARTS } from "./SeatCard";

function Terms({ terms }: { terms: string[][] }) {
  return (
    <dl class="review-terms">
      {terms.map(([label, meaning]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the labels on a move mean. */
export const MoveTerms = () => (
  <Terms
    terms={[
      [t("review.chance"), t("review.help.chance")],
      [t("review.readChance"), t("review.help.readChance")],
      [t("table.onTable"), t("review.help.onTable")],
      [t("review.hard"), t("review.help.hard")],
      [t("review.risk"), t("review.help.risk")],
    ]}
  />
);

/** What the labels on a seat's card mean. */
export const SeatTerms = () => (
  <Terms
    terms={[
      ...PARTS.map((part) => [t(`review.parts.${part}`), t(`review.help.${part}`)]),
      [t("review.accuracy"), t("review.help.accuracy")],
    ]}
  />
);
