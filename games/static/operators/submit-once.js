// A double click would send a form twice, and the browser would drop the first answer,
// which may hold backup codes or a new password that is shown only once.
{
  const QUIET_MS = 10_000; // Not for good: after a download, the form is still on the screen.
  let sentAt = -Infinity;
  addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < QUIET_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
  addEventListener("pagehide", () => (sentAt = -Infinity));
}
