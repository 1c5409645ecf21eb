/** Resolve after `ms`, or as soon as `interrupt` aborts. */
export function sleep(ms: number, interrupt?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      interrupt?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, interrupt?.aborted ? 0 : ms);
    interrupt?.addEventListener("abort", wake);
  });
}
