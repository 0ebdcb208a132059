import { CARD_NAMES, CARDS, EVOLUTION_NAMES } from '../cards';
import { CROWD_PLAN } from '../crowd';
import { SECOND_DEPOT_PRICES } from '../depot-prices';
import { SECOND_LADDER } from '../rungs';
import { STARTER_TUNING, STARTERS } from '../starters';
import { original } from './original';
import type { ArcadeRuleset } from './ruleset';

/** The run with a crowd, a bar of salvage, ranks and evolutions. A ship is kept for the whole run, since it has a rule. */
export const second: ArcadeRuleset = {
  ...original,
  tuning: STARTER_TUNING,
  starters: STARTERS,
  ladder: SECOND_LADDER,
  prices: SECOND_DEPOT_PRICES,
  // prettier-ignore
  steps: [
    { toughness: 1, power: 1, flagship: 1.7, harm: 0.9, peril: 0.9, haste: 1, elites: 0, extras: 0, overlap: 0 },
    { toughness: 1.8, power: 1.2, flagship: 5, harm: 1.05, peril: 0.9, haste: 1.1, elites: 1, extras: 1, overlap: 1 },
    { toughness: 3.2, power: 1.4, flagship: 11, harm: 1.4, peril: 1, haste: 1.2, elites: 1, extras: 1, overlap: 2 },
    { toughness: 5.4, power: 1.6, flagship: 20, harm: 1.8, peril: 1.1, haste: 1.35, elites: 2, extras: 2, overlap: 2 },
    { toughness: 8.4, power: 1.8, flagship: 32, harm: 2.3, peril: 1.2, haste: 1.5, elites: 3, extras: 3, overlap: 3 },
    { toughness: 12, power: 2, flagship: 46, harm: 3.1, peril: 1.3, haste: 1.65, elites: 3, extras: 3, overlap: 4 },
    { toughness: 16.5, power: 2.2, flagship: 60, harm: 4, peril: 1.45, haste: 1.8, elites: 4, extras: 4, overlap: 5 },
    { toughness: 22, power: 2.4, flagship: 66, harm: 5, peril: 1.6, haste: 1.9, elites: 5, extras: 5, overlap: 6 },
  ],
  endlessIncrease: { toughness: 4, flagship: 14, harm: 0.4 },
  // prettier-ignore
  levels: {
    chill: { toughness: 0.9, harm: 0.6, peril: 0.6, haste: 0.9, extras: 0, elites: 0, score: 0.5, strain: { fromSeconds: 35, doublingSeconds: 6 } },
    normal: { toughness: 1, harm: 1.25, peril: 1, haste: 1, extras: 0, elites: 0, score: 1, strain: { fromSeconds: 38, doublingSeconds: 8 } },
    overload: { toughness: 1.22, harm: 1.3, peril: 1.15, haste: 1.2, extras: 1, elites: 1, score: 1.5, strain: { fromSeconds: 38, doublingSeconds: 8 } },
    meltdown: { toughness: 1.25, harm: 2.05, peril: 1.3, haste: 1.4, extras: 2, elites: 2, score: 2, strain: { fromSeconds: 42, doublingSeconds: 10 } },
  },
  hands: {
    bar: {
      firstSalvage: 80,
      salvage: 190,
      growth: 11,
      rerolls: 3,
      banishes: 3,
      skipShare: 0.6,
      coreShare: 0.2,
    },
    deal: ['nextRank', 'pair', 'any'],
    pacing: { fromCards: 5, pairFromRank: 2, pairEveryHands: 2 },
    ranks: 3,
    maxEvolutions: 3,
  },
  extraRaiders: [...original.extraRaiders, 'shooter', 'dasher'],
  cardPool: CARD_NAMES.filter((card) => !CARDS[card].evolves),
  evolutionPool: EVOLUTION_NAMES,
  batteryDamage: 16,
  coverWorlds: ['obsidian', 'cinder'],
  duelSparesIce: true,
  cardLooks: true,
  crowd: CROWD_PLAN,
  logged: true,
  skirtsClusters: true,
  maxUnsteeredSeconds: 12,
  shipPool: [],
};
