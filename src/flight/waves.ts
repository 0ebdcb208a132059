// Law 6: every area effect is a front that takes time to arrive. They differ only in what a crossing does.

import { advance, crosses, isSpent } from '../core/front';
import { lerp, progress, wrapAngle } from '../core/maths';
import { seconds } from '../core/time';
import { bearing, distance, offset, toward, type Point } from '../core/vector';
import { hurt } from './damage';
import { effectOn, type Flight } from './flight';
import { massOf } from './impacts';
import { paceOf } from './motion';
import { openCore } from './flagship/core';
import type { WaveFigures } from './rules';
import { isRaider, type Arc, type Body, type Cause, type Shot, type Side, type Wave, type WaveKind } from './state';

const STASIS_TICKS = seconds(6);
/** The share of its damage that a weakening wave keeps at its rim. */
const RIM_STRENGTH = 0.35;
/** The speed that the pulse gives a mass of 1 at its centre. */
const PULSE_PUSH = 420;
export const BURST_SPEED = 360;

interface Effect {
  body(flight: Flight, wave: Wave, body: Body): void;
  shot?(flight: Flight, shot: Shot): void;
  /** The shots that it acts on. Without this, all but the player's. */
  catches?(shot: Shot): boolean;
}

function strengthAt(wave: Wave, body: Body): number {
  return lerp(1, RIM_STRENGTH, progress(distance(wave, body) - body.radius, 0, wave.reach));
}

/** A side's waves hurt what its shots hurt. */
function strike(flight: Flight, wave: Wave, body: Body, hit: { share: number; cause: Cause }): void {
  if (effectOn(flight.rules, body.kind, wave.side) !== 'damage') return;
  const { depth, targetId } = wave;
  hurt(flight, body, { x: body.x, y: body.y, damage: wave.damage * hit.share, cause: hit.cause, depth, targetId });
}

/** Ends a shot that carries a blast, and lets the blast go. */
export function detonate(flight: Flight, shot: Shot, at: Point): void {
  shot.metresLeft = 0;
  const { damage, side, targetId } = shot;
  startWave(flight, 'burst', at, { reach: shot.blast, speed: BURST_SPEED, damage, side, targetId });
}

function clear(flight: Flight, shot: Shot): void {
  shot.metresLeft = 0;
  flight.events.push({ type: 'fizzle', x: shot.x, y: shot.y, side: shot.side });
}

const EFFECTS: Record<WaveKind, Effect> = {
  pulse: {
    body(flight, wave, body) {
      if (flight.rules.damage[body.kind].player === 'pass') return;
      const strength = strengthAt(wave, body);
      const push = toward(
        wave,
        body,
        (PULSE_PUSH * flight.rules.gear.pulsePush * strength) / Math.max(1, massOf(flight.rules, body)),
      );
      body.vx += push.x;
      body.vy += push.y;
      strike(flight, wave, body, { share: strength, cause: 'pulse' });
      const { player } = flight.state;
      if (isRaider(body)) player.shield = Math.min(player.maxShield, player.shield + flight.rules.gear.siphon);
    },
    shot: clear,
  },
  chain: {
    body: (flight, wave, body) => strike(flight, wave, body, { share: strengthAt(wave, body), cause: 'chain' }),
    shot: clear,
  },
  emp: {
    body: (flight, wave, body) => strike(flight, wave, body, { share: 1, cause: 'emp' }),
    shot: clear,
  },
  stasis: {
    body({ rules }, _wave, body) {
      if (rules.damage[body.kind].player !== 'pass') body.slowedTicks = STASIS_TICKS;
    },
    shot(_flight, shot) {
      shot.slowedTicks = STASIS_TICKS;
    },
  },
  blast: {
    body: (flight, wave, body) =>
      hurt(flight, body, { x: body.x, y: body.y, damage: wave.damage * strengthAt(wave, body), cause: 'blast' }),
  },
  burst: {
    body: (flight, wave, body) => strike(flight, wave, body, { share: strengthAt(wave, body), cause: 'blast' }),
    shot: (flight, shot) => detonate(flight, shot, shot),
    catches: (shot) => shot.kind === 'missile',
  },
  gap: {
    body(flight, _wave, body) {
      if (body.kind === 'player') openCore(flight, 'gap');
    },
  },
};

export function startWave(
  flight: Flight,
  kind: WaveKind,
  { x, y }: Point,
  {
    reach,
    speed,
    damage,
    depth = 0,
    arc,
    from = 0,
    side = 'player',
    targetId = 0,
  }: WaveFigures & { depth?: number; arc?: Arc; from?: number; side?: Side; targetId?: number },
): void {
  const front = { x, y, radius: from, lastRadius: from, reach, speed, crossed: [] };
  flight.state.waves.push({
    ...front,
    id: flight.state.nextId++,
    slowedTicks: 0,
    kind,
    side,
    damage,
    depth,
    arc: arc ?? null,
    targetId,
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
  if (state.waves.length === 0) return;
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
      const caught = effect.catches?.(shot) ?? shot.side !== 'player';
      if (caught && crosses(wave, shot)) effect.shot(flight, shot);
    }
    state.shots = state.shots.filter((shot) => shot.metresLeft > 0);
  }
}
