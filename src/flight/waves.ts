// Law 6: every area effect is a front that takes time to arrive. They differ only in what a crossing does.

import { advance, crosses, isSpent } from '../core/front';
import { lerp, progress, wrapAngle } from '../core/maths';
import { seconds } from '../core/time';
import { bearing, distance, offset, toward, type Point } from '../core/vector';
import { hurt } from './damage';
import type { Flight } from './flight';
import { massOf } from './impacts';
import { paceOf } from './motion';
import { openCore } from './pilots/core';
import type { WaveFigures } from './rules';
import type { Arc, Body, Cause, Shot, Wave, WaveKind } from './state';

const STASIS_TICKS = seconds(6);
/** The share of its damage that a weakening wave keeps at its rim. */
const RIM_STRENGTH = 0.35;
/** The speed that the pulse gives a mass of 1 at its centre. */
const PULSE_PUSH = 420;

interface Effect {
  body(flight: Flight, wave: Wave, body: Body): void;
  /** Hostile shots only. */
  shot?(flight: Flight, shot: Shot): void;
}

function strengthAt(wave: Wave, body: Body): number {
  return lerp(1, RIM_STRENGTH, progress(distance(wave, body) - body.radius, 0, wave.reach));
}

/** The player's waves hurt what the player's shots hurt. */
function strike(flight: Flight, body: Body, hit: { damage: number; cause: Cause; depth: number }): void {
  if (flight.rules.damage[body.kind].player === 'damage') hurt(flight, body, { ...hit, x: body.x, y: body.y });
}

function clear(flight: Flight, shot: Shot): void {
  shot.metresLeft = 0;
  flight.events.push({ type: 'fizzle', x: shot.x, y: shot.y, side: shot.side });
}

const EFFECTS: Record<WaveKind, Effect> = {
  pulse: {
    body(flight, wave, body) {
      if (body.kind === 'player') return;
      const strength = strengthAt(wave, body);
      const push = toward(wave, body, (PULSE_PUSH * strength) / Math.max(1, massOf(flight.rules, body)));
      body.vx += push.x;
      body.vy += push.y;
      strike(flight, body, { damage: wave.damage * strength, cause: 'pulse', depth: 0 });
    },
    shot: clear,
  },
  chain: {
    body: (flight, wave, body) =>
      strike(flight, body, { damage: wave.damage * strengthAt(wave, body), cause: 'chain', depth: wave.depth }),
    shot: clear,
  },
  emp: {
    body: (flight, wave, body) => strike(flight, body, { damage: wave.damage, cause: 'emp', depth: 0 }),
    shot: clear,
  },
  stasis: {
    body(_flight, _wave, body) {
      if (body.kind !== 'player') body.slowedTicks = STASIS_TICKS;
    },
    shot(_flight, shot) {
      shot.slowedTicks = STASIS_TICKS;
    },
  },
  blast: {
    body: (flight, wave, body) =>
      hurt(flight, body, { x: body.x, y: body.y, damage: wave.damage * strengthAt(wave, body), cause: 'blast' }),
  },
  gap: {
    body(flight, _wave, body) {
      if (body.kind === 'player') openCore(flight);
    },
  },
};

export function startWave(
  flight: Flight,
  kind: WaveKind,
  { x, y }: Point,
  { reach, speed, damage, depth = 0, arc, from = 0 }: WaveFigures & { depth?: number; arc?: Arc; from?: number },
): void {
  const front = { x, y, radius: from, lastRadius: from, reach, speed, crossed: [] };
  flight.state.waves.push({
    ...front,
    id: flight.state.nextId++,
    slowedTicks: 0,
    kind,
    damage,
    depth,
    arc: arc ?? null,
  });
  flight.events.push({ type: 'wave', x, y, kind });
}

function covers({ arc, x, y }: Wave, thing: Point): boolean {
  return !arc || Math.abs(wrapAngle(bearing({ x, y }, thing) - arc.direction)) <= arc.halfAngle;
}

/** A ring's gap is slowed with its bolts, or the way that is shown would run ahead of them. */
function slowGaps(waves: readonly Wave[], stasis: Wave): void {
  for (const wave of waves) {
    if (!wave.arc) continue;
    const last = offset(wave, wave.arc.direction, wave.lastRadius);
    const middle = {
      ...offset(wave, wave.arc.direction, wave.radius),
      id: wave.id,
      radius: 0,
      lastX: last.x,
      lastY: last.y,
    };
    if (crosses(stasis, middle)) wave.slowedTicks = STASIS_TICKS;
  }
}

export function spreadWaves(flight: Flight): void {
  const { state, grid } = flight;
  state.waves = state.waves.filter((wave) => !isSpent(wave));
  for (const wave of state.waves) {
    advance(wave, paceOf(wave));
    if (wave.slowedTicks > 0) wave.slowedTicks--;
    if (wave.kind === 'stasis') slowGaps(state.waves, wave);
    const effect = EFFECTS[wave.kind];
    for (const body of grid.near(wave.x, wave.y, wave.radius)) {
      if (crosses(wave, body) && covers(wave, body)) effect.body(flight, wave, body);
    }
    if (!effect.shot) continue;
    for (const shot of state.shots) {
      if (shot.side === 'raider' && shot.metresLeft > 0 && crosses(wave, shot)) effect.shot(flight, shot);
    }
  }
}
