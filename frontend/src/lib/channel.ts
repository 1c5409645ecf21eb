/** A channel to this browser's other tabs, where there can be one. */
export function openChannel(name: string): BroadcastChannel | null {
  try {
    return new BroadcastChannel(`liarsdice.${name}`);
  } catch {
    return null; // Firefox refuses it where storage is blocked.
  }
}
