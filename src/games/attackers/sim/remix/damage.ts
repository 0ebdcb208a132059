// What comes of hitting an enemy: a boss's next phase, points, capsules, and what bursts out.

import { pick } from '@/engine/sim/dice';
import { keysOf } from '@/engine/sim/key-schema';
import { distance, type Point } from '@/engine/sim/vector';
import { PLAYER_Y } from '../../content/dimensions';
import { ENEMIES } from '../../content/remix/enemies';
import { POWER_UPS, type PowerUp } from '../../content/remix/power-ups';
import { insideField } from '../ship';
import { postOf } from './flight';
import { createEnemy, DOWN, isBoss, phaseOf } from './roster';
import { award, awardKill, CLOSE_Y } from './scoring';
import type { Enemy, RemixState, Risk, Scene } from './state';

const SQUAD_POINTS = 500;
/** A boss earns a ship, up to this many in all. */
const MOST_SHIPS = 5;

/** Any that the wave offers, but for the gun that the ship has. */
export function rollPowerUp({ dice, batch, ship }: RemixState): PowerUp {
  return pick(
    dice,
    keysOf(POWER_UPS).filter((powerUp) => POWER_UPS[powerUp] <= Math.max(1, batch) && powerUp !== ship.gun),
  );
}

function dropCapsule(state: RemixState, { x, y }: Point, powerUp: PowerUp): void {
  state.capsules.push({ x: insideField(x), y, powerUp });
}

function riskOf(state: RemixState, enemy: Enemy): Risk {
  if (enemy.y < CLOSE_Y) return 'close';
  return enemy.slot && distance(enemy, postOf(state, enemy.kind, enemy.slot)) < 2 ? 'parked' : 'flying';
}

function countSquadKill(scene: Scene, { entry, x, y }: Enemy): void {
  const { squads } = scene.state;
  const left = entry && squads[entry.squad];
  if (!entry || !left) return;
  squads[entry.squad] = left - 1;
  if (left === 1) scene.events.push({ type: 'squadDowned', x, y, points: award(scene, SQUAD_POINTS) });
}

function destroy(scene: Scene, enemy: Enemy): void {
  const { state, events } = scene;
  const { kind, x, y, slot, cargo } = enemy;
  const risk = riskOf(state, enemy);
  events.push({ type: 'downed', kind, x, y, risk, points: awardKill(scene, ENEMIES[kind].points, risk) });
  countSquadKill(scene, enemy);
  if (slot) state.fallen.push({ kind, slot });
  if (cargo) dropCapsule(state, enemy, cargo);
  // A jailer's captive gets away only once it is clear of the formation.
  if (kind === 'jailer' && risk !== 'parked' && !enemy.entry) dropCapsule(state, enemy, 'wingman');
  // A pod's mites burst out sideways, clear of the ship that shot it.
  if (kind === 'pod')
    for (const turn of [-1.7, 1.7]) state.enemies.push(createEnemy(state, 'mite', enemy, { heading: DOWN + turn }));
}

/** All that came with a boss goes with it. */
function destroyBoss(scene: Scene, { kind, x, y }: Enemy): void {
  const { state, events } = scene;
  events.push({ type: 'bossDowned', x, y, points: award(scene, ENEMIES[kind].points) });
  for (const other of state.enemies.filter(({ hull }) => hull > 0)) {
    other.hull = 0;
    events.push({ type: 'downed', kind: other.kind, x: other.x, y: other.y, risk: 'parked', points: 0 });
  }
  state.hazards = [];
  state.reserves = [];
  if (state.lives === 0 || state.lives >= MOST_SHIPS) return;
  state.lives++;
  events.push({ type: 'extraShip', x: state.player.x, y: PLAYER_Y });
}

/** The dead stay in the list, with no hull, until the end of the tick. */
export function damage(scene: Scene, enemy: Enemy, amount: number): void {
  const { state, events } = scene;
  const { kind, x, y } = enemy;
  const phase = phaseOf(enemy, state.batch);
  enemy.hull -= amount;
  enemy.hitTick = state.tick;
  if (enemy.hull <= 0) return isBoss(enemy) ? destroyBoss(scene, enemy) : destroy(scene, enemy);
  events.push({ type: 'hit', kind, x, y });
  if (phaseOf(enemy, state.batch) === phase) return;
  // Each phase opens with its own new attack.
  enemy.turn = 0;
  dropCapsule(state, enemy, rollPowerUp(state));
  events.push({ type: 'phase', kind, x, y });
}
