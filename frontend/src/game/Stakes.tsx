// What a seat has to lose, and what a reveal cost it.
import { t } from "../i18n";
import { signed } from "../i18n/format";
import { Icon } from "../ui/Icon";
import { describeLoss, type JudgedReveal } from "./story";

/** Renders nothing in a game without lives. */
export function Lives({ count }: { count: number | null | undefined }) {
  if (!count) return null;
  return (
    <span class="lives" role="img" aria-label={t("terms.lives", { count })}>
      <Icon name="heart" />
      {count}
    </span>
  );
}

export function Change({ reveal, seat }: { reveal: JudgedReveal; seat: number }) {
  const loss = reveal.losses.find((each) => each.seat === seat);
  const change = loss?.lives ? -loss.lives : reveal.changes[seat];
  if (!change) return null;
  return (
    <span class="change" data-gain={change > 0}>
      <span aria-hidden="true">
        {signed(change)}
        {!!loss?.lives && <Icon name="heart" />}
      </span>
      <span class="sr-only">
        {loss ? t("table.lost", { loss: describeLoss(loss) }) : t("table.gainedDie")}
      </span>
      {reveal.out.includes(seat) && ` ${t("table.out")}`}
    </span>
  );
}
