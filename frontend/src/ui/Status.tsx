import { describeError } from "../api/errors";
import { t } from "../i18n";
import { Die } from "./Dice";

export function Loading() {
  return (
    <p class="loading" role="status">
      <Die face={5} />
      {t("common.loading")}
    </p>
  );
}

/** A failure's message, announced at once. Renders nothing without an error. */
export function ErrorNote({ error, retry }: { error: unknown; retry?: () => void }) {
  if (!error) return null;
  return (
    <div class="notice danger" role="alert">
      <p>{describeError(error)}</p>
      {retry && (
        <button type="button" class="button" onClick={retry}>
          {t("common.retry")}
        </button>
      )}
    </div>
  );
}

/** What to show until `useLoad` has data. */
export function Pending({ error, reload }: { error: unknown; reload: () => void }) {
  return error ? <ErrorNote error={error} retry={reload} /> : <Loading />;
}
