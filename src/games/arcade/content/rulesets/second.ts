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
    { toughness: 1, power: 1, flagship: 1.9, harm: 1, peril: 1, haste: 1, elites: 0, extras: 0, overlap: 0 },
    { toughness: 1.9, power: 1.2, flagship: 5.5, harm: 1.2, peril: 1, haste: 1, elites: 1, extras: 0, overlap: 1 },
    { toughness: 3.4, power: 1.4, flagship: 11, harm: 1.5, peril: 1, haste: 1.05, elites: 1, extras: 1, overlap: 2 },
    { toughness: 5.6, power: 1.6, flagship: 19, harm: 1.9, peril: 1.1, haste: 1.1, elites: 2, extras: 1, overlap: 2 },
    { toughness: 8.5, power: 1.8, flagship: 30, harm: 2.3, peril: 1.2, haste: 1.2, elites: 3, extras: 2, overlap: 3 },
    { toughness: 12, power: 2, flagship: 42, harm: 2.7, peril: 1.3, haste: 1.3, elites: 3, extras: 2, overlap: 4 },
    { toughness: 16, power: 2.2, flagship: 56, harm: 3.1, peril: 1.4, haste: 1.4, elites: 4, extras: 3, overlap: 5 },
    { toughness: 21, power: 2.4, flagship: 70, harm: 3.5, peril: 1.5, haste: 1.5, elites: 5, extras: 4, overlap: 6 },
  ],
  endlessIncrease: { toughness: 4, flagship: 14, harm: 0.4 },
  levels: {
    chill: { toughness: 0.85, harm: 0.6, elites: 0, score: 0.5, strain: { fromSeconds: 40, doublingSeconds: 6 } },
    normal: { toughness: 1, harm: 1, elites: 0, score: 1 },
    overload: { toughness: 1.1, harm: 1.3, elites: 1, score: 1.5 },
    meltdown: { toughness: 1.2, harm: 1.7, elites: 2, score: 2 },
  },
  hands: {
    bar: {
      firstSalvage: 80,
      salvage: 190,
      growth: 11,
      rerolls: 3,
      banishes: 3,
      skipShare: 0.6,
    },
    deal: ['nextRank', 'pair', 'any'],
    ranks: 3,
    maxEvolutions: 3,
  },
  cardPool: CARD_NAMES.filter((card) => !CARDS[card].evolves),
  evolutionPool: EVOLUTION_NAMES,
  cardLooks: true,
  crowd: CROWD_PLAN,
  logged: true,
  maxUnsteeredSeconds: 12,
  shipPool: [],
};
