import { useCallback, useEffect, useRef, useState } from "preact/hooks";

export interface Loaded<T> {
  data: T | undefined;
  error: unknown;
  reload: () => void;
}

/**
 * Load when `inputs` change, and after a failure when the network returns. `data` and `error` are
 * both undefined until the first answer.
 */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [result, setResult] = useState<{ data?: T; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setResult({ data }),
      (error) => wanted && setResult({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, attempt]);
  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  useEffect(() => {
    if (!result.error) return;
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [result.error, reload]);
  return { data: result.data, error: result.error, reload };
}

/** Run one action at a time, so that a double tap does it once, and keep its failure. */
export function useAction() {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  async function run(action: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    } finally {
      running.current = false;
    }
  }
  return { run, busy: state.busy, error: state.error };
}
