// A map's ground: a platform that hangs over a world, with raised plates to build on and a road sunk between them.

import * as drawings from './drawings';
import { SIDES } from '@/engine/cabinet/structure';
import { themeAt, type CabinetPaintContext, type CabinetScenery } from '@/engine/cabinet/view';
import { cellNoise } from '@/engine/render/far-view';
import { TINT_MULTIPLY, type Tint } from '@/engine/render/model-renderer';
import { dimColour, PALETTE } from '@/engine/render/palette';
import { HEIGHT_SKEW, poseAt, type Pose } from '@/engine/render/pose';
import { memoised } from '@/engine/sim/memoise';
import { distance } from '@/engine/sim/vector';
import { environmentOf } from '@/space/view/world-environments';
import { centreOf, FIELD, groundAt, portalSquare, SQUARE_SIZE } from '../sim/grid';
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

/** One theme for each map. The trims are all cool, since creeps are warm. */
const THEMES = [
  { world: 1, trim: PALETTE.friend },
  { world: 2, trim: PALETTE.current },
  { world: 4, trim: PALETTE.emp },
  { world: 5, trim: PALETTE.ore },
  { world: 6, trim: PALETTE.stasis },
  { world: 8, trim: PALETTE.lightning },
] as const;

const SCENERY = { field: FIELD, border: { side: 6, top: 6, bottom: 20 }, scroll: 16, drawings };

export const sceneryOfMap = memoised((course: number): CabinetScenery => {
  const { world, trim } = themeAt(THEMES, course);
  return { ...SCENERY, sky: () => environmentOf(world), buildStructure: () => buildPlatform(course, trim) };
});

/** What lies on each square. Each plate is a model of its own, so that the fight lights it. */
const platesOf = memoised((course: number) =>
  deckOf(course).map((square): { model: string; pose: Pose; tint: Tint } => {
    const ground = groundAt(course, square);
    const at = { ...centreOf(square), radius: RADIUS };
    if (ground === 'rock') {
      const tumbled = { heading: at.x, roll: at.y, pitch: at.x + at.y };
      return { model: 'asteroid', pose: poseAt({ ...at, radius: RADIUS * 0.85 }, tumbled), tint: ROCK_TINT };
    }
    const model = ground === 'pad' || ground === 'floor' ? ground : 'road';
    // Plates differ a little, and dim toward the platform's ends.
    const shade = 1.15 + 0.2 * cellNoise(square.row, square.column, 0) - (0.45 * distance(at, MIDDLE)) / MIDDLE.y;
    const pose = poseAt(at, { heading: (((square.column + square.row) % 4) * Math.PI) / 2, height: LEVELS[model] });
    return { model, pose, tint: { colour: dimColour(PALETTE.white, shade), amount: TINT_MULTIPLY } };
  }),
);

/** Leaves `sprites.height` at the ground's height. */
export function drawGround({ models, sprites, seconds }: CabinetPaintContext, course: number): void {
  models.draw('hull', poseAt({ x: MIDDLE.x, y: 0, radius: HULL_RADIUS }, { heading: 0, height: LEVELS.deck }));
  for (const { model, pose, tint } of platesOf(course)) models.draw(model, pose, tint);
  for (const side of SIDES) {
    for (const { x, y, radius } of FANS) {
      const hub = { x: MIDDLE.x + side * x, y: y - 4 * HEIGHT_SKEW, radius };
      models.draw('fan', poseAt(hub, { heading: side * seconds * 3, height: LEVELS.deck - 3 }));
    }
  }
  sprites.height = GROUND_HEIGHT;
  for (const { end, colour, spin } of PORTALS) {
    const at = { ...centreOf(portalSquare(course, end)), radius: RADIUS };
    models.draw('portal', poseAt(at, { heading: seconds * spin }), { colour, amount: TINT_MULTIPLY });
    models.addLight({ ...at, radius: SQUARE_SIZE * 2.4 }, colour, 1.8);
    sprites.glow(at, SQUARE_SIZE, 0.2).tint(colour, 0.7);
  }
}
