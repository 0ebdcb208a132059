/** The numbers by which a state names the bonuses. */
export const BONUS_TYPES = [11, 12, 13, 14, 15, 16, 17, 18] as const;
export type BonusType = (typeof BONUS_TYPES)[number];

export const BONUSES = {
  11: { effect: 'slow', good: true, dropWeight: 11 },
  12: { effect: 'glue', good: true, dropWeight: 10 },
  13: { effect: 'grow', good: true, dropWeight: 17 },
  14: { effect: 'ball', good: true, dropWeight: 32 },
  15: { effect: 'fast', good: false, dropWeight: 12 },
  16: { effect: 'shrink', good: false, dropWeight: 13 },
  17: { effect: 'level', good: true, dropWeight: 1 },
  18: { effect: 'life', good: true, dropWeight: 4 },
} as const satisfies Record<BonusType, unknown>;

export type BonusEffect = (typeof BONUSES)[BonusType]['effect'];
