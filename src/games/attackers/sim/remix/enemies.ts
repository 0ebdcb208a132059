// Takes each enemy through its modes, and chooses who attacks next.

import { pick, roll } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance } from '@/engine/sim/vector';
import { MIDDLE } from '../../content/dimensions';
import { ENEMIES, TELL_TICKS, type AttackId } from '../../content/remix/enemies';
import { shipPosition, type Attack } from './attack';
import { BOSS_ATTACKS } from './boss-attacks';
import { faceDown, flyTo, followPath, keepPost, postOf, turnToward } from './flight';
import { collide } from './hazards';
import { damage } from './damage';
import { guardOf, isAttacking, isBoss, phaseOf, setMode } from './roster';
import type { Enemy, RemixState, Scene } from './state';
import { TROOPER_ATTACKS } from './trooper-attacks';

const ATTACKS: Record<AttackId, Attack> = { ...TROOPER_ATTACKS, ...BOSS_ATTACKS };

const SPEEDS = { entering: 2.5, cruising: 2.4, bossEntering: 1.1 };
/** An enemy below this climbs straight up before it turns for home. */
const CLIMB_Y = 70;
const LULL_TICKS = { trooper: seconds(1.15), boss: seconds(0.75) };
const ATTACKERS_AT_ONCE = { first: 2, perWave: 0.25 };
/** With no more than this left, they come twice as often. */
const LAST_FEW = 6;
const LEADER_CHANCE = 0.55;
const WING = { size: 3, reach: 32 };
/** The share of an enemy's radius that hurts to touch, and what a touch costs the enemy. */
const RAM = { share: 0.75, damage: 3 };

function tell(enemy: Enemy, { state, events }: Scene): void {
  const { kind, attack, x, y } = enemy;
  enemy.aim = ATTACKS[attack].aim?.(enemy, state) ?? shipPosition(state);
  setMode(enemy, 'telling');
  events.push({ type: 'tell', kind, attack, x, y });
}

function nextAttackOf(enemy: Enemy, state: RemixState): AttackId {
  const { phases } = ENEMIES[enemy.kind];
  const rotation = phases[phaseOf(enemy, state.batch)] ?? phases[0];
  return rotation[enemy.turn % rotation.length] ?? rotation[0];
}

function beginAttack(enemy: Enemy, scene: Scene): void {
  enemy.attack = nextAttackOf(enemy, scene.state);
  enemy.turn++;
  enemy.side = enemy.x < MIDDLE.x ? 1 : -1;
  const station = ATTACKS[enemy.attack].station?.(enemy, scene.state);
  if (!station) return tell(enemy, scene);
  enemy.aim = station;
  setMode(enemy, 'approaching');
}

function returnToPost(enemy: Enemy, state: RemixState, speed: number): void {
  if (enemy.y < CLIMB_Y) enemy.y += speed;
  else if (flyTo(enemy, postOf(state, enemy.kind, enemy.slot ?? enemy), speed)) {
    enemy.entry = null;
    setMode(enemy, 'parked');
  }
}

/** Returns whether it is still in play. */
function act(enemy: Enemy, scene: Scene): boolean {
  const { state, events, tempo } = scene;
  const { kind, attack, entry } = enemy;
  switch (enemy.mode) {
    case 'entering':
      if (!entry) returnToPost(enemy, state, SPEEDS.bossEntering * tempo);
      else if (followPath(enemy, entry, SPEEDS.entering * tempo)) setMode(enemy, 'returning');
      break;
    case 'returning':
      returnToPost(enemy, state, SPEEDS.cruising * tempo);
      break;
    case 'parked':
      keepPost(state, enemy);
      if (isBoss(enemy) && enemy.ticks * tempo > LULL_TICKS.boss && state.player.downTicks === 0)
        beginAttack(enemy, scene);
      break;
    case 'approaching':
      if (flyTo(enemy, enemy.aim, SPEEDS.cruising * tempo)) tell(enemy, scene);
      break;
    case 'telling':
      if (!ATTACKS[attack].station) keepPost(state, enemy);
      else if (attack === 'weave') faceDown(enemy);
      else turnToward(enemy, bearing(enemy, enemy.aim), 0.2);
      if (enemy.ticks < TELL_TICKS[attack]) break;
      setMode(enemy, 'striking');
      events.push({ type: 'strike', kind, attack, x: enemy.x, y: enemy.y });
      break;
    case 'striking':
      if (ATTACKS[attack].keepsPost) keepPost(state, enemy);
      if (!ATTACKS[attack].strike(enemy, scene)) break;
      setMode(enemy, 'returning');
      return enemy.slot !== null;
  }
  return true;
}

function ram(enemy: Enemy, scene: Scene): void {
  const { kind, x, y, lastX, lastY } = enemy;
  const body = { x: lastX, y: lastY, radius: ENEMIES[kind].radius * RAM.share };
  if (guardOf(enemy) !== 'absent' && collide(scene, body, { x: x - lastX, y: y - lastY }, kind))
    damage(scene, enemy, RAM.damage);
}

export function moveEnemies(scene: Scene): void {
  // What is let loose in this tick first moves in the next.
  for (const enemy of scene.state.enemies.slice()) {
    if (enemy.hull <= 0) continue;
    [enemy.lastX, enemy.lastY] = [enemy.x, enemy.y];
    enemy.ticks++;
    if (act(enemy, scene)) ram(enemy, scene);
    else enemy.hull = 0;
  }
}

function isReady(enemy: Enemy, state: RemixState): boolean {
  return enemy.mode === 'parked' && !isBoss(enemy) && (ATTACKS[nextAttackOf(enemy, state)].isReady?.(state) ?? true);
}

/** Sends a trooper to attack whenever a lull ends. A dart takes its neighbours with it. */
export function directAttacks(scene: Scene): void {
  const { state, tempo } = scene;
  const { enemies, reserves, dice, batch, leader } = state;
  state.lullTicks = Math.max(
    0,
    state.lullTicks - tempo * tempo * (enemies.length + reserves.length <= LAST_FEW ? 2 : 1),
  );
  if (state.player.downTicks > 0) return;
  // Every other leader makes its first attack as soon as it has arrived.
  const eager = enemies.find(
    (enemy) => enemy.kind === leader && enemy.id % 2 === 0 && enemy.turn === 0 && isReady(enemy, state),
  );
  if (eager && leader !== 'dart') return beginAttack(eager, scene);
  if (state.lullTicks > 0) return;
  const troopers = enemies.filter(({ kind }) => ENEMIES[kind].rank === 'trooper');
  if (troopers.filter(isAttacking).length >= ATTACKERS_AT_ONCE.first + batch * ATTACKERS_AT_ONCE.perWave) return;
  const ready = troopers.filter((enemy) => isReady(enemy, state));
  if (ready.length === 0) return;
  const leaders = ready.filter(({ kind }) => kind === leader);
  const chosen = pick(dice, leaders.length > 0 && roll(dice) < LEADER_CHANCE ? leaders : ready);
  const wing = ready.filter(
    (other) => other !== chosen && other.kind === 'dart' && distance(other, chosen) < WING.reach,
  );
  for (const enemy of [chosen, ...(chosen.kind === 'dart' ? wing : [])].slice(0, WING.size)) beginAttack(enemy, scene);
  state.lullTicks = LULL_TICKS.trooper;
}
