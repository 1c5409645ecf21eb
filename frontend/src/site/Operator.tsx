import { dataOf, publicApi } from "../api/http";
import { t } from "../i18n";
import { useLoad } from "../lib/async";
import { ErrorNote } from "../ui/Status";

/** Sections of the privacy page: whichever details the operator has given. */
export function Operator() {
  const { data, error, reload } = useLoad(() => dataOf(publicApi.GET("/operator")), []);
  if (!data) return <ErrorNote error={error} retry={reload} />;
  const sections = [
    [t("site.operator"), [data.name, data.contact].filter(Boolean).join("\n")],
    [t("site.terms"), data.terms],
  ];
  return (
    <>
      {sections.map(
        ([title, text]) =>
          text && (
            <section key={title}>
              <h2>{title}</h2>
              <p class="operators-text" dir="auto">
                {text}
              </p>
            </section>
          ),
      )}
    </>
  );
}
