import { t } from "../i18n";
import { Field } from "../ui/Form";

/** What a new tournament and a season's next night both ask. */
export function PlanFields({ name = "" }: { name?: string }) {
  return (
    <>
      <Field
        label={t("tournament.name")}
        name="title"
        defaultValue={name}
        autocomplete="off"
        pattern=".*\S.*"
        required
      />
      <div>
        <Field label={t("tournament.startTime")} name="start" type="datetime-local" />
        <p class="note">{t("tournament.startTimeNote")}</p>
      </div>
    </>
  );
}

/** The time was typed in the device's own zone. */
export const planOf = (field: (name: string) => string) => ({
  name: field("title"),
  starts_at: field("start") ? new Date(field("start")).toISOString() : null,
});
