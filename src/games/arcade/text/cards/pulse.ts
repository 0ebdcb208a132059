import { msg, t } from '@/engine/i18n/messages';
import type { PULSE_CARDS } from '../../content/cards/pulse';
import type { CardTexts } from './card-text';
import { percentChange, percentOf } from './percentages';

export const PULSE_TEXT: CardTexts<keyof typeof PULSE_CARDS> = {
  implosion: {
    name: msg('Implosion'),
    description({ times, drawsLoot }) {
      const harder = percentChange(times.pulseDamage);
      return drawsLoot
        ? t('The pulse pulls in raiders and loot, and hits {harder}% harder.', { harder })
        : t('The pulse pulls raiders together, and hits {harder}% harder.', { harder });
    },
  },
  echo: {
    name: msg('Echo'),
    description: ({ echoes, strength }) =>
      t(
        'The pulse goes off {echoes, plural, one {again a second later} other {# more times, a second apart}}, at {percent}% strength.',
        { echoes, percent: percentOf(strength) },
      ),
  },
  coldSnap: {
    name: msg('Cold Snap'),
    description: ({ slowSeconds: seconds, shatter }) =>
      shatter
        ? t('The pulse slows raiders for {seconds} s. A slowed squad raider dies in a {metres} m blast.', {
            seconds,
            metres: shatter.reach,
          })
        : t('Raiders that survive the pulse are slowed for {seconds} s.', { seconds }),
  },
  backlash: {
    name: msg('Backlash'),
    description: ({ strength, reloadSeconds: seconds }) =>
      strength === 1
        ? t('Your shield fires a pulse as it breaks, at most every {seconds} s.', { seconds })
        : t('Your shield fires a pulse {strength} times as strong as it breaks, at most every {seconds} s.', {
            strength,
            seconds,
          }),
  },
  graze: {
    name: msg('Graze'),
    description: ({ charge, darts }) =>
      t(
        'Each near miss charges the pulse by {percent}%{darts, plural, =0 {} one {, and fires # dart} other {, and fires # darts}}.',
        { percent: percentOf(charge), darts },
      ),
  },
  volley: {
    name: msg('Volley'),
    description: ({ missiles }) => t('The pulse launches {missiles} missiles.', { missiles }),
  },
  wideband: {
    name: msg('Wideband'),
    description({ times, chargePerSecond }) {
      const [farther, percent] = [percentChange(times.pulseReach), percentOf(chargePerSecond)];
      return percent === 0
        ? t('The pulse reaches {farther}% farther.', { farther })
        : t('The pulse reaches {farther}% farther, and charges itself by {percent}% a second.', { farther, percent });
    },
  },
  shortCircuit: {
    name: msg('Short Circuit'),
    short: msg('Circuit'),
    description({ times, arcs }) {
      const harder = percentChange(times.pulseDamage);
      return arcs === 0
        ? t('The pulse hits {harder}% harder, but takes half your shield.', { harder })
        : t('The pulse hits {harder}% harder and arcs to {arcs} raiders, but takes half your shield.', {
            harder,
            arcs,
          });
    },
  },
  heartbeat: {
    name: msg('Heartbeat'),
    description: ({ beats, reloadSeconds: seconds }) =>
      t(
        'Every {seconds} s, {beats, plural, one {a ring hits} other {# rings hit}} all that is near. It grows with your pulse.',
        { seconds, beats },
      ),
  },
  tuningFork: {
    name: msg('Tuning Fork'),
    short: msg('Fork'),
    description: ({ rings, lifeSeconds: seconds }) =>
      t('The pulse leaves a fork behind. Stay near, and it strikes {rings} rings in {seconds} s.', { rings, seconds }),
  },
  carillon: {
    name: msg('Carillon'),
    description: ({ beats, reloadSeconds: seconds }) =>
      t('Every {seconds} s, a peal of {beats} great rings. It grows with your pulse.', { seconds, beats }),
  },
  singularity: {
    name: msg('Singularity'),
    description: ({ lifeSeconds: seconds }) =>
      t('Every {seconds} s you throw a well that drags raiders in, then collapses.', { seconds }),
  },
};
