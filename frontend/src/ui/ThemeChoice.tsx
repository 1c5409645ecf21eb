import { t } from "../i18n";
import { THEMES, theme } from "../lib/theme";
import { Choice } from "./Form";

export function ThemeChoice() {
  return (
    <Choice
      legend={t("common.theme")}
      options={THEMES}
      value={theme.value}
      label={(option) => t(`common.themes.${option}`)}
      onChange={(option) => {
        theme.value = option;
      }}
    />
  );
}
