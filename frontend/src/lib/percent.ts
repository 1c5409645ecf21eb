/** A share from 0 to 1 as a CSS length. */
export const percent = (share: number) => `${share * 100}%`;
