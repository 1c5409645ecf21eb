import { useEffect, useRef, useState } from "preact/hooks";
import { cursorIn } from "../api/http";

import { t } from "../i18n";
import { useAction, useLoad } from "../lib/async";
import { ErrorNote, Pending } from "./Status";

interface Page<Row> {
  results: Row[];
  next: string | null;
}

/**
 * The rows of a paged list so far (undefined until the first page), and a `footer` that shows
 * loading, failure or the button for more. Attach `list` to the element that holds the rows.
 * The list starts again when `key` changes.
 */
export function usePages<Row, List extends HTMLElement>(
  load: (cursor?: string) => Promise<Page<Row>>,
  key = "",
) {
  const first = useLoad(async () => ({ key, ...(await load()) }), [key]);
  const [grown, setGrown] = useState<{ from: unknown; page: Page<Row>; firstNew: number }>();
  const { run, busy, error } = useAction();
  const list = useRef<List>(null);
  const from = first.data?.key === key ? first.data : undefined;
  const page = from && grown?.from === from ? grown.page : from;
  useEffect(() => {
    // The keyboard carries on from the first new row, since the button moves or goes.
    if (grown) list.current?.children[grown.firstNew]?.querySelector("a")?.focus();
  }, [grown]);

  async function more({ results, next }: Page<Row>): Promise<void> {
    if (!next) return;
    const added = await load(cursorIn(next));
    const all = { results: [...results, ...added.results], next: added.next };
    setGrown({ from, page: all, firstNew: results.length });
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
