// What a world's law does by itself in a tick: sandstone wears, pylons arc, flares burn, and holes take the wounded.

import { FLARE, HOLE, PYLON, SANDSTONE } from '../../content/laws';
import { isFlyer } from '../creeps';
import { applyDamage } from '../damage';
import { centreOf, isAmong, squareAt } from '../grid';
import { mapOf, type TowersMap } from '../map';
import type { Creep, TickContext } from '../state';
import { arcsOf } from './arcs';
import { pieceNear } from './firing';
import { flareFront, isShaded, ticksToFlare } from './flares';

function scorch(context: TickContext, creep: Creep, hullShare: number): void {
  applyDamage(context, creep, creep.hull * hullShare);
  if (creep.hull > 0) context.events.push({ type: 'hit', id: creep.id, x: creep.x, y: creep.y });
}

function wearWalls({ state, events }: TickContext): void {
  for (const creep of state.creeps) {
    if (isFlyer(creep)) continue;
    const { column, row } = squareAt(creep);
    for (const wall of state.walls)
      if (Math.abs(wall.column - column) + Math.abs(wall.row - row) === 1) wall.hull -= creep.radius;
  }
  const fallen = state.walls.filter(({ hull }) => hull <= 0);
  if (fallen.length > 0) state.walls = state.walls.filter(({ hull }) => hull > 0);
  for (const wall of fallen) events.push({ type: 'crumbled', ...centreOf(wall) });
}

function fireArcs(context: TickContext, map: TowersMap): void {
  const { state, events } = context;
  for (const { from, to, crosses } of arcsOf(map, state.towers)) {
    events.push({ type: 'arced', from: centreOf(from), ...centreOf(to) });
    for (const creep of state.creeps) if (isAmong(crosses, squareAt(creep))) scorch(context, creep, PYLON.hullShare);
  }
}

function sweepFlare(context: TickContext, map: TowersMap): void {
  const { lawTicks, creeps } = context.state;
  if (ticksToFlare(lawTicks) === FLARE.warningTicks) context.events.push({ type: 'flareWarning' });
  if (ticksToFlare(lawTicks) === FLARE.periodTicks) context.events.push({ type: 'flare' });
  const front = flareFront(lawTicks);
  for (const creep of creeps) {
    const isCrossed = creep.lastY < front + FLARE.unitsPerTick && creep.y >= front;
    if (isCrossed && !isShaded(map, squareAt(creep))) scorch(context, creep, FLARE.hullShare);
  }
}

function swallowWounded(context: TickContext, map: TowersMap): void {
  for (const creep of context.state.creeps) {
    const isWeak = creep.hull > 0 && creep.hull < creep.maxHull * HOLE.takesBelow;
    const hole = isWeak && pieceNear(map, 'hole', creep);
    if (!hole) continue;
    context.events.push({ type: 'swallowed', kind: creep.kind, from: { x: creep.x, y: creep.y }, ...centreOf(hole) });
    applyDamage(context, creep, creep.hull);
  }
}

export function runHazards(context: TickContext): void {
  const { state } = context;
  const map = mapOf(state);
  if (map.isClassic || state.wave === 0) return;
  state.lawTicks++;
  if (state.lawTicks % SANDSTONE.wearTicks === 0) wearWalls(context);
  if (state.lawTicks % PYLON.periodTicks === 0) fireArcs(context, map);
  if (map.hasFlares) sweepFlare(context, map);
  swallowWounded(context, map);
}
