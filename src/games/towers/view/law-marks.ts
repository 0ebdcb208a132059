// Shows a world's law at work on the field, and what it would do to a tower that is being placed.

import type { CabinetPaintContext } from '@/engine/cabinet/view';
import { cellNoise } from '@/engine/render/far-view';
import { drawHealthBar } from '@/engine/render/health-bar';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { HEIGHT_SKEW, poseAt } from '@/engine/render/pose';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import type { Sprites } from '@/engine/render/sprites';
import { isWithin, offset, SPIRAL_RADIANS, type Point } from '@/engine/sim/vector';
import { FLARE, FLOWS, PIECE_REACH, PYLON, SANDSTONE } from '../content/laws';
import type { TowerVariant } from '../content/units';
import { centreOf, FIELD, isSameSquare, SQUARE_SIZE, squareIndex, type Square } from '../sim/grid';
import { arcsOf } from '../sim/laws/arcs';
import { isHidden, pieceNear, rangeOf } from '../sim/laws/firing';
import { flareFront, isShaded, overheatedTicks, ticksToFlare } from '../sim/laws/flares';
import { groundAt, mapOf, squaresOf, type TowersMap } from '../sim/map';
import type { TowersState } from '../sim/state';
import { MAST_HEIGHT } from './law-models';
import { deckOf } from './platform';
import { LAW_COLOURS } from './skins';

const RADIUS = SQUARE_SIZE / 2;
/** An arc flickers for this share of its period before it strikes. */
const FLICKER_SHARE = 0.25;

export function fillSquare(sprites: Sprites, square: Square, colour: Colour, alpha: number): void {
  sprites.quad({ ...centreOf(square), angle: 0, length: RADIUS, width: RADIUS }, SPRITE_SHAPE.pane).tint(colour, alpha);
}

function mastTop(square: Square): Point {
  const { x, y } = centreOf(square);
  return { x, y: y + MAST_HEIGHT * HEIGHT_SKEW };
}

function drawBeacons({ sprites, models, seconds }: CabinetPaintContext, map: TowersMap): void {
  for (const beacon of squaresOf(map, 'beacon')) {
    const lamp = mastTop(beacon);
    const sweep = { direction: seconds * 0.9 + beacon.row, halfAngle: 0.3 };
    sprites.wedge({ ...lamp, radius: 6 }, sweep, PIECE_REACH * 1.7, 0).tint(PALETTE.goal, 0.3);
    sprites.ring({ ...centreOf(beacon), radius: PIECE_REACH + 6 }, { width: 1.6, haze: 22 }).tint(PALETTE.goal, 0.5);
    models.addLight({ ...lamp, radius: PIECE_REACH * 1.6 }, PALETTE.goal, 1);
  }
}

function drawCurrents({ sprites, seconds }: CabinetPaintContext, map: TowersMap): void {
  for (const square of deckOf(map)) {
    const flow = FLOWS[groundAt(map, square)];
    if (!flow) continue;
    const angle = Math.atan2(flow.y, flow.x);
    for (const lane of [-1, 1]) {
      const share = (seconds * 1.3 + cellNoise(square.column, square.row, lane)) % 1;
      const at = offset(offset(centreOf(square), angle + Math.PI / 2, lane * 11), angle, (share - 0.3) * SQUARE_SIZE);
      sprites.flame(at, angle, 22, 2.2).tint(PALETTE.current, Math.sin(share * Math.PI) * 0.8);
    }
  }
}

/** A wall shrinks as it wears, and leaves rubble. */
function drawSandstone({ models, sprites }: CabinetPaintContext, { walls }: TowersState, map: TowersMap): void {
  for (const square of squaresOf(map, 'sandstone')) {
    const at = centreOf(square);
    const left = (walls.find((wall) => isSameSquare(wall, square))?.hull ?? 0) / SANDSTONE.hull;
    const heading = (squareIndex(square) % 4) * (Math.PI / 2);
    if (left === 0) {
      for (let bit = 0; bit < 4; bit++) {
        const stone = { ...offset(at, heading + bit * SPIRAL_RADIANS, 13), radius: 3 + bit * 0.6 };
        models.draw('piece', poseAt(stone, { heading: bit, height: -12 }));
      }
      continue;
    }
    const worn = { colour: PALETTE.white, amount: 0, wear: (1 - left) * 0.6 };
    models.draw('piece', poseAt({ ...at, radius: RADIUS * (0.7 + 0.3 * left) }, { heading }), worn);
    const bar = { x: at.x, y: at.y - RADIUS + 2, width: 26, height: 3 };
    if (left < 1) drawHealthBar(sprites, bar, left, left < 0.25 ? PALETTE.hostile : PALETTE.goal);
  }
}

function drawArcs({ sprites, seconds }: CabinetPaintContext, state: TowersState, planned: readonly Square[]): void {
  const map = mapOf(state);
  const isCharged = (state.lawTicks % PYLON.periodTicks) / PYLON.periodTicks > 1 - FLICKER_SHARE;
  const strength = isCharged ? 0.85 + 0.25 * Math.sin(seconds * 15) : 0.55;
  for (const pylon of squaresOf(map, 'pylon')) sprites.glow(mastTop(pylon), 34).tint(PALETTE.lightning, strength);
  for (const { from, to, crosses } of arcsOf(map, [...state.towers, ...planned])) {
    sprites.beam(centreOf(from), centreOf(to), 3).tint(PALETTE.lightning, strength);
    for (const square of crosses)
      if (map.walkable[squareIndex(square)]) fillSquare(sprites, square, PALETTE.lightning, strength * 0.2);
  }
}

/** The sunlit squares brighten as a flare nears. */
function drawShade({ sprites }: CabinetPaintContext, { lawTicks }: TowersState, map: TowersMap): void {
  const heat = Math.max(0, 1 - ticksToFlare(lawTicks) / FLARE.warningTicks);
  for (const square of deckOf(map)) {
    if (isShaded(map, square)) fillSquare(sprites, square, LAW_COLOURS.shade, 0.5);
    else fillSquare(sprites, square, PALETTE.fire, heat * 0.25);
  }
}

function drawHoles({ sprites, seconds }: CabinetPaintContext, state: TowersState, map: TowersMap): void {
  for (const hole of squaresOf(map, 'hole')) {
    const at = centreOf(hole);
    const isFeeding = state.creeps.some((creep) => pieceNear(map, 'hole', creep) === hole);
    sprites.vortex({ ...at, radius: 12 }, PIECE_REACH * 0.8, seconds * 0.12).tint(PALETTE.emp);
    sprites.ring({ ...at, radius: PIECE_REACH }, { width: 1.6, haze: 14 }).tint(PALETTE.emp, isFeeding ? 0.9 : 0.55);
    const share = (seconds * 0.5) % 1;
    sprites.ring({ ...at, radius: PIECE_REACH * (1 - share * 0.75) }, { width: 1 }).tint(PALETTE.emp, share * 0.5);
  }
}

/** What lies under the towers and the creeps. `planned` is where a tower is about to be built. */
export function drawLawBelow(context: CabinetPaintContext, state: TowersState, planned: readonly Square[]): void {
  const map = mapOf(state);
  if (map.isClassic) return;
  drawBeacons(context, map);
  drawCurrents(context, map);
  drawSandstone(context, state, map);
  drawArcs(context, state, planned);
  if (map.hasFlares) drawShade(context, state, map);
  drawHoles(context, state, map);
}

/** A flare's front, and a ring on each tower that runs down as it cools. */
export function drawFlare({ sprites, models, seconds }: CabinetPaintContext, state: TowersState): void {
  const map = mapOf(state);
  if (!map.hasFlares) return;
  for (const tower of state.towers) {
    const left = overheatedTicks(map, state.lawTicks, tower) / FLARE.overheatTicks;
    if (left === 0) continue;
    const at = centreOf(tower);
    const rise = (seconds * 0.8 + tower.id * 0.37) % 1;
    sprites.smoke({ x: at.x, y: at.y + rise * 24, radius: 12 + rise * 10 }, tower.id).tint(PALETTE.dust, 1 - rise);
    sprites
      .ring({ ...at, radius: 16 }, { width: 2.6, direction: Math.PI / 2, halfAngle: left * Math.PI })
      .tint(PALETTE.fire);
  }
  const y = flareFront(state.lawTicks);
  if (y < -SQUARE_SIZE) return;
  const across = (above: number, width: number): Sprites =>
    sprites.beam({ x: -FIELD.width, y: y + above }, { x: FIELD.width * 2, y: y + above }, width);
  across(34, 70).tint(PALETTE.fire, 0.55);
  across(0, 9).tint(PALETTE.goal);
  models.addLight({ x: FIELD.width / 2, y, radius: FIELD.width * 0.7 }, PALETTE.fire, 2);
}

/** Crosses out the squares within a tower's range on which a column hides walkers from it. */
export function drawBlindSpots({ sprites }: CabinetPaintContext, map: TowersMap, tower: TowerVariant & Square): void {
  const [from, range] = [centreOf(tower), rangeOf(map, tower)];
  for (const square of deckOf(map)) {
    const at = centreOf(square);
    if (!map.walkable[squareIndex(square)] || !isWithin(from, at, range) || !isHidden(map, tower.kind, from, at))
      continue;
    fillSquare(sprites, square, PALETTE.night, 0.7);
    drawCross(sprites, at, 7, PALETTE.hostile);
  }
}

export function drawCross(sprites: Sprites, { x, y }: Point, reach: number, colour: Colour): void {
  for (const up of [-reach, reach])
    sprites.beam({ x: x - reach, y: y - up }, { x: x + reach, y: y + up }, 3).tint(colour);
}
