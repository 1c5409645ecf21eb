import languages from "virtual:languages";
import { language, t } from "../i18n";
import { chooseLanguage } from "../i18n/loading";
import { Icon } from "../ui/Icon";
import { useMenu } from "./useMenu";

export function LanguageMenu() {
  const menu = useMenu();
  return (
    <div class="language-menu">
      <button type="button" class="button quiet" {...menu.button}>
        <Icon name="globe" />
        <span>{t("language.menu")}</span>
      </button>
      {menu.open && (
        <ul aria-label={t("language.menu")}>
          {languages.map(({ tag, name }) => (
            <li key={tag}>
              <button
                type="button"
                class="button quiet"
                lang={tag}
                aria-current={tag === language.value}
                onClick={() => {
                  chooseLanguage(tag);
                  menu.close();
                }}
              >
                {name}
                {tag === language.value && <Icon name="check" />}
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
