import { useEffect, useRef, useState } from "preact/hooks";
import { queryOf } from "../api/http";
import { t } from "../i18n";
import { useAction, useLoad } from "../lib/async";
import { recall, remember } from "../lib/place";
import { ErrorNote, Pending } from "./Status";

interface Page<Row> {
  results: Row[];
  next: string | null;
}

/**
 * The rows of a paged list so far (undefined until the first page), and a `footer` that shows
 * loading, failure or the button for more. Attach `list` to the element that holds the rows.
 * The list starts again when `key` changes. Back brings as many rows as were shown.
 */
export function usePages<Row, List extends HTMLElement>(
  load: (next: Record<string, string>) => Promise<Page<Row>>,
  key = "",
) {
  async function extend({ results, next }: Page<Row>): Promise<Page<Row>> {
    const added = await load(queryOf(next ?? ""));
    return { results: [...results, ...added.results], next: added.next };
  }
  const first = useLoad(async () => {
    const wanted = recall<number>("rows") ?? 0;
    let page = await load({});
    while (page.next && page.results.length < wanted) page = await extend(page);
    return { key, ...page };
  }, [key]);
  const [grown, setGrown] = useState<{ from: unknown; page: Page<Row>; firstNew: number }>();
  const { run, busy, error } = useAction();
  const list = useRef<List>(null);
  const from = first.data?.key === key ? first.data : undefined;
  const page = from && grown?.from === from ? grown.page : from;
  useEffect(() => {
    if (!grown || grown.from !== from) return;
    remember("rows", grown.page.results.length);
    // The keyboard carries on from the first new row, since the button moves or goes.
    list.current?.children[grown.firstNew]?.querySelector("a")?.focus();
  }, [grown]);

  async function more(shown: Page<Row>): Promise<void> {
    setGrown({ from, page: await extend(shown), firstNew: shown.results.length });
  }
  const footer = page ? (
    page.next && (
      <>
        <ErrorNote error={error} />
        <button
          type="button"
          class="button more"
          aria-busy={busy}
          onClick={() => run(() => more(page))}
        >
          {t("common.more")}
        </button>
      </>
    )
  ) : (
    <Pending {...first} />
  );
  return { rows: page?.results, list, footer };
}
