import { msg, t } from '@/engine/i18n/messages';
import type { STORM_CARDS } from '../../content/cards/storm';
import type { CardTexts } from './card-text';
import { percentChange } from './percentages';

export const STORM_TEXT: CardTexts<keyof typeof STORM_CARDS> = {
  chainLightning: {
    name: msg('Chain Lightning'),
    short: msg('Chain'),
    description: ({ everySeconds, leaps }) =>
      t('Every {everySeconds} s, lightning strikes a raider and leaps on {leaps} times.', { everySeconds, leaps }),
  },
  static: {
    name: msg('Static'),
    description: ({ metres, bolts }) =>
      t('Each {metres} m that you fly throws {bolts} bolts of lightning.', { metres, bolts }),
  },
  lightningRod: {
    name: msg('Lightning Rod'),
    short: msg('Rod'),
    description: ({ rods, everySeconds }) =>
      t(
        'Lightning hits the {rods, plural, one {toughest raider} other {# toughest raiders}} at each kill, or after {everySeconds} s without one.',
        { rods, everySeconds },
      ),
  },
  ballLightning: {
    name: msg('Ball Lightning'),
    short: msg('Ball'),
    description: ({ balls, everySeconds }) =>
      t(
        'Every {everySeconds} s, {balls, plural, one {a ball of lightning drifts} other {# balls of lightning drift}} out to zap raiders.',
        { balls, everySeconds },
      ),
  },
  hail: {
    name: msg('Hail'),
    description: ({ stones, everySeconds }) =>
      t('Every {everySeconds} s, {stones} hailstones pelt raiders and slow them.', { stones, everySeconds }),
  },
  frostbite: {
    name: msg('Frostbite'),
    description: ({ metres, splinters }) =>
      t('Slows raiders within {metres} m. Slowed raiders die in a burst of {splinters} splinters.', {
        metres,
        splinters,
      }),
  },
  gust: {
    name: msg('Gust'),
    description: ({ everySeconds, metres }) =>
      t('Every {everySeconds} s, a gust hurts raiders up to {metres} m ahead, and hurls them back.', {
        everySeconds,
        metres,
      }),
  },
  eyeOfTheStorm: {
    name: msg('Eye of the Storm'),
    short: msg('Eye'),
    description: ({ metres, growthSeconds }) =>
      t('A ring of cutting wind grows to {metres} m in {growthSeconds} s. A hit on you shrinks it.', {
        metres,
        growthSeconds,
      }),
  },
  liveWire: {
    name: msg('Live Wire'),
    description: ({ arcs, times }) =>
      t(
        'While charged, the pulse lashes raiders with {arcs, plural, one {an arc} other {# arcs}}. It hits {percent}% softer.',
        { arcs, percent: percentChange(times.pulseDamage) },
      ),
  },
  squall: {
    name: msg('Squall'),
    description: ({ times }) =>
      t('Weapons from cards fire {percent}% faster.', { percent: percentChange(times.cardRate) }),
  },
  thunderhead: {
    name: msg('Thunderhead'),
    short: msg('Thunder'),
    description: ({ forks, restSeconds }) =>
      t('A storm cloud throws {forks} forks of leaping lightning, then gathers for {restSeconds} s.', {
        forks,
        restSeconds,
      }),
  },
  blizzard: {
    name: msg('Blizzard'),
    description: ({ metres }) =>
      t('A storm of ice wheels round you. It cuts and slows raiders within {metres} m.', { metres }),
  },
};
