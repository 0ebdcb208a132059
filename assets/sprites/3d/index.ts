import * as arena from './arena-props';
import * as charges from './story-crafts';
import { cliff } from './cliff';
import type { Drawing } from './drawing';
import * as breakwater from './flagships/breakwater';
import * as eventide from './flagships/eventide';
import * as galvanist from './flagships/galvanist';
import * as orrery from './flagships/orrery';
import * as portcullis from './flagships/portcullis';
import * as quarryman from './flagships/quarryman';
import * as salamander from './flagships/salamander';
import * as tollkeeper from './flagships/tollkeeper';
import * as flotsam from './debris-and-loot';
import * as friends from './friendly-crafts';
import * as guns from './guns';
import * as landmarks from './landmarks';
import * as leviathan from './leviathan';
import * as raiders from './raiders';
import * as ships from './ships';
import * as stations from './stations';

type Drawings = Readonly<Record<string, Drawing>>;

const DUSTFALL: Drawings = { ...quarryman, cliff };

/** What is met in one world only, by that world's key. */
const DRAWINGS_BY_WORLD: Readonly<Record<string, Drawings>> = {
  undertow: breakwater,
  dustfall: DUSTFALL,
  stormglass: galvanist,
  obsidian: portcullis,
  rime: orrery,
  cinder: salamander,
  eclipse: eventide,
};

/** The one set of drawings. A hull is drawn by the one that shares its name. */
export const DRAWINGS: Drawings = {
  ...ships,
  ...guns,
  ...friends,
  ...charges,
  ...leviathan,
  ...raiders,
  ...tollkeeper,
  ...stations,
  ...landmarks,
  ...flotsam,
  ...arena,
  ...Object.fromEntries(Object.values(DRAWINGS_BY_WORLD).flatMap((drawings) => Object.entries(drawings))),
};

/** The key of the only world where a drawing is needed, if there is one. */
export function worldKeyOfDrawing(name: string): string | undefined {
  if (name in stations) return name.replace(/(Station|Rotor)$/, '');
  return Object.entries(DRAWINGS_BY_WORLD).find(([, drawings]) => name in drawings)?.[0];
}
