import { msg, t } from '@/engine/i18n/messages';
import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';
import type { CardTexts } from './card-text';
import { percentChange } from './percentages';

export const ORDNANCE_TEXT: CardTexts<keyof typeof ORDNANCE_CARDS> = {
  sentry: {
    name: msg('Sentry'),
    description: ({ everySeconds, lifeSeconds }) =>
      t('Every {everySeconds} s, you leave a turret behind. It fires for {lifeSeconds} s.', {
        everySeconds,
        lifeSeconds,
      }),
  },
  mortar: {
    name: msg('Mortar'),
    description: ({ everySeconds, shells }) =>
      t('Every {everySeconds} s, lobs {shells, plural, one {a shell} other {# shells}} where raiders are thickest.', {
        everySeconds,
        shells,
      }),
  },
  rocketPod: {
    name: msg('Rocket Pod'),
    short: msg('Rockets'),
    description: ({ everySeconds, rockets }) =>
      t('Every {everySeconds} s, fires {rockets} homing rockets.', { everySeconds, rockets }),
  },
  boomerang: {
    name: msg('Boomerang'),
    description: ({ boomerangs }) =>
      t(
        '{boomerangs, plural, one {A boomerang of light cuts out and back. Catch it} other {# boomerangs of light cut out and back. Catch them}} to throw again.',
        { boomerangs },
      ),
  },
  clusterBomb: {
    name: msg('Cluster Bomb'),
    short: msg('Cluster'),
    description: ({ everySeconds, bomblets }) =>
      t('Every {everySeconds} s, scatters {bomblets} bomblets over raiders on your tail.', { everySeconds, bomblets }),
  },
  torpedo: {
    name: msg('Torpedo'),
    description: ({ everySeconds, metres }) =>
      t('Every {everySeconds} s, a slow torpedo hunts the toughest raider. Its blast reaches {metres} m.', {
        everySeconds,
        metres,
      }),
  },
  limpet: {
    name: msg('Limpet'),
    description: ({ metres, everySeconds }) =>
      t('Pass within {metres} m of a raider to stick a bomb on it, at most every {everySeconds} s.', {
        metres,
        everySeconds,
      }),
  },
  strafingRun: {
    name: msg('Strafing Run'),
    short: msg('Strafe'),
    description: ({ straightSeconds, lines }) =>
      t('Fly straight for {straightSeconds} s to lay {lines, plural, one {a line} other {# lines}} of blasts ahead.', {
        straightSeconds,
        lines,
      }),
  },
  bigBang: {
    name: msg('Big Bang'),
    description: ({ times }) =>
      t('Blasts from cards reach {percent}% farther.', { percent: percentChange(times.cardReach) }),
  },
  hotLoad: {
    name: msg('Hot Load'),
    description: ({ times }) =>
      t('Weapons from cards hit {harder}% harder. Your own guns hit {softer}% softer.', {
        harder: percentChange(times.cardDamage),
        softer: percentChange(times.damage),
      }),
  },
  stockade: {
    name: msg('Stockade'),
    description: ({ everySeconds }) =>
      t('You leave a turret every {everySeconds} s. Fences of light join them, and burn raiders.', { everySeconds }),
  },
  meteorShower: {
    name: msg('Meteor Shower'),
    short: msg('Meteors'),
    description: ({ perSecond }) =>
      t('{perSecond} meteors a second crash down round you, and seek out raiders.', { perSecond }),
  },
};
