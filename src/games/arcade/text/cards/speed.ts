import { msg, t } from '@/engine/i18n/messages';
import type { SPEED_CARDS } from '../../content/cards/speed';
import type { CardTexts } from './card-text';

export const SPEED_TEXT: CardTexts<keyof typeof SPEED_CARDS> = {
  afterburner: { name: msg('Afterburner'), description: () => t('The turbo leaves a trail that burns raiders.') },
  batteringRam: {
    name: msg('Battering Ram'),
    short: msg('Ram'),
    description: () => t('Crashes never hurt you. Ram with the turbo on to deal damage.'),
  },
  retroBlast: {
    name: msg('Retro Blast'),
    description: () => t('Brake or turn back at speed to blast what lies ahead.'),
  },
  slipstream: { name: msg('Slipstream'), description: () => t('At cruising speed or more, guns hit 35% harder.') },
  scavenger: {
    name: msg('Scavenger'),
    description: () => t('A kill refills the turbo by a third, and draws its loot to you.'),
  },
  caltrops: { name: msg('Caltrops'), description: () => t('With raiders near, you drop a mine every 3 s.') },
  featherweight: {
    name: msg('Featherweight'),
    short: msg('Feather'),
    description: () => t('20% faster and nimbler, with 20% less hull.'),
  },
  redline: { name: msg('Redline'), description: () => t('Guns fire 35% faster. You lose 40% of your shield.') },
};
