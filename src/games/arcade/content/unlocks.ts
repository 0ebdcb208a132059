// What runs unlock. An achievement is the best that the player has done in any one run.

import { keysOf } from '@/engine/sim/key-schema';
import type { CardName } from './cards';
import type { GunName } from '@/space/content/guns';
import type { ShipName } from '@/space/content/ships';

export const ACHIEVEMENTS = ['worlds', 'streak', 'chain', 'nearMisses', 'perfect', 'overload'] as const;
export type Achievement = (typeof ACHIEVEMENTS)[number];
export type Achievements = Partial<Record<Achievement, number>>;

export type Unlock = { achievement: Achievement; goal: number } & ({ ship: ShipName } | { card: CardName });

export const UNLOCKS: readonly Unlock[] = [
  { card: 'volley', achievement: 'worlds', goal: 1 },
  { ship: 'courier', achievement: 'worlds', goal: 2 },
  { card: 'secondWind', achievement: 'worlds', goal: 3 },
  { ship: 'prospector', achievement: 'worlds', goal: 4 },
  { card: 'bloodMoney', achievement: 'worlds', goal: 6 },
  { ship: 'interceptor', achievement: 'worlds', goal: 8 },
  { card: 'hotStreak', achievement: 'streak', goal: 30 },
  { card: 'implosion', achievement: 'chain', goal: 2 },
  { card: 'graze', achievement: 'nearMisses', goal: 60 },
  { card: 'mirror', achievement: 'perfect', goal: 1 },
  { ship: 'gunship', achievement: 'overload', goal: 4 },
];

/** The gun that each starting ship comes with. */
export const STARTING_GUNS = {
  scout: 'cannon',
  courier: 'scatter',
  prospector: 'arc',
  interceptor: 'ion',
  gunship: 'missile',
} as const satisfies Partial<Record<ShipName, GunName>>;

export type StartingShip = keyof typeof STARTING_GUNS;

export function isStartingShip(name: string): name is StartingShip {
  return Object.hasOwn(STARTING_GUNS, name);
}

export const STARTING_SHIPS = keysOf(STARTING_GUNS);

export function isEarned({ achievement, goal }: Unlock, feats: Achievements): boolean {
  return (feats[achievement] ?? 0) >= goal;
}

export function unlockedItemOf(unlock: Unlock): string {
  return 'ship' in unlock ? unlock.ship : unlock.card;
}
