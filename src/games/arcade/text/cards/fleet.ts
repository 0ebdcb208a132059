import { msg, t } from '@/engine/i18n/messages';
import type { FLEET_CARDS } from '../../content/cards/fleet';
import type { CardTexts } from './card-text';
import { percentChange, percentOf } from './percentages';

export const FLEET_TEXT: CardTexts<keyof typeof FLEET_CARDS> = {
  orbiters: {
    name: msg('Orbiters'),
    description: ({ blades }) => t('{blades} blades of light circle you and cut raiders.', { blades }),
  },
  wingmen: {
    name: msg('Wingmen'),
    description: ({ ships }) =>
      t('{ships, plural, one {A wingman flies and fights} other {# wingmen fly and fight}} beside you.', { ships }),
  },
  swifts: {
    name: msg('Swifts'),
    description: ({ swifts, blast }) =>
      blast > 0
        ? t('Up to {swifts} swifts gather behind you, dive at raiders and explode.', { swifts })
        : t('Up to {swifts} swifts gather behind you, and dive at raiders.', { swifts }),
  },
  flail: {
    name: msg('Flail'),
    description({ balls, damage, times }) {
      const numbers = { balls, damage, percent: percentChange(times.speed) };
      return balls > 1
        ? t('{balls} flails swing as you turn, for up to {damage} damage. Fly {percent}% slower.', numbers)
        : t('A flail swings as you turn, for up to {damage} damage. Fly {percent}% slower.', numbers);
    },
  },
  decoy: {
    name: msg('Decoy'),
    description: ({ reloadSeconds: seconds }) =>
      t('Every {seconds} s, drop a decoy that draws raiders off, then explodes.', { seconds }),
  },
  rearguard: {
    name: msg('Rearguard'),
    description: ({ shots, restSeconds: seconds }) =>
      t('A screen at your back stops {shots} shots, then rests for {seconds} s.', { shots, seconds }),
  },
  medic: {
    name: msg('Medic'),
    description: ({ calmSeconds: seconds, share, mendSeconds }) =>
      t('After {seconds} s unhurt, a medic mends you and your wingmen {percent}% every {mendSeconds} s.', {
        mendSeconds,
        seconds,
        percent: percentOf(share),
      }),
  },
  tug: {
    name: msg('Tug'),
    description: ({ tugs, times }) =>
      t('{tugs, plural, one {A tug fetches} other {# tugs fetch}} far salvage, and the bar fills {percent}% faster.', {
        tugs,
        percent: percentChange(times.barRate),
      }),
  },
  spotter: {
    name: msg('Spotter'),
    description: ({ marks, share }) =>
      marks > 1
        ? t('Spotters mark the {marks} toughest raiders near, which take {percent}% more damage.', {
            marks,
            percent: percentOf(share),
          })
        : t('A spotter marks the toughest raider near, which takes {percent}% more damage.', {
            percent: percentOf(share),
          }),
  },
  pennant: {
    name: msg('Pennant'),
    description: ({ times }) =>
      times.cardRate > 1
        ? t('Weapons from your cards deal {percent}% more damage, and reload {rate}% faster.', {
            percent: percentChange(times.cardDamage),
            rate: percentChange(times.cardRate),
          })
        : t('Weapons from your cards deal {percent}% more damage.', { percent: percentChange(times.cardDamage) }),
  },
  sawmill: {
    name: msg('Sawmill'),
    description: ({ blades }) => t('Two great rings of {blades} blades turn against each other round you.', { blades }),
  },
  armada: {
    name: msg('Armada'),
    description: ({ ships }) => t('{ships} wingmen fly with you in a wedge, and fire in volleys.', { ships }),
  },
};
