// The figures of the siege. They follow a battle's place in the order, whichever world it is in, since the pilot chooses the order.

import type { Level } from '@/engine/sim/game';
import type { SwarmerModel } from '@/space/content/swarmers';
import type { WorldKey } from '@/space/content/worlds';

/** The number of sides that each wave comes from. */
export const SIDES_BY_WAVE = [2, 2, 3, 3, 4] as const;
/** From this battle on there is one more wave, which brings back the siege craft of the battle before. */
export const ENCORE = { fromBattle: 2, sides: 4 } as const;

/** A wave's lanes are shown for `warningSeconds`. A rush then comes down each at every one of `rushSeconds`. */
export const WAVE = { seconds: 40, warningSeconds: 6, rushSeconds: [6, 16, 26], metres: 720 } as const;

/** Multiples of a raider's hull and damage in Anchorage. */
export const battleToughness = (battle: number): number => 1.9 + 0.08 * battle;
export const battleDamage = (battle: number): number => 1.9 + 0.1 * battle;
/** The swarmers in each rush. */
export const battleCrowd = (battle: number): number => 9 + battle / 2;
/** Against the fire of Anchorage. */
export const LAMP_HULL = 1600;
/** Multiplies that by world, since some grounds and some raiders are far harder on a lamp than others. */
export const LAMP_STURDINESS: Readonly<Record<WorldKey, number>> = {
  anchorage: 0.6,
  undertow: 0.7,
  dustfall: 1.25,
  stormglass: 0.8,
  obsidian: 2.1,
  rime: 0.95,
  cinder: 1.7,
  eclipse: 1.4,
};
/** The share of its hull that a lamp has while it is lit but not yet whole. */
export const UNFINISHED_LAMP_SHARE = 0.85;

export const battlePay = (battle: number): number => 2000 + 1000 * battle;
/** With the story's merit, eight battles reach the last rank. */
export const BATTLE_MERIT = 7;
/** A pilot who has less pays what they have. */
export const RELIGHT_PRICE = 400;

/** Multipliers of the lamp's hull and a lantern's flame, and of the crowd. */
export const LEVELS: Readonly<Record<Level, { allowance: number; crowd: number }>> = {
  chill: { allowance: 1.7, crowd: 0.75 },
  normal: { allowance: 1, crowd: 1 },
  overload: { allowance: 0.85, crowd: 1.25 },
};

/** From 1 up. It multiplies the lamp's hull, and divides the harm that the ship takes. */
export const leewayAfter = (failures: number): number => 1 + 0.3 * Math.min(failures, 30);

/** The guard that the card asks for. Each lost try adds a platform. */
export const GUARD = { platforms: 3, level: 2, metres: 560 } as const;

/** What the card asks for before the Curfew. */
export const CURFEW_OUTFIT = { ship: 'cruiser', guns: 4, gunTier: 3 } as const;

export const SWARMER_OF_WORLD: Readonly<Record<WorldKey, SwarmerModel>> = {
  anchorage: 'gnat',
  undertow: 'eel',
  dustfall: 'burr',
  stormglass: 'dart',
  obsidian: 'picket',
  rime: 'burr',
  cinder: 'gnat',
  eclipse: 'spore',
};
