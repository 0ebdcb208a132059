import { msg, t } from '@/engine/i18n/messages';
import type { SPEED_CARDS } from '../../content/cards/speed';
import type { CardTexts } from './card-text';
import { percentChange, percentOf } from './percentages';

export const SPEED_TEXT: CardTexts<keyof typeof SPEED_CARDS> = {
  afterburner: {
    name: msg('Afterburner'),
    description: ({ reach, cruiseShare }) =>
      cruiseShare === 0
        ? t('The turbo leaves a trail that burns raiders.')
        : t('At speed you leave a burning trail {metres} m wide. The turbo makes it {hotter}% hotter.', {
            metres: reach * 2,
            hotter: percentChange(1 / cruiseShare),
          }),
  },
  batteringRam: {
    name: msg('Battering Ram'),
    short: msg('Ram'),
    description: ({ needsTurbo, reach: metres }) =>
      needsTurbo
        ? t('Crashes never hurt you. Ram with the turbo on to deal damage.')
        : t('Crashes never hurt you. Ram at speed to blast all within {metres} m.', { metres }),
  },
  retroBlast: {
    name: msg('Retro Blast'),
    description: ({ pellets }) => t('Brake or turn back at speed to blast {pellets} pellets ahead.', { pellets }),
  },
  slipstream: {
    name: msg('Slipstream'),
    description: ({ power }) =>
      t('At cruising speed or more, guns hit {harder}% harder.', { harder: percentChange(power) }),
  },
  scavenger: {
    name: msg('Scavenger'),
    description(numbers) {
      const [fuel, less] = [percentOf(numbers.fuel), percentOf(numbers.swarmerFuel)];
      const harder = percentChange(numbers.turboPower);
      return harder === 0
        ? t('Kills draw their loot to you, and refill {fuel}% of the turbo (swarmers {less}%).', { fuel, less })
        : t('Kills draw loot and refill {fuel}% of the turbo (swarmers {less}%). Turbo adds {harder}% to guns.', {
            fuel,
            less,
            harder,
          });
    },
  },
  caltrops: {
    name: msg('Caltrops'),
    description: ({ mines, reloadSeconds: seconds }) =>
      t('With raiders near, you drop {mines, plural, one {# mine} other {# mines}} every {seconds} s.', {
        mines,
        seconds,
      }),
  },
  featherweight: {
    name: msg('Featherweight'),
    short: msg('Feather'),
    description({ times }) {
      const [faster, less] = [percentChange(times.speed), percentChange(times.hull)];
      const sooner = percentChange(times.cardRate);
      return sooner === 0
        ? t('{faster}% faster and nimbler, with {less}% less hull.', { faster, less })
        : t('{faster}% faster and nimbler, with {less}% less hull. Card weapons fire {sooner}% faster.', {
            faster,
            less,
            sooner,
          });
    },
  },
  redline: {
    name: msg('Redline'),
    description: ({ times }) =>
      t('Guns fire {faster}% faster. You lose {less}% of your shield.', {
        faster: percentChange(times.fireRate),
        less: percentChange(times.shield),
      }),
  },
  bowWave: {
    name: msg('Bow Wave'),
    description: ({ degrees, reloadSeconds: seconds }) =>
      t('At speed, you throw a wave {degrees}° wide ahead every {seconds} s.', { degrees, seconds }),
  },
  lasso: {
    name: msg('Lasso'),
    description: ({ ropeMetres: metres, blasts }) =>
      t('You trail {metres} m of rope. Fly a loop to blast all inside it{blasts, plural, one {} other { # times}}.', {
        metres,
        blasts,
      }),
  },
  comet: {
    name: msg('Comet'),
    description: () => t('At any speed, a long ribbon of fire streams out behind you.'),
  },
  sonicBoom: {
    name: msg('Sonic Boom'),
    description: ({ reloadSeconds: seconds }) =>
      t('Booms roll out ahead and to each side every {seconds} s, or half as often when slow.', { seconds }),
  },
};
