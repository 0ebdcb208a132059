// What runs unlock. An achievement is the best that the player has done in any one run.

import type { CardName } from './cards';
import type { GunName } from '@/space/content/guns';
import type { ShipName } from '@/space/content/ships';

export const ACHIEVEMENTS = ['worlds', 'streak', 'chain', 'nearMisses', 'perfect', 'overload'] as const;
export type Achievement = (typeof ACHIEVEMENTS)[number];
export type Achievements = Partial<Record<Achievement, number>>;

export type Unlock = { achievement: Achievement; goal: number; text: string } & (
  | { ship: ShipName }
  | { card: CardName }
);

export const UNLOCKS: readonly Unlock[] = [
  { card: 'volley', achievement: 'worlds', goal: 1, text: 'Free a world' },
  { ship: 'courier', achievement: 'worlds', goal: 2, text: 'Free 2 worlds in a run' },
  { card: 'secondWind', achievement: 'worlds', goal: 3, text: 'Free 3 worlds in a run' },
  { ship: 'prospector', achievement: 'worlds', goal: 4, text: 'Free 4 worlds in a run' },
  { card: 'bloodMoney', achievement: 'worlds', goal: 6, text: 'Free 6 worlds in a run' },
  { ship: 'interceptor', achievement: 'worlds', goal: 8, text: 'Win a run' },
  { card: 'hotStreak', achievement: 'streak', goal: 30, text: 'Get 30 kills without being hit' },
  { card: 'implosion', achievement: 'chain', goal: 2, text: 'Chain a pulse 2 deep' },
  { card: 'graze', achievement: 'nearMisses', goal: 60, text: 'Have 60 near misses in a run' },
  { card: 'mirror', achievement: 'perfect', goal: 1, text: 'Earn an S' },
  { ship: 'gunship', achievement: 'overload', goal: 4, text: 'Free 4 worlds on Overload' },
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

export function isEarned({ achievement, goal }: Unlock, feats: Achievements): boolean {
  return (feats[achievement] ?? 0) >= goal;
}
