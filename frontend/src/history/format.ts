/** "+12", "−3" or "0" */
export function signed(number: number): string {
  const whole = Math.round(number);
  return `${whole > 0 ? "+" : whole < 0 ? "−" : ""}${Math.abs(whole)}`;
}

export const percent = (share: number) => `${share * 100}%`;

export const formatRate = (rate: number | null) =>
  rate === null ? "–" : `${Math.round(rate * 100)}%`;
