// What a card, a ship's rule or a rung does to a run's stats.

/** Stats that are multiplied. */
export type StatFactor =
  // The ship's own guns.
  | 'damage'
  | 'fireRate'
  | 'range'
  // The shots and blasts of cards.
  | 'cardDamage'
  | 'cardRate'
  | 'cardReach'
  | 'hull'
  | 'shield'
  | 'speed'
  | 'magnet'
  | 'pulseDamage'
  | 'pulseReach'
  | 'pulsePush'
  | 'harm'
  | 'score'
  | 'salvage'
  | 'prices'
  /** How fast salvage fills the bar. */
  | 'barRate'
  /** How many swarmers the crowd keeps about the ship. */
  | 'crowd';

/** Stats that are added to. */
export type StatBonus = 'hops' | 'homing' | 'armour' | 'elites' | 'crashProof' | 'handSize';

export interface Modifiers {
  times?: Partial<Record<StatFactor, number>>;
  plus?: Partial<Record<StatBonus, number>>;
}
