import { msg, t } from '@/engine/i18n/messages';
import type { ARMOUR_CARDS } from '../../content/cards/armour';
import type { CardTexts } from './card-text';
import { percentChange, percentOf } from './percentages';

export const ARMOUR_TEXT: CardTexts<keyof typeof ARMOUR_CARDS> = {
  leech: {
    name: msg('Leech'),
    description: ({ share }) =>
      t('Each kill mends {percent}% of your hull. Ten swarmers count as one.', { percent: percentOf(share) }),
  },
  spite: {
    name: msg('Spite'),
    description: ({ bolts, homing }) =>
      homing > 0
        ? t('When you are hit, {bolts} bolts fly out and hunt raiders.', { bolts })
        : t('When you are hit, {bolts} bolts fly out all round.', { bolts }),
  },
  secondWind: {
    name: msg('Second Wind'),
    description: ({ share, uses }) =>
      uses > 1
        ? t('Twice a world, when nearly dead, mend {percent}% and fire an EMP.', { percent: percentOf(share) })
        : t('Once a world, when nearly dead, mend {percent}% and fire an EMP.', { percent: percentOf(share) }),
  },
  mirror: {
    name: msg('Mirror'),
    description: ({ reloadSeconds: seconds, bolts }) =>
      bolts > 1
        ? t('Every {seconds} s, a shot about to hit you is sent back as {bolts}.', { seconds, bolts })
        : t('Every {seconds} s, a shot about to hit you is sent back.', { seconds }),
  },
  halo: {
    name: msg('Halo'),
    description: ({ reloadSeconds: seconds, metres }) =>
      t('Every {seconds} s, a ring of fire scorches raiders within {metres} m.', { seconds, metres }),
  },
  bulkheads: {
    name: msg('Bulkheads'),
    description: ({ times, mendShare }) =>
      mendShare > 0
        ? t('{percent}% more hull, and {mend}% of it mends as each wave begins.', {
            percent: percentChange(times.hull),
            mend: percentOf(mendShare),
          })
        : t('{percent}% more hull.', { percent: percentChange(times.hull) }),
  },
  capacitors: {
    name: msg('Capacitors'),
    description: ({ times, damage, restSeconds: seconds }) =>
      damage > 0
        ? t('{percent}% more shield. It blasts raiders as it breaks, at most every {seconds} s.', {
            seconds,
            percent: percentChange(times.shield),
          })
        : t('{percent}% more shield.', { percent: percentChange(times.shield) }),
  },
  ironclad: {
    name: msg('Ironclad'),
    description({ plus, times }) {
      const numbers = { armour: plus.armour, percent: percentChange(times.speed) };
      return 'crashProof' in plus
        ? t('Armour takes {armour} off each hit to the hull, and crashes are free. Fly {percent}% slower.', numbers)
        : t('Armour takes {armour} off each hit to the hull, but you fly {percent}% slower.', numbers);
    },
  },
  shieldBash: {
    name: msg('Shield Bash'),
    short: msg('Bash'),
    description: ({ reloadSeconds: seconds, share }) =>
      t('Every {seconds} s, strike raiders ahead for up to {percent}% of your shield.', {
        seconds,
        percent: percentOf(share),
      }),
  },
  temper: {
    name: msg('Temper'),
    description: ({ gain, hits }) =>
      t('Each hit you take adds {percent}% to your guns for this world, up to {hits} times.', {
        percent: percentOf(gain),
        hits,
      }),
  },
  corona: {
    name: msg('Corona'),
    description: ({ metres, lashMetres }) =>
      t('You fly in a sun. It burns all within {metres} m, and lashes out to {lashMetres} m.', { metres, lashMetres }),
  },
  kaleidoscope: {
    name: msg('Kaleidoscope'),
    short: msg('Kaleido'),
    description: ({ facets, mirrorSeconds: seconds }) =>
      t('A cage of {facets} mirrors scatters rays, and sends back a shot every {seconds} s.', { facets, seconds }),
  },
};
