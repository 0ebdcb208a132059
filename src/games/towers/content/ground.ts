// What a square can be, and the letter that stands for it in a map's layout.

import { keysOf } from '@/engine/sim/key-schema';
import type { WorldKey } from '@/space/content/worlds';

type PlainGround = 'floor' | 'road' | 'pad' | 'rock' | 'gap' | 'entrance' | 'exit';
export type Current = 'north' | 'south' | 'east' | 'west';
/** The pieces of the worlds' laws. */
export type Piece = Current | 'beacon' | 'sandstone' | 'pylon' | 'heavy' | 'column' | 'ice' | 'parasol' | 'hole';
export type Ground = PlainGround | Piece;

interface GroundDefinition {
  letter: string;
  walkable?: boolean;
  buildable?: boolean;
  /** The world whose law it belongs to, and what it counts as in any other. */
  law?: { world: WorldKey; elsewhere: PlainGround };
}

const CURRENT = { walkable: true, law: { world: 'undertow', elsewhere: 'road' } } as const;

export const GROUNDS: Readonly<Record<Ground, GroundDefinition>> = {
  floor: { letter: '.', walkable: true, buildable: true },
  road: { letter: '=', walkable: true },
  pad: { letter: 'o', buildable: true },
  rock: { letter: '#' },
  gap: { letter: '_' },
  entrance: { letter: 'S', walkable: true },
  exit: { letter: 'E', walkable: true },
  beacon: { letter: 'b', law: { world: 'anchorage', elsewhere: 'rock' } },
  north: { letter: '^', ...CURRENT },
  south: { letter: 'v', ...CURRENT },
  east: { letter: '>', ...CURRENT },
  west: { letter: '<', ...CURRENT },
  // Sandstone is a road with a wall on it. The wall is in the state, since it wears away.
  sandstone: { letter: '%', walkable: true, law: { world: 'dustfall', elsewhere: 'rock' } },
  pylon: { letter: 'p', law: { world: 'stormglass', elsewhere: 'rock' } },
  heavy: { letter: '~', walkable: true, buildable: true, law: { world: 'obsidian', elsewhere: 'floor' } },
  column: { letter: 'I', law: { world: 'obsidian', elsewhere: 'rock' } },
  ice: { letter: '*', walkable: true, buildable: true, law: { world: 'rime', elsewhere: 'floor' } },
  parasol: { letter: 'A', law: { world: 'cinder', elsewhere: 'rock' } },
  hole: { letter: '@', law: { world: 'eclipse', elsewhere: 'gap' } },
};

export const GROUND_KINDS = keysOf(GROUNDS);

export function isPiece(ground: Ground): ground is Piece {
  return GROUNDS[ground].law !== undefined;
}

/** A design keeps another world's pieces, so that trying out worlds loses nothing. They are plain ground meanwhile. */
export function groundOfLetter(letter: string, world: WorldKey): Ground {
  const ground = GROUND_KINDS.find((kind) => GROUNDS[kind].letter === letter) ?? 'gap';
  const { law } = GROUNDS[ground];
  return law && law.world !== world ? law.elsewhere : ground;
}
