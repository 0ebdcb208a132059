import { msg, type Text } from '@/engine/i18n/messages';
import { worldAt, type WorldKey } from '../content/worlds';
import { worldName } from './world-names';

/** The name of a world's station, the name of its law and advice on it, and what its raiders fire. */
type WorldText = Record<'station' | 'law' | 'advice' | 'gun', Text>;

const WORLD_TEXT: Readonly<Record<WorldKey, WorldText>> = {
  anchorage: {
    station: msg('Harbour Wheel'),
    law: msg('Calm skies'),
    advice: msg('Nothing here but raiders.'),
    gun: msg('Bolts'),
  },
  undertow: {
    station: msg('Millrace'),
    law: msg('Currents'),
    advice: msg('Currents carry ships, shots and loot. Ride them.'),
    gun: msg('Surge bolts, which shove'),
  },
  dustfall: {
    station: msg('The Grindstone'),
    law: msg('Cover wears away'),
    advice: msg('Their fire eats the rock that you hide behind.'),
    gun: msg('Grit, in cones'),
  },
  stormglass: {
    station: msg('Rod and Spire'),
    law: msg('Arcing pylons'),
    advice: msg('Pylons flicker, then arc. Lead raiders across.'),
    gun: msg('Ion bolts, which drain shields'),
  },
  obsidian: {
    station: msg('Blackkeep'),
    law: msg('Heavy going'),
    advice: msg('Ships answer slowly, and rail fire breaks cover.'),
    gun: msg('Rails, which ignore armour'),
  },
  rime: {
    station: msg('Hoarfrost'),
    law: msg('Ice and a long slide'),
    advice: msg('Brake early. Shot ice bursts, and hurts all.'),
    gun: msg('Frost bolts, which slow'),
  },
  cinder: {
    station: msg('Parasol'),
    law: msg('Flares'),
    advice: msg('Get south of a rock before the flare comes.'),
    gun: msg('Flak, which bursts'),
  },
  eclipse: {
    station: msg('Last Light'),
    law: msg('Gravity'),
    advice: msg('The dark pulls from far off. Keep turbo in hand.'),
    gun: msg('Seekers, which curve'),
  },
};

export function worldText(world: number): WorldText {
  return WORLD_TEXT[worldAt(world).key];
}

export function worldAndLaw(world: number): string {
  return `${worldName(world)} · ${worldText(world).law()}`;
}
