import { CARD_NAMES, CARDS, EVOLUTION_NAMES } from '../cards';
import { CROWD_PLAN } from '../crowd';
import { SECOND_DEPOT_PRICES } from '../depot-prices';
import { RUNG_RULES } from '../rungs';
import { STARTER_TUNING, STARTERS } from '../starters';
import { original } from './original';
import type { ArcadeRuleset } from './ruleset';

/** The run with a crowd, a bar of salvage, ranks and evolutions. A ship is kept for the whole run, since it has a rule. */
export const second: ArcadeRuleset = {
  ...original,
  tuning: STARTER_TUNING,
  starters: STARTERS,
  ladder: { rules: RUNG_RULES, scorePerRung: 0.1 },
  prices: SECOND_DEPOT_PRICES,
  // prettier-ignore
  steps: [
    { toughness: 1, power: 1, flagship: 1.7, harm: 1, peril: 1, haste: 1, elites: 0, extras: 0, overlap: 0 },
    { toughness: 1.8, power: 1.2, flagship: 5, harm: 1.3, peril: 1, haste: 1.1, elites: 1, extras: 1, overlap: 1 },
    { toughness: 3.2, power: 1.4, flagship: 10, harm: 1.7, peril: 1.1, haste: 1.2, elites: 1, extras: 1, overlap: 2 },
    { toughness: 5.4, power: 1.6, flagship: 17, harm: 2.1, peril: 1.2, haste: 1.35, elites: 2, extras: 2, overlap: 2 },
    { toughness: 8.2, power: 1.8, flagship: 27, harm: 2.6, peril: 1.3, haste: 1.5, elites: 3, extras: 3, overlap: 3 },
    { toughness: 11.5, power: 2, flagship: 38, harm: 3.1, peril: 1.4, haste: 1.65, elites: 3, extras: 3, overlap: 4 },
    { toughness: 15.5, power: 2.2, flagship: 50, harm: 3.6, peril: 1.5, haste: 1.8, elites: 4, extras: 4, overlap: 5 },
    { toughness: 20, power: 2.4, flagship: 58, harm: 3.9, peril: 1.6, haste: 1.9, elites: 5, extras: 5, overlap: 6 },
  ],
  endlessIncrease: { toughness: 4, flagship: 14, harm: 0.4 },
  // prettier-ignore
  levels: {
    chill: { toughness: 0.9, harm: 0.6, haste: 0.9, extras: 0, elites: 0, score: 0.5, strain: { fromSeconds: 35, doublingSeconds: 6 } },
    normal: { toughness: 1, harm: 1.1, haste: 1, extras: 0, elites: 0, score: 1, strain: { fromSeconds: 38, doublingSeconds: 8 } },
    overload: { toughness: 1.1, harm: 1.6, haste: 1.2, extras: 1, elites: 1, score: 1.5, strain: { fromSeconds: 38, doublingSeconds: 8 } },
    meltdown: { toughness: 1.3, harm: 2.3, haste: 1.4, extras: 2, elites: 2, score: 2, strain: { fromSeconds: 42, doublingSeconds: 10 } },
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
    ranks: 3,
    maxEvolutions: 3,
  },
  extraRaiders: [...original.extraRaiders, 'shooter', 'dasher'],
  cardPool: CARD_NAMES.filter((card) => !CARDS[card].evolves),
  evolutionPool: EVOLUTION_NAMES,
  cardLooks: true,
  crowd: CROWD_PLAN,
  logged: true,
  maxUnsteeredSeconds: 12,
  shipPool: [],
};
