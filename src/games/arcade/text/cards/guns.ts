import { msg, t } from '@/engine/i18n/messages';
import type { GUN_CARDS } from '../../content/cards/guns';
import type { CardTexts } from './card-text';
import { percentChange } from './percentages';

export const GUN_TEXT: CardTexts<keyof typeof GUN_CARDS> = {
  ricochet: {
    name: msg('Ricochet'),
    description: ({ plus: { hops } }) =>
      t('Shots bounce on to {hops, plural, one {# more raider} other {# more raiders}}, unless they explode.', {
        hops,
      }),
  },
  bloodhound: {
    name: msg('Bloodhound'),
    description({ times, finishing }) {
      const [farther, harder] = [percentChange(times.range), percentChange(finishing)];
      return harder === 0
        ? t('Shots curve after their target, and reach {farther}% farther.', { farther })
        : t('Shots curve, reach {farther}% farther, and hit half-dead raiders {harder}% harder.', { farther, harder });
    },
  },
  tailGunner: {
    name: msg('Tail Gunner'),
    description: ({ barrels }) =>
      t('{barrels, plural, one {A stern gun fires} other {# stern guns fire}} at whatever is behind you.', { barrels }),
  },
  shrapnel: {
    name: msg('Shrapnel'),
    description: ({ splinters, swarmerSplinters: few, homing }) =>
      homing === 0
        ? t('Every kill throws {splinters} splinters. A swarmer throws {few}.', { splinters, few })
        : t('Every kill throws {splinters} splinters that seek raiders. A swarmer throws {few}.', { splinters, few }),
  },
  deadeye: {
    name: msg('Deadeye'),
    description: ({ power }) => t('Below half speed, guns hit {harder}% harder.', { harder: percentChange(power) }),
  },
  hairTrigger: {
    name: msg('Hair Trigger'),
    short: msg('Trigger'),
    description: ({ times }) => t('Guns fire {faster}% faster.', { faster: percentChange(times.fireRate) }),
  },
  heavyRounds: {
    name: msg('Heavy Rounds'),
    short: msg('Rounds'),
    description({ times, burst }) {
      const [harder, less] = [percentChange(times.damage), percentChange(times.range)];
      return burst
        ? t('Guns hit {harder}% harder, with {less}% less range. A round bursts every {seconds} s.', {
            harder,
            less,
            seconds: burst.reloadSeconds,
          })
        : t('Guns hit {harder}% harder, with {less}% less range.', { harder, less });
    },
  },
  glassCannon: {
    name: msg('Glass Cannon'),
    short: msg('Cannon'),
    description({ times, shards }) {
      const [harder, less] = [percentChange(times.damage), percentChange(times.hull)];
      return shards === 0
        ? t('Guns hit {harder}% harder. You lose {less}% of your hull.', { harder, less })
        : t('Guns hit {harder}% harder. You lose {less}% of your hull, and throw {shards} shards when hit.', {
            harder,
            less,
            shards,
          });
    },
  },
  prism: {
    name: msg('Prism'),
    description: ({ reloadSeconds: seconds, forks }) =>
      t('Every {seconds} s a beam strikes a raider ahead, and forks {forks} ways.', { seconds, forks }),
  },
  broadside: {
    name: msg('Broadside'),
    description: ({ barrels }) => t('{barrels} guns on each side fire at raiders that you fly past.', { barrels }),
  },
  carousel: {
    name: msg('Carousel'),
    description: ({ arms }) => t('{arms} streams of bouncing bolts wheel out all round you.', { arms }),
  },
  sunlance: {
    name: msg('Sunlance'),
    description: () => t('An unbroken beam hunts raiders, those ahead first, and splinters as it strikes.'),
  },
};
