// A map's ground: a platform that hangs over a world, with raised plates to build on and a road sunk between them.

import * as drawings from './drawings';
import { SIDES } from '@/engine/cabinet/structure';
import { type CabinetPaintContext, type CabinetScenery } from '@/engine/cabinet/view';
import { cellNoise } from '@/engine/render/far-view';
import { TINT_MULTIPLY, type Tint } from '@/engine/render/model-renderer';
import { dimColour, PALETTE } from '@/engine/render/palette';
import { HEIGHT_SKEW, poseAt, type Pose } from '@/engine/render/pose';
import { memoised } from '@/engine/sim/memoise';
import { distance } from '@/engine/sim/vector';
import { environmentOf } from '@/space/view/world-environments';
import { GROUNDS, isPiece } from '../content/ground';
import { FLOWS } from '../content/laws';
import { centreOf, FIELD, SQUARE_SIZE, type Square } from '../sim/grid';
import { groundAt, type TowersMap } from '../sim/map';
import { buildPlatform, deckOf, FANS, HULL_RADIUS, LEVELS } from './platform';

/** Sprites that lie on the plates, under what stands on them. */
const GROUND_HEIGHT = -1;
const RADIUS = SQUARE_SIZE / 2;
const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };
/** Rocks are dimmed, so that towers are the palest things on the platform. */
const ROCK_TINT: Tint = { colour: dimColour(PALETTE.white, 0.62), amount: TINT_MULTIPLY };
const PORTALS = [
  { end: 'entrance', colour: PALETTE.hostile, spin: -1.4 },
  { end: 'exit', colour: PALETTE.health, spin: 0.6 },
] as const;

const SCENERY = { field: FIELD, border: { side: 6, top: 6, bottom: 20 }, scroll: 16, drawings };

export const sceneryOfMap = memoised((map: TowersMap): CabinetScenery => ({
  ...SCENERY,
  sky: () => environmentOf(map.world),
  buildStructure: () => buildPlatform(map),
}));

interface Plate {
  model: string;
  pose: Pose;
  tint?: Tint;
}

function plateOn(map: TowersMap, square: Square): Plate {
  const ground = groundAt(map, square);
  const at = { ...centreOf(square), radius: RADIUS };
  if (ground === 'rock') {
    const tumbled = { heading: at.x, roll: at.y, pitch: at.x + at.y };
    return { model: 'asteroid', pose: poseAt({ ...at, radius: RADIUS * 0.85 }, tumbled), tint: ROCK_TINT };
  }
  const { walkable, buildable } = GROUNDS[ground];
  if (!walkable && !buildable) return { model: 'piece', pose: poseAt(at, { heading: 0 }) };
  const flow = FLOWS[ground];
  if (flow)
    return { model: 'lawPlate', pose: poseAt(at, { heading: Math.atan2(flow.y, flow.x), height: LEVELS.road }) };
  const level = !buildable ? 'road' : walkable ? 'floor' : 'pad';
  // Plates differ a little, and dim toward the platform's ends.
  const shade = 1.15 + 0.2 * cellNoise(square.row, square.column, 0) - (0.45 * distance(at, MIDDLE)) / MIDDLE.y;
  const turns = Math.floor(cellNoise(square.column, square.row, 1) * 4);
  return {
    model: buildable && isPiece(ground) ? 'lawPlate' : level,
    pose: poseAt(at, { heading: (turns * Math.PI) / 2, height: LEVELS[level] }),
    tint: { colour: dimColour(PALETTE.white, shade), amount: TINT_MULTIPLY },
  };
}

/** What lies on each square. Each plate is a model of its own, so that the fight lights it. */
const platesOf = memoised((map: TowersMap) => deckOf(map).map((square) => plateOn(map, square)));

/** Leaves `sprites.height` at the ground's height. */
export function drawGround({ models, sprites, seconds }: CabinetPaintContext, map: TowersMap): void {
  models.draw('hull', poseAt({ x: MIDDLE.x, y: 0, radius: HULL_RADIUS }, { heading: 0, height: LEVELS.deck }));
  for (const { model, pose, tint } of platesOf(map)) models.draw(model, pose, tint);
  for (const side of SIDES) {
    for (const { x, y, radius } of FANS) {
      const hub = { x: MIDDLE.x + side * x, y: y - 4 * HEIGHT_SKEW, radius };
      models.draw('fan', poseAt(hub, { heading: side * seconds * 3, height: LEVELS.deck - 3 }));
    }
  }
  sprites.height = GROUND_HEIGHT;
  for (const { end, colour, spin } of PORTALS) {
    const at = { ...centreOf(map[end]), radius: RADIUS };
    models.draw('portal', poseAt(at, { heading: seconds * spin }), { colour, amount: TINT_MULTIPLY });
    models.addLight({ ...at, radius: SQUARE_SIZE * 2.4 }, colour, 1.8);
    sprites.glow(at, SQUARE_SIZE, 0.2).tint(colour, 0.7);
  }
}
