import { useEffect } from "preact/hooks";
import { visible } from "./attention";

/** Keep the screen from sleeping while `wanted`, where the browser allows it. */
export function useAwake(wanted: boolean): void {
  // The browser drops the lock whenever the tab is hidden.
  const isOn = wanted && visible.value;
  useEffect(() => {
    if (!isOn || !("wakeLock" in navigator)) return;
    const lock = navigator.wakeLock.request("screen").catch(() => null);
    return () => void lock.then((held) => held?.release());
  }, [isOn]);
}
