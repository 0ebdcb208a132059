// The player's ship, its wingman, their shots, and the capsules that it catches.

import { clamp, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, isWithin, minBy, offset, ORIGIN } from '@/engine/sim/vector';
import { PLAYER_Y, SHIP_SIZE } from '../../content/dimensions';
import { ENEMIES } from '../../content/remix/enemies';
import { BOMB_DAMAGE, CAPSULE, GUNS, SHIP_SPEED, type GunId, type PowerUp } from '../../content/remix/power-ups';
import { insideField, steeredX, type AttackersCommand } from '../ship';
import { damage } from './damage';
import { fireBolts } from './hazards';
import { DOWN, guardOf, isOnField } from './roster';
import { award } from './scoring';
import type { Enemy, Scene, Shot } from './state';

const UP = -DOWN;
/** A shot is wider than it looks, so that a near thing is a hit. */
const SHOT_RADIUS = 2.5;
const REFLECTED_SPEED = 1.9;
const CAPSULE_POINTS = 200;
const WINGMAN_OFFSET = SHIP_SIZE.width + 2;

function fire({ state, events }: Scene, gun: GunId, x: number): void {
  const { angles, speed } = GUNS[gun];
  for (const angle of angles) {
    const { x: vx, y: vy } = offset(ORIGIN, UP + angle, speed);
    state.shots.push({ gun, x, y: PLAYER_Y, vx, vy, pierced: [] });
  }
  events.push({ type: 'fired', gun, x, y: PLAYER_Y });
}

/** The ship can be steered while it is down, so that the new one appears where the thumb has put it. */
export function movePlayer(scene: Scene, command: AttackersCommand): void {
  const { player, ship } = scene.state;
  player.lastX = player.x;
  player.x = steeredX(player.x, command, SHIP_SPEED);
  if (player.downTicks > 0) {
    player.downTicks--;
    return;
  }
  for (const timer of ['reloadTicks', 'safeTicks', 'heldTicks'] as const) ship[timer] = Math.max(0, ship[timer] - 1);
  if (command.shoot && ship.reloadTicks === 0) {
    fire(scene, ship.gun, player.x);
    ship.reloadTicks = GUNS[ship.gun].reloadTicks;
  }
  const { wingman } = ship;
  if (!wingman) return;
  wingman.lastX = wingman.x;
  wingman.x = insideField(player.x + WINGMAN_OFFSET);
  wingman.reloadTicks = Math.max(0, wingman.reloadTicks - 1);
  if (command.shoot && wingman.reloadTicks === 0) {
    fire(scene, 'cannon', wingman.x);
    wingman.reloadTicks = GUNS.cannon.reloadTicks;
  }
}

/** Turns toward the nearest enemy ahead that it could hurt. */
function home(shot: Shot, enemies: readonly Enemy[], turn: number): void {
  const quarry = minBy(enemies, (enemy) => (enemy.y > shot.y && !guardOf(enemy) ? distance(shot, enemy) : Infinity));
  if (!quarry) return;
  const heading = bearing(ORIGIN, { x: shot.vx, y: shot.vy });
  const turned = heading + clamp(wrapAngle(bearing(shot, quarry) - heading), -turn, turn);
  ({ x: shot.vx, y: shot.vy } = offset(ORIGIN, turned, GUNS[shot.gun].speed));
}

function touches(shot: Shot, enemy: Enemy): boolean {
  const reach = ENEMIES[enemy.kind].radius + SHOT_RADIUS;
  if (!isWithin(shot, enemy, reach) || distance(shot, enemy) > reach) return false;
  return enemy.hull > 0 && guardOf(enemy) !== 'absent' && !shot.pierced.includes(enemy.id);
}

/** Returns whether it flies on. */
function moveShot(scene: Scene, shot: Shot): boolean {
  const { state, events } = scene;
  const { turn, pierces = false, damage: amount } = GUNS[shot.gun];
  if (turn) home(shot, state.enemies, turn);
  shot.x += shot.vx;
  shot.y += shot.vy;
  const enemy = state.enemies.find((one) => touches(shot, one));
  if (!enemy) return isOnField(shot, 0);
  const guard = pierces ? null : guardOf(enemy);
  if (guard === 'mirror') fireBolts(scene, enemy, [DOWN], REFLECTED_SPEED);
  if (guard) events.push({ type: guard === 'mirror' ? 'reflected' : 'blocked', x: shot.x, y: shot.y });
  else damage(scene, enemy, amount);
  if (pierces) shot.pierced.push(enemy.id);
  return pierces;
}

export function moveShots(scene: Scene): void {
  scene.state.shots = scene.state.shots.filter((shot) => moveShot(scene, shot));
}

function detonateBomb(scene: Scene): void {
  const { state } = scene;
  for (const enemy of state.enemies.slice())
    if (enemy.hull > 0 && guardOf(enemy) !== 'absent') damage(scene, enemy, BOMB_DAMAGE);
  state.hazards = [];
}

function applyPowerUp(scene: Scene, powerUp: PowerUp): void {
  const { ship, player } = scene.state;
  if (powerUp === 'bomb') detonateBomb(scene);
  else if (powerUp === 'shield') ship.shield = true;
  else if (powerUp === 'wingman') ship.wingman = { x: player.x, lastX: player.x, reloadTicks: 0 };
  else ship.gun = powerUp;
}

export function moveCapsules(scene: Scene): void {
  const { state, events } = scene;
  const ship = { x: state.player.x, y: PLAYER_Y };
  for (const capsule of state.capsules) capsule.y -= CAPSULE.fallSpeed;
  const caught = state.capsules.filter(
    (capsule) => state.player.downTicks === 0 && isWithin(capsule, ship, CAPSULE.reach),
  );
  state.capsules = state.capsules.filter((capsule) => capsule.y > -CAPSULE.radius && !caught.includes(capsule));
  for (const { powerUp } of caught) {
    award(scene, CAPSULE_POINTS);
    events.push({ type: 'pickup', powerUp, ...ship });
    applyPowerUp(scene, powerUp);
  }
}
