import { t } from "../i18n";

/** What a call claims. Only rules with pure calls have `pure`. */
export interface Claim {
  quantity: number;
  face: number;
  pure?: boolean | null;
}

/** "three fours", or "three fours (pure)" */
export function describeCall({ quantity, face, pure }: Claim): string {
  const call = t("terms.call", { quantity, face });
  return pure ? t("terms.pureCall", { call }) : call;
}

/** The claim of a move that is a call. */
export const claimOf = ({ quantity = 0, face = 0, pure }: Partial<Claim>): Claim => ({
  quantity,
  face,
  pure,
});
