import { t } from "../i18n";

/** A name, with a bot's label in front, where no long name can push it out of sight. */
export const labelled = (name: string, bot: boolean | undefined) =>
  bot ? t("bots.named", { name }) : name;
