import { lerp } from '@/engine/sim/maths';
import { distance, offset, type Point } from '@/engine/sim/vector';
import { drawHealthBar } from '@/engine/render/health-bar';
import type { CabinetPaintContext } from '@/engine/cabinet/view';
import type { Tint } from '@/engine/render/model-renderer';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { STRIKE, type TowerKind, type TowerVariant } from '../content/units';
import { centreOf, SQUARE_SIZE, type Square } from '../sim/grid';
import { rangeOf } from '../sim/laws/firing';
import { overheatedTicks } from '../sim/laws/flares';
import { flyerRoute, mapOf, type TowersMap } from '../sim/map';
import type { Creep, Tower, TowersState } from '../sim/state';
import { nextWaveGroups } from '../sim/waves';
import { routeOf } from '../sim/obstacles';
import { drawGround } from './ground';
import { drawBlindSpots, drawCross, drawFlare, drawLawBelow, fillSquare } from './law-marks';
import { poseAt } from '@/engine/render/pose';

export const TOWER_COLOURS: Record<TowerKind | 'strike', Colour> = {
  laser: PALETTE.friend,
  missile: PALETTE.fire,
  frost: PALETTE.stasis,
  arc: PALETTE.lightning,
  flak: PALETTE.ore,
  rail: PALETTE.white,
  strike: PALETTE.bolt,
};

const RADIUS = SQUARE_SIZE / 2;
/** Creeps are drawn a little larger than they are, to be told apart on a phone. */
const CREEP_SCALE = 1.35;
const SHADOW_OFFSET = { standing: 4, flying: 16 };
/** A creep at its last point of hull is this scorched. More would hide its colours. */
const MOST_WEAR = 0.42;
const OVERHEATED: Tint = { colour: PALETTE.fire, amount: 0.55, wear: 0.5 };
const GUTTED: Tint = { colour: PALETTE.night, amount: 0.35, wear: 0.6 };

/** What the player is pointing at. */
export type CursorTarget =
  | { tower: Tower }
  | { kind: TowerKind; square: Square; allowed: boolean }
  | { strike: Point; allowed: boolean };

/** A lit track, with arrows that run along the creeps' way. */
function drawRoute({ sprites, seconds }: CabinetPaintContext, route: readonly Point[], colour: Colour): void {
  route.forEach((from, index) => {
    const to = route[index + 1];
    if (!to) return;
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    sprites.beam(from, to, 11).tint(colour, 0.08);
    sprites.arrow(offset(from, angle, ((seconds * 0.7) % 1) * distance(from, to)), angle, 8).tint(colour, 0.8);
  });
}

/** Flyers ignore the road, so their own way shows from the wave before theirs. */
function drawFlyerRoute(context: CabinetPaintContext, state: TowersState): void {
  const due = [...state.creeps, ...nextWaveGroups(state)].some(({ kind }) => kind === 'flyer');
  if (!due && !state.waiting.includes('flyer')) return;
  const map = mapOf(state);
  context.sprites.beam(centreOf(map.entrance), centreOf(map.exit), 4).tint(PALETTE.bolt, 0.7);
  drawRoute(context, flyerRoute(map), PALETTE.bolt);
}

type AimedTower = TowerVariant & Square & { direction: number };

function drawTower({ models, sprites }: CabinetPaintContext, tower: AimedTower, tint?: Tint): void {
  const at = { ...centreOf(tower), radius: RADIUS };
  models.draw(`towerBase${tower.tier}`, poseAt(at), tint);
  const turret = { ...at, radius: RADIUS * (0.95 + tower.tier * 0.07) };
  models.draw(`${tower.kind}Tower`, poseAt(turret, { heading: tower.direction, height: 1 }), tint);
  sprites.glow(at, SQUARE_SIZE * (0.85 + tower.tier * 0.1)).tint(TOWER_COLOURS[tower.kind], 0.4 + tower.tier * 0.1);
}

/** A sold tower's plinth, barred across. */
function drawFrame({ models, sprites }: CabinetPaintContext, frame: Square): void {
  models.draw('towerBase1', poseAt({ ...centreOf(frame), radius: RADIUS }), GUTTED);
  drawCross(sprites, centreOf(frame), RADIUS * 0.65, PALETTE.goal);
}

function tintFor(creep: Creep, struck: boolean): Tint {
  const wear = MOST_WEAR * (1 - creep.hull / creep.maxHull);
  if (struck) return { colour: PALETTE.white, amount: 0.55, wear };
  if (creep.frozenTicks > 0 || creep.slowedTicks > 0)
    return { colour: PALETTE.stasis, amount: creep.frozenTicks > 0 ? 0.75 : 0.35, wear };
  return { colour: PALETTE.goal, amount: creep.burningTicks > 0 ? 0.45 : 0, wear };
}

function drawCreep({ models, sprites, blend, seconds }: CabinetPaintContext, creep: Creep, struck: boolean): void {
  const flying = creep.kind === 'flyer';
  const at = {
    x: lerp(creep.lastX, creep.x, blend),
    y: lerp(creep.lastY, creep.y, blend),
    radius: creep.radius * CREEP_SCALE,
  };
  const moved = creep.x !== creep.lastX || creep.y !== creep.lastY;
  const heading = moved ? Math.atan2(creep.y - creep.lastY, creep.x - creep.lastX) : -Math.PI / 2;
  const roll = moved ? Math.sin(seconds * (flying ? 4 : 11) + creep.id) * 0.3 : 0;
  models.shadowOffset = flying ? SHADOW_OFFSET.flying : SHADOW_OFFSET.standing;
  models.draw(creep.kind, poseAt(at, { heading, roll, height: flying ? 40 : 6 }), tintFor(creep, struck));
  if (creep.hull === creep.maxHull) return;
  const [width, y] = [Math.max(14, at.radius * 1.7), at.y + at.radius + 4];
  drawHealthBar(sprites, { x: at.x, y, width, height: 3.4 }, creep.hull / creep.maxHull, PALETTE.hostile);
}

function drawCursorTarget(context: CabinetPaintContext, map: TowersMap, target: CursorTarget): void {
  const { sprites } = context;
  const colour = 'tower' in target ? PALETTE.friend : target.allowed ? PALETTE.health : PALETTE.hostile;
  if ('strike' in target) {
    sprites.ring({ ...target.strike, radius: STRIKE.reach }, { width: 2.5, haze: 18 }).tint(colour);
    sprites.ring({ ...target.strike, radius: 7 }, { width: 2 }).tint(colour);
    return;
  }
  const tower =
    'tower' in target
      ? target.tower
      : { ...target.square, kind: target.kind, tier: 1 as const, branch: null, direction: Math.PI / 2 };
  const at = centreOf(tower);
  if (!('tower' in target)) drawTower(context, tower, { colour, amount: 0.45 });
  fillSquare(sprites, tower, colour, 0.25);
  drawBlindSpots(context, map, tower);
  sprites.ring({ ...at, radius: rangeOf(map, tower) }, { width: 2, haze: 16 }).tint(colour, 0.9);
}

/** `struck` is the creeps that have just been hit. */
export function paintTowers(
  context: CabinetPaintContext,
  state: TowersState,
  target: CursorTarget | null,
  struck: ReadonlySet<number>,
): void {
  const { sprites, models, blend } = context;
  const planned = target && 'square' in target && target.allowed ? [target.square] : [];
  const map = mapOf(state);
  drawGround(context, map);
  drawLawBelow(context, state, planned);
  drawRoute(context, routeOf(state, ...planned), PALETTE.stasis);
  models.shadowOffset = SHADOW_OFFSET.standing;
  for (const tower of state.towers)
    drawTower(context, tower, overheatedTicks(map, state.lawTicks, tower) > 0 ? OVERHEATED : undefined);
  drawFlyerRoute(context, state);
  sprites.height = LAYER_HEIGHT.over;
  for (const frame of state.frames) drawFrame(context, frame);
  for (const creep of state.creeps) drawCreep(context, creep, struck.has(creep.id));
  for (const shot of state.shots) {
    const at = { x: lerp(shot.lastX, shot.x, blend), y: lerp(shot.lastY, shot.y, blend) };
    const size = shot.kind === 'strike' ? 2.6 : shot.kind === 'missile' ? 1.2 : 0.7;
    sprites
      .flame(at, Math.atan2(shot.y - shot.lastY, shot.x - shot.lastX), 26 * size, 3.6 * size)
      .tint(TOWER_COLOURS[shot.kind]);
    models.addLight({ ...at, radius: SQUARE_SIZE * size }, TOWER_COLOURS[shot.kind], 1.5);
  }
  models.shadowOffset = 0;
  for (const blast of state.blasts) {
    const left = 1 - blast.radius / blast.reach;
    if (blast.kind === 'missile' || blast.kind === 'strike')
      sprites.puff({ ...blast, radius: blast.reach * (1.4 - left * 0.6) }, left, blast.x).tint(PALETTE.fire, left);
    sprites
      .ring(blast, { width: 2.5, haze: blast.reach * 0.2 })
      .tint(TOWER_COLOURS[blast.kind], (blast.kind === 'frost' ? 0.6 : 1.1) * (1 - (blast.radius / blast.reach) * 0.7));
  }
  drawFlare(context, state);
  if (target) drawCursorTarget(context, map, target);
}
