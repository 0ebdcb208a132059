// The name and the description of each ship's rule and each rung's.

import { msg, t, type Text } from '@/engine/i18n/messages';
import { rowAt } from '@/engine/sim/one-based-lookup';
import type { ShipName } from '@/space/content/ships';
import { RUNG_NAMES, RUNG_RULES, type RungName } from '../content/rungs';
import { STARTERS } from '../content/starters';

export interface RuleText {
  name: Text;
  description: () => string;
}

const { scout, courier, prospector, interceptor, gunship } = STARTERS;

export const SHIP_RULE_TEXT: Readonly<Record<ShipName, RuleText>> = {
  scout: {
    name: msg('Pathfinder'),
    description: () =>
      t('Each world that you free gives you {count, plural, one {a reroll} other {# rerolls}}.', {
        count: scout.rerollsPerWorld,
      }),
  },
  courier: {
    name: msg('Express'),
    description: () =>
      t('The bar fills {more, number, percent} faster, but each hand is a card short.', {
        more: courier.times.barRate - 1,
      }),
  },
  prospector: {
    name: msg('Paydirt'),
    description: () =>
      t('Ore pays x{ore} and the depot sells ranks of your cards, but the bar fills {less, number, percent} slower.', {
        ore: prospector.oreSalvage,
        less: 1 - prospector.times.barRate,
      }),
  },
  interceptor: {
    name: msg('Specialist'),
    description: () =>
      t('New cards come at rank {rank}, but you can hold only {count}.', {
        rank: interceptor.headStart.rank,
        count: interceptor.maxCards,
      }),
  },
  gunship: {
    name: msg('Arsenal'),
    description: () =>
      t('You start with {guns} guns and gun cards come at rank {rank}, but no fleet or pulse cards are dealt.', {
        guns: gunship.guns.length,
        rank: gunship.headStart.rank,
      }),
  },
  cruiser: {
    name: msg('Admiral'),
    description: () => t('You start with a wingman, every hand has a fleet card, and you may evolve one more card.'),
  },
};

export const RUNG_TEXT: Readonly<Record<RungName, RuleText>> = {
  partingShots: {
    name: msg('Parting Shots'),
    description: () =>
      t('A dying elite leaves a charge that bursts into {bolts} bolts.', { bolts: RUNG_RULES.partingShots.bolts }),
  },
  backstab: {
    name: msg('Backstab'),
    description: () =>
      t('In an assault, one squad in {every} brings {count} more raiders from behind you.', {
        every: RUNG_RULES.backstab.everySquads,
        count: RUNG_RULES.backstab.raiders.length,
      }),
  },
  pilferers: {
    name: msg('Pilferers'),
    description: () =>
      t('Swarmers steal salvage that you leave lying for {seconds} s.', {
        seconds: RUNG_RULES.pilferers.afterSeconds,
      }),
  },
  minefields: {
    name: msg('Minefields'),
    description: () => t('Before each wave, {mines} mines are laid round you.', { mines: RUNG_RULES.minefields.mines }),
  },
  hunters: {
    name: msg('Hunters'),
    description: () =>
      t('In a task, an elite comes after you every {seconds} s.', { seconds: RUNG_RULES.hunters.everySeconds }),
  },
  noSecondChances: {
    name: msg('No Second Chances'),
    description: () => t('Pass over the missing half of a pair for another card, and it is never dealt again.'),
  },
  longGuns: {
    name: msg('Long Guns'),
    description: () =>
      t('In an assault, rail guns fire across your path every {seconds} s.', {
        seconds: RUNG_RULES.longGuns.everySeconds,
      }),
  },
  honourGuard: {
    name: msg('Honour Guard'),
    description: () =>
      t('A flagship calls in {count} raiders when it is down to half its hull.', {
        count: RUNG_RULES.honourGuard.raiders.length,
      }),
  },
  shortRepairs: {
    name: msg('Short Repairs'),
    description: () =>
      t('The depot mends only {share, number, percent} of your damage.', { share: RUNG_RULES.shortRepairs.share }),
  },
  lastStand: {
    name: msg('Last Stand'),
    description: () =>
      t('In its last phase, a flagship drops charges that burst into {bolts} bolts.', {
        bolts: RUNG_RULES.lastStand.bolts,
      }),
  },
};

/** Rungs count from 1. */
export function rungText(rung: number): RuleText {
  return RUNG_TEXT[rowAt(RUNG_NAMES, rung, 'rung')];
}
