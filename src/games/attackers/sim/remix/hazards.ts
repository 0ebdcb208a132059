// All that can hurt the player: bolts, nets, beams, blasts, and the enemies themselves.

import { seconds } from '@/engine/sim/ticks';
import { offset, ORIGIN, sweep, type Circle, type Point } from '@/engine/sim/vector';
import { PLAYER_Y } from '../../content/dimensions';
import { BOLT_RADIUS, CORE_RADIUS, HALF_WIDTHS, type EnemyKind } from '../../content/remix/enemies';
import { RESPAWN_TICKS } from '../ship';
import { isOnField } from './roster';
import { awardGraze } from './scoring';
import type { Enemy, Hazard, RemixState, Scene } from './state';

const SAFE_TICKS = { newShip: seconds(2), shieldLost: seconds(1) };
/** Longer than any bolt or net takes to leave the field. */
const LIFE_TICKS = seconds(10);

export function plainShip(): RemixState['ship'] {
  return { gun: 'cannon', reloadTicks: 0, shield: false, wingman: null, safeTicks: 0, heldTicks: 0 };
}

export function addHazard(state: RemixState, owner: Enemy, hazard: Pick<Hazard, 'shape'> & Partial<Hazard>): void {
  const { kind, x, y } = owner;
  state.hazards.push({ owner: kind, x, y, vx: 0, vy: 0, waitTicks: 0, lifeTicks: LIFE_TICKS, ...hazard });
}

/** Fires a bolt along each heading. `speed` is that of the first wave. */
export function fireBolts(
  { state, events, tempo }: Scene,
  from: Enemy,
  headings: readonly number[],
  speed: number,
): void {
  for (const heading of headings) {
    const { x: vx, y: vy } = offset(ORIGIN, heading, speed * tempo);
    addHazard(state, from, { shape: 'bolt', vx, vy });
  }
  events.push({ type: 'bolt', x: from.x, y: from.y });
}

export function isExposed({ lives, player, ship }: RemixState): boolean {
  return lives > 0 && player.downTicks === 0 && ship.safeTicks === 0;
}

export function hitShip({ state, events }: Scene, kind: EnemyKind): void {
  if (!isExposed(state)) return;
  const at = { x: state.player.x, y: PLAYER_Y };
  if (state.ship.shield) {
    Object.assign(state.ship, { shield: false, safeTicks: SAFE_TICKS.shieldLost, heldTicks: 0 });
    events.push({ type: 'shieldLost', ...at });
    return;
  }
  state.lives--;
  state.daring = 0;
  state.player.downTicks = RESPAWN_TICKS;
  state.ship = { ...plainShip(), safeTicks: SAFE_TICKS.newShip };
  events.push({ type: 'shipLost', kind, ...at });
}

/** Tests a tick's whole move against the ship and its wingman, and returns whether it hit either. */
export function collide(scene: Scene, body: Circle, move: Point, kind: EnemyKind): boolean {
  const { state, events } = scene;
  if (!isExposed(state)) return false;
  const meets = ({ x }: { x: number }): boolean => sweep(body, move, { x, y: PLAYER_Y, radius: CORE_RADIUS }) <= 1;
  const { wingman } = state.ship;
  if (meets(state.player)) hitShip(scene, kind);
  else if (wingman && meets(wingman)) {
    state.ship.wingman = null;
    events.push({ type: 'wingmanLost', x: wingman.x, y: PLAYER_Y });
  } else {
    awardGraze(scene, { x: body.x + move.x, y: body.y + move.y }, body.y, body.radius);
    return false;
  }
  return true;
}

/** Returns whether it is still there. */
function moveHazard(scene: Scene, hazard: Hazard): boolean {
  const { shape, owner, x, y, vx, vy } = hazard;
  if (hazard.waitTicks > 0) {
    if (--hazard.waitTicks === 0) scene.events.push({ type: 'beam', x, y: PLAYER_Y });
    return true;
  }
  hazard.x += vx;
  hazard.y += vy;
  const apart = Math.abs(hazard.x - scene.state.player.x);
  if (shape === 'bolt') {
    if (collide(scene, { x, y, radius: BOLT_RADIUS }, { x: vx, y: vy }, owner)) return false;
  } else if (shape === 'net') {
    if (y >= PLAYER_Y && hazard.y < PLAYER_Y && apart > HALF_WIDTHS.netGap - CORE_RADIUS) hitShip(scene, owner);
  } else if (apart < HALF_WIDTHS[shape] + CORE_RADIUS) hitShip(scene, owner);
  return --hazard.lifeTicks > 0 && isOnField(hazard, BOLT_RADIUS);
}

export function moveHazards(scene: Scene): void {
  scene.state.hazards = scene.state.hazards.filter((hazard) => moveHazard(scene, hazard));
}
