/** A failure that only loading the page again can mend. */
export function Fault({ message, reload }: { message: string; reload: string }) {
  return (
    <div class="page narrow">
      <div class="notice danger" role="alert">
        <p>{message}</p>
        <button type="button" class="button" onClick={() => location.reload()}>
          {reload}
        </button>
      </div>
    </div>
  );
}
