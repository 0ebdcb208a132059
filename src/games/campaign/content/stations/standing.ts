// How a station thinks of the pilot, and what that is worth.

export interface Standing {
  id: 'stranger' | 'regular' | 'trusted' | 'friend' | 'family';
  /** The favour that it takes. */
  favour: number;
  /** The share taken off guns, modules, ships, supplies and the local ware. Scrap pays half, so it must stay under that. */
  discount: number;
  /** The market's margin on either side of a price. While it is not negative, no buying and selling in one place can pay. */
  spread: number;
  /** The highest level of the local ware that is for sale. */
  wareLevel: number;
}

export const STANDINGS: readonly [Standing, ...Standing[]] = [
  { id: 'stranger', favour: 0, discount: 0, spread: 0.06, wareLevel: 1 },
  { id: 'regular', favour: 3, discount: 0.03, spread: 0.05, wareLevel: 1 },
  { id: 'trusted', favour: 9, discount: 0.06, spread: 0.04, wareLevel: 2 },
  { id: 'friend', favour: 16, discount: 0.1, spread: 0.03, wareLevel: 3 },
  { id: 'family', favour: 26, discount: 0.15, spread: 0.02, wareLevel: 3 },
];

export const FAVOUR_REWARDS = { chapter: 3, contract: 1, client: 2 };

export function standingAt(favour: number): Standing {
  return STANDINGS.findLast((standing) => standing.favour <= favour) ?? STANDINGS[0];
}
