import * as arena from './arena-props';
import * as storyCrafts from './story-crafts';
import { cliff } from './cliff';
import type { DrawingSet } from './drawing';
import * as breakwater from './flagships/breakwater';
import * as eventide from './flagships/eventide';
import * as galvanist from './flagships/galvanist';
import * as orrery from './flagships/orrery';
import * as portcullis from './flagships/portcullis';
import * as quarryman from './flagships/quarryman';
import * as salamander from './flagships/salamander';
import * as tollkeeper from './flagships/tollkeeper';
import * as debris from './debris-and-loot';
import * as friends from './friendly-crafts';
import * as guns from './guns';
import * as landmarks from './landmarks';
import * as leviathan from './leviathan';
import * as raiders from './raiders';
import * as ships from './ships';
import * as stations from './stations';
import { SWARMER_DRAWINGS } from './swarmers';

const DUSTFALL: DrawingSet = { ...quarryman, cliff };

/** Drawings that only one world uses, by that world's key. */
const DRAWINGS_BY_WORLD: Readonly<Record<string, DrawingSet>> = {
  undertow: breakwater,
  dustfall: DUSTFALL,
  stormglass: galvanist,
  obsidian: portcullis,
  rime: orrery,
  cinder: salamander,
  eclipse: eventide,
};

/** Every drawing of the space games. A ship's `model` is its key here. */
export const DRAWINGS: DrawingSet = {
  ...ships,
  ...guns,
  ...friends,
  ...storyCrafts,
  ...leviathan,
  ...raiders,
  ...SWARMER_DRAWINGS,
  ...tollkeeper,
  ...stations,
  ...landmarks,
  ...debris,
  ...arena,
  ...Object.fromEntries(Object.values(DRAWINGS_BY_WORLD).flatMap((drawings) => Object.entries(drawings))),
};

/** The key of the only world where a drawing is needed, if there is one. */
export function worldKeyOfDrawing(name: string): string | undefined {
  if (name in stations) return name.replace(/(Station|Rotor)$/, '');
  return Object.entries(DRAWINGS_BY_WORLD).find(([, drawings]) => name in drawings)?.[0];
}

/** The drawings that only this world needs or, with no key, those that every world needs. */
export function drawingsFor(worldKey?: string): DrawingSet {
  return Object.fromEntries(Object.entries(DRAWINGS).filter(([name]) => worldKeyOfDrawing(name) === worldKey));
}
