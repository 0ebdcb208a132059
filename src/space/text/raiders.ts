import { msg, type Text } from '@/engine/i18n/messages';
import type { FLAGSHIPS } from '../content/flagships';
import type { RAIDERS } from '../content/raiders';

/** `indefinite` is the name with its article, for use in a sentence. */
export type RaiderText = { name: Text; indefinite?: Text };

const RAIDER_TEXT: Partial<Record<string, RaiderText>> = {
  chaser: { name: msg('Chaser'), indefinite: msg('a Chaser') },
  shooter: { name: msg('Shooter'), indefinite: msg('a Shooter') },
  tank: { name: msg('Tank'), indefinite: msg('a Tank') },
  splitter: { name: msg('Splitter'), indefinite: msg('a Splitter') },
  shard: { name: msg('Shard'), indefinite: msg('a Shard') },
  lancer: { name: msg('Lancer'), indefinite: msg('a Lancer') },
  dasher: { name: msg('Dasher'), indefinite: msg('a Dasher') },
  bulwark: { name: msg('Bulwark'), indefinite: msg('a Bulwark') },
  carrier: { name: msg('Carrier'), indefinite: msg('a Carrier') },
  rammer: { name: msg('Rammer'), indefinite: msg('a Rammer') },
  marksman: { name: msg('Marksman'), indefinite: msg('a Marksman') },
  mineLayer: { name: msg('Mine-layer'), indefinite: msg('a Mine-layer') },
  missileBoat: { name: msg('Missile boat'), indefinite: msg('a Missile boat') },
  mender: { name: msg('Mender'), indefinite: msg('a Mender') },
  digger: { name: msg('Digger'), indefinite: msg('a Digger') },
  gnat: { name: msg('Gnat'), indefinite: msg('a Gnat') },
  picket: { name: msg('Picket'), indefinite: msg('a Picket') },
  burr: { name: msg('Burr'), indefinite: msg('a Burr') },
  eel: { name: msg('Eel'), indefinite: msg('an Eel') },
  spore: { name: msg('Spore'), indefinite: msg('a Spore') },
  dart: { name: msg('Dart'), indefinite: msg('a Dart') },
  tollkeeper: { name: msg('The Tollkeeper') },
  breakwater: { name: msg('The Breakwater') },
  quarryman: { name: msg('The Quarryman') },
  galvanist: { name: msg('The Galvanist') },
  portcullis: { name: msg('The Portcullis') },
  orrery: { name: msg('The Orrery') },
  salamander: { name: msg('The Salamander') },
  eventide: { name: msg('The Eventide') },
} satisfies Record<keyof typeof RAIDERS | keyof typeof FLAGSHIPS, RaiderText>;

/** Adds the names of a game's own raiders. */
export function nameRaiders(names: Readonly<Record<string, RaiderText>>): void {
  Object.assign(RAIDER_TEXT, names);
}

/** The name of a raider or a flagship. */
export function raiderName(model: string): string {
  return RAIDER_TEXT[model]?.name() ?? model;
}

/** Such as "a Chaser", or "The Tollkeeper". */
export function raiderInSentence(model: string): string {
  return RAIDER_TEXT[model]?.indefinite?.() ?? raiderName(model);
}
