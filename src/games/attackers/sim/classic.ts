// The rules of the two classic paces.

import { pick, roll } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import { minBy, type Point } from '@/engine/sim/vector';
import { FIELD, MIDDLE, PLAYER_Y, SHIP_SIZE } from '../content/dimensions';
import { paceOf } from '../content/paces';
import { advanceFormation, createBatch, enemyPosition } from './formation';
import type { ClassicEvent, ClassicState, Shot } from './classic-state';
import { RESPAWN_TICKS, steeredX, type AttackersCommand, type SharedState } from './ship';

const POINTS_PER_KILL = 100;
/** Each wave reloads sooner, and more often fires from the column over the player. */
const ENEMY_FIRE = { reloadTicks: seconds(0.9), ticksSavedPerBatch: 9, aimChance: 0.3, aimChancePerBatch: 0.1 };

type Events = ClassicEvent[];

/** Tests the whole path of this tick, so that a fast shot cannot pass through a ship. */
function shotHits(shot: Shot, ship: Point): boolean {
  const [low, high] = [Math.min(shot.y, shot.lastY), Math.max(shot.y, shot.lastY)];
  return (
    Math.abs(shot.x - ship.x) <= SHIP_SIZE.width / 2 &&
    high >= ship.y - SHIP_SIZE.height / 2 &&
    low <= ship.y + SHIP_SIZE.height / 2
  );
}

function movePlayer(state: ClassicState, command: AttackersCommand, events: Events): void {
  const { player } = state;
  player.lastX = player.x;
  if (player.downTicks > 0) {
    if (--player.downTicks === 0) player.x = player.lastX = FIELD.width / 2;
    return;
  }
  player.x = steeredX(player.x, command, paceOf(state).playerSpeed);
  if (!command.shoot || state.shot) return;
  state.shot = { x: player.x, y: PLAYER_Y, lastY: PLAYER_Y };
  events.push({ type: 'shoot', x: player.x, y: PLAYER_Y });
}

function moveEnemies(state: ClassicState, events: Events): void {
  const { formation, enemies } = state;
  if (!advanceFormation(formation, enemies, paceOf(state))) return;
  events.push({ type: 'march', x: formation.x, y: formation.y });
  if (enemies.every((enemy) => enemyPosition(formation, enemy).y > PLAYER_Y + SHIP_SIZE.height)) return;
  state.lives = 0;
  events.push({ type: 'death', x: state.player.x, y: PLAYER_Y });
}

function movePlayerShot(state: ClassicState, events: Events): void {
  const { shot, formation } = state;
  if (!shot) return;
  shot.lastY = shot.y;
  shot.y += paceOf(state).shotSpeed;
  const target = minBy(state.enemies, (enemy) =>
    shotHits(shot, enemyPosition(formation, enemy)) ? -enemy.row : Infinity,
  );
  if (target || shot.y > FIELD.height) state.shot = null;
  if (!target) return;
  state.enemies = state.enemies.filter((enemy) => enemy !== target);
  state.score += POINTS_PER_KILL;
  events.push({ type: 'kill', ...enemyPosition(formation, target), row: target.row });
}

/** The lowest enemy of a column fires. */
function fireEnemyShot(state: ClassicState, events: Events): void {
  const { enemies, formation, player, dice, batch } = state;
  state.enemyReloadTicks = Math.max(0, state.enemyReloadTicks - 1);
  if (state.enemyReloadTicks > 0 || player.downTicks > 0 || enemies.length === 0) return;
  const aimed = roll(dice) < ENEMY_FIRE.aimChance + ENEMY_FIRE.aimChancePerBatch * batch;
  const overhead = minBy(enemies, (enemy) => Math.abs(enemyPosition(formation, enemy).x - player.x));
  const chosen = aimed && overhead ? overhead : pick(dice, enemies);
  const { x, y } = enemyPosition(formation, enemies.findLast(({ column }) => column === chosen.column) ?? chosen);
  state.enemyShot = { x, y, lastY: y };
  state.enemyReloadTicks = Math.max(0, ENEMY_FIRE.reloadTicks - ENEMY_FIRE.ticksSavedPerBatch * batch);
  events.push({ type: 'enemyShot', x, y });
}

function moveEnemyShot(state: ClassicState, events: Events): void {
  const { enemyShot: shot, player } = state;
  if (!shot) return fireEnemyShot(state, events);
  shot.lastY = shot.y;
  shot.y -= paceOf(state).enemyShotSpeed(state.batch);
  const hit = state.lives > 0 && shotHits(shot, { x: player.x, y: PLAYER_Y });
  if (hit || shot.y < 0) state.enemyShot = null;
  if (!hit) return;
  state.lives--;
  player.downTicks = RESPAWN_TICKS;
  events.push({ type: 'death', x: player.x, y: PLAYER_Y });
}

export function createClassic(start: SharedState, course: number): ClassicState {
  // Throws if there is no such pace.
  paceOf({ ...start, course });
  return {
    ...start,
    course,
    ...createBatch(1),
    shot: null,
    enemyShot: null,
    enemyReloadTicks: ENEMY_FIRE.reloadTicks,
  };
}

export function stepClassic(state: ClassicState, command: AttackersCommand): Events {
  const events: Events = [];
  movePlayer(state, command, events);
  moveEnemies(state, events);
  movePlayerShot(state, events);
  moveEnemyShot(state, events);
  if (state.lives > 0 && state.enemies.length === 0) {
    Object.assign(state, createBatch(++state.batch));
    events.push({ type: 'batch', ...MIDDLE });
  }
  return events;
}
