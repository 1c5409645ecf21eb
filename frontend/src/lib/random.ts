/** 128 random bits in hex. `crypto.randomUUID` is missing on plain HTTP; this is not. */
export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
