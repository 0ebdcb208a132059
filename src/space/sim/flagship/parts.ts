// A flagship's turret or plates, which are separate bodies that it carries with it.

import { TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, offset, toward, type Point } from '@/engine/sim/vector';
import { applyDamage } from '../damage';
import type { FlightContext } from '../flight-context';
import { addRock, emitArrival } from '../spawn';
import { isFlagshipPart } from '../body-kinds';
import type { FlightState, Raider, Rock } from '../state';
import { flagshipOf, type DuelContext } from './core';
import type { Duel } from './state';

export const FLAGSHIP_PARTS = {
  turret: { radius: 26, count: 1, hullShare: 0.045 },
  plate: { radius: 24, count: 6, hullShare: 0.12 },
};
/** The distance from the flagship's hull to a part's middle. */
const ARM_METRES = 42;
/** Caps a part's speed, so that one that snaps back after being blocked does not fling what it meets. */
const MAX_PART_SPEED = 400;

export function flagshipPartsOf({ duel, rocks }: FlightState): Rock[] {
  return duel ? rocks.filter((rock) => isFlagshipPart(rock) && rock.hull > 0) : [];
}

function partPosition(flagship: Raider, duel: Duel, index: number): Point {
  return offset(flagship, duel.spin + (TURN * index) / duel.partIds.length, flagship.radius + ARM_METRES);
}

export function spawnMissingParts({ flight, flagship, duel }: DuelContext, kind: keyof typeof FLAGSHIP_PARTS): void {
  const { state } = flight;
  const { radius, count, hullShare } = FLAGSHIP_PARTS[kind];
  duel.partIds = Array.from({ length: count }, (_, index) => duel.partIds[index] ?? 0);
  duel.partIds.forEach((id, index) => {
    if (flagshipPartsOf(state).some((part) => part.id === id)) return;
    const hardness = (flagship.maxHull * hullShare) / radius;
    const part = addRock(state, { ...partPosition(flagship, duel, index), kind, radius, hardness });
    duel.partIds[index] = part.id;
    emitArrival(flight, part);
  });
}

/** Moves each part to its place, and sets its velocity to match so that guns can lead it and it can collide. */
export function moveFlagshipParts(state: FlightState): void {
  const { duel } = state;
  const flagship = duel && duel.partIds.length > 0 ? flagshipOf(state) : undefined;
  if (!duel || !flagship) return;
  for (const part of flagshipPartsOf(state)) {
    const { x, y } = partPosition(flagship, duel, duel.partIds.indexOf(part.id));
    const speed = Math.min(distance({ x: part.lastX, y: part.lastY }, { x, y }) / TICK_SECONDS, MAX_PART_SPEED);
    const way = toward({ x: part.lastX, y: part.lastY }, { x, y }, speed);
    Object.assign(part, { x, y, vx: way.x, vy: way.y });
  }
}

export function destroyFlagshipParts(flight: FlightContext): void {
  for (const part of flagshipPartsOf(flight.state)) applyDamage(flight, part, { damage: part.hull, cause: 'ram' });
}
