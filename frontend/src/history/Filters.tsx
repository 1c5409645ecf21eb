import { useState } from "preact/hooks";
import type { GameFilters } from "../api/types";
import { idsUnder, t } from "../i18n";
import { navigate, query } from "../lib/router";
import { Choice, Field } from "../ui/Form";
import { Icon } from "../ui/Icon";

const DAY = /^[1-9]\d{3}-\d\d-\d\d$/;
const MENUS = ["mode", "preset", "status"] as const;
const DAYS = { since: "T00:00:00.000", until: "T23:59:59.999" };

/** The values of each filter, with their names. */
function choices(): Record<(typeof MENUS)[number] | "result", Record<string, string>> {
  const named = <Value extends string>(values: Value[], name: (value: Value) => string) =>
    Object.fromEntries(values.map((value) => [value, name(value)]));
  return {
    result: named(idsUnder("history.results"), (result) => t(`history.results.${result}`)),
    mode: named(idsUnder("terms.modes"), (mode) => t(`terms.modes.${mode}`)),
    preset: named(idsUnder("terms.presets"), (preset) => t(`terms.presets.${preset}`)),
    status: named(idsUnder("history.statuses"), (status) => t(`history.statuses.${status}`)),
  };
}

/** The address's filters as the API takes them: days are the reader's, and nonsense is dropped. */
export function chosenFilters(): GameFilters {
  const filters: Record<string, string> = {};
  for (const [name, options] of Object.entries(choices())) {
    const value = query.value.get(name) ?? "";
    if (Object.hasOwn(options, value)) filters[name] = value;
  }
  for (const [name, time] of Object.entries(DAYS)) {
    const day = query.value.get(name) ?? "";
    const moment = DAY.test(day) && new Date(day + time).toJSON();
    if (moment) filters[name] = moment;
  }
  return filters;
}

function choose(name: string, value: string): void {
  const next = new URLSearchParams(query.value);
  if (value) next.set(name, value);
  else next.delete(name);
  navigate(`/history?${next}`.replace(/\?$/, ""), { replace: true });
}

export function Filters() {
  const chosen = chosenFilters();
  const further = Object.keys(chosen).filter((name) => name !== "result").length;
  const [open, setOpen] = useState(further > 0);
  const options = choices();
  return (
    <div class="filters">
      <Choice
        legend={t("history.filters.result")}
        options={["", ...Object.keys(options.result)]}
        value={chosen.result ?? ""}
        label={(result) => options.result[result] ?? t("history.all")}
        onChange={(result) => choose("result", result)}
      />
      <button type="button" class="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="settings" />
        {t("history.moreFilters")}
        {further > 0 && <span class="badge warn">{further}</span>}
      </button>
      {open && (
        <div class="filters-more">
          {MENUS.map((name) => (
            <label key={name} class="field">
              <span>{t(`history.filters.${name}`)}</span>
              <select
                value={chosen[name] ?? ""}
                onChange={(event) => choose(name, event.currentTarget.value)}
              >
                <option value="">{t("history.all")}</option>
                {Object.entries(options[name]).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          ))}
          {(["since", "until"] as const).map((name) => (
            <Field
              key={name}
              type="date"
              label={t(`history.filters.${name}`)}
              max="9999-12-31"
              value={query.value.get(name) ?? ""}
              onChange={(event) => choose(name, event.currentTarget.value)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
