// What runs unlock. An achievement is the best that the player has done in any one run.

import type { CardName } from './cards';
import type { GunName } from '@/space/content/guns';
import type { ShipName } from '@/space/content/ships';

export const ACHIEVEMENTS = ['worlds', 'streak', 'chain', 'nearMisses', 'perfect', 'overload'] as const;
export type Achievement = (typeof ACHIEVEMENTS)[number];
export type Achievements = Partial<Record<Achievement, number>>;

export type Unlock = { feat: Achievement; least: number; text: string } & ({ ship: ShipName } | { card: CardName });

export const UNLOCKS: readonly Unlock[] = [
  { card: 'volley', feat: 'worlds', least: 1, text: 'Free a world' },
  { ship: 'courier', feat: 'worlds', least: 2, text: 'Free 2 worlds in a run' },
  { card: 'secondWind', feat: 'worlds', least: 3, text: 'Free 3 worlds in a run' },
  { ship: 'prospector', feat: 'worlds', least: 4, text: 'Free 4 worlds in a run' },
  { card: 'bloodMoney', feat: 'worlds', least: 6, text: 'Free 6 worlds in a run' },
  { ship: 'interceptor', feat: 'worlds', least: 8, text: 'Win a run' },
  { card: 'hotStreak', feat: 'streak', least: 30, text: 'Get 30 kills without being hit' },
  { card: 'implosion', feat: 'chain', least: 2, text: 'Chain a pulse 2 deep' },
  { card: 'graze', feat: 'nearMisses', least: 60, text: 'Have 60 near misses in a run' },
  { card: 'mirror', feat: 'perfect', least: 1, text: 'Earn an S' },
  { ship: 'gunship', feat: 'overload', least: 4, text: 'Free 4 worlds on Overload' },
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

export function isEarned({ feat, least }: Unlock, feats: Achievements): boolean {
  return (feats[feat] ?? 0) >= least;
}
