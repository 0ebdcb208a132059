import { msg, type Text } from '@/engine/i18n/messages';
import type { LocalWare } from '../../content/stations/wares';

/** `stat` labels the figure that a ware's level sets. */
type WareText = Record<'name' | 'short' | 'description' | 'stat', Text> & { inSeconds?: boolean };

export const WARE_TEXT: Readonly<Record<LocalWare, WareText>> = {
  lifebuoy: {
    name: msg('Lifebuoy'),
    short: msg('Lifebuoy'),
    description: msg('When the hull runs low it mends a little, and nothing can hurt you. Once a trip.'),
    stat: msg('Safe for'),
    inSeconds: true,
  },
  wake: {
    name: msg('Mill Wheel'),
    short: msg('Wheel'),
    description: msg('Your turbo leaves eddies that catch pursuers, and drown their shots.'),
    stat: msg('Eddies last'),
    inSeconds: true,
  },
  grit: {
    name: msg('Grit Screen'),
    short: msg('Grit'),
    description: msg('Clouds of grit circle you. Each stops one shot, then gathers again.'),
    stat: msg('Clouds'),
  },
  rod: {
    name: msg('Lightning Rod'),
    short: msg('Rod'),
    description: msg("A hit on you strikes back as lightning. A pylon's arc fills your shield."),
    stat: msg('Raiders struck'),
  },
  mirror: {
    name: msg('Black Mirror'),
    short: msg('Mirror'),
    description: msg('Stand still, and shots from ahead go back to whoever fired them.'),
    stat: msg('One every'),
    inSeconds: true,
  },
  skates: {
    name: msg('Skates'),
    short: msg('Skates'),
    description: msg('Turn hard near raiders, and the skid sprays ice that slows them.'),
    stat: msg('Shards'),
  },
  jar: {
    name: msg('Sun Jar'),
    short: msg('Sun Jar'),
    description: msg('Your pulse sets raiders alight. A passing flare charges it.'),
    stat: msg('Burns for'),
    inSeconds: true,
  },
  seed: {
    name: msg('Dark Seed'),
    short: msg('Seed'),
    description: msg('Every few kills, the wreck falls in on itself and drags its friends after.'),
    stat: msg('Kills to a well'),
  },
};
