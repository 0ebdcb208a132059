// Turns a card's shares and factors into the percentages that its text gives.

/** To one decimal place. */
export function percentOf(share: number): number {
  return Math.round(share * 1000) / 10;
}

/** How far a factor is from 1, either way. */
export function changeOf(factor: number): number {
  return percentOf(Math.abs(factor - 1));
}
