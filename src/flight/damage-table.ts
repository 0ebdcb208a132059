import type { BodyKind, Side } from './state';

/** What a side's fire does to a thing: hurt it, stop on it, or fly through. */
type Effect = 'damage' | 'stop' | 'pass';

/** Where its health shows: over it once it is hit, across the top of the screen, or in the HUD's readouts. */
type Health = 'bar' | 'top' | 'readout';

export type DamageTable = Readonly<Record<BodyKind, Readonly<Record<Side, Effect> & { health: Health }>>>;

/** Law 2. Shots and waves obey it, and the view draws bars by it. A new solid thing gets a row. */
export const DAMAGE_TABLE: DamageTable = {
  player: { player: 'pass', raider: 'damage', health: 'readout' },
  raider: { player: 'damage', raider: 'stop', health: 'bar' },
  flagship: { player: 'damage', raider: 'stop', health: 'top' },
  asteroid: { player: 'damage', raider: 'stop', health: 'bar' },
  ore: { player: 'damage', raider: 'stop', health: 'bar' },
  debris: { player: 'damage', raider: 'damage', health: 'bar' },
};
