// Area effects. Each is an expanding front, and they differ only in what they do to the things that they cross.

import { advance, crosses, isSpent } from '@/engine/sim/shockwave-front';
import { lerp, inverseLerp, wrapAngle } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, toward, type Point } from '@/engine/sim/vector';
import { spendWork } from '@/engine/sim/work-meter';
import { applyDamage } from './damage';
import { fireEffectOn, type FlightContext } from './flight-context';
import { massOf } from './collision-response';
import { timeScaleOf } from './motion';
import { openCore } from './flagship/core';
import type { ShockwaveStats } from './rules';
import { isRaider } from './body-kinds';
import type { Body, DamageCause, Shot, Shockwave, ShockwaveKind } from './state';

const STASIS_TICKS = seconds(6);
/** The share of its damage that a weakening wave keeps at its rim. */
const RIM_STRENGTH = 0.35;
/** The speed that the pulse gives a mass of 1 at its centre. */
const PULSE_PUSH = 420;
export const BURST_SPEED = 360;

interface ShockwaveEffect {
  body(flight: FlightContext, wave: Shockwave, body: Body): void;
  shot?(flight: FlightContext, shot: Shot): void;
  /** Which shots it acts on. The default is all but the player's. */
  catches?(shot: Shot): boolean;
}

/** Whether a wave is a dying swarmer's, the only blast that counts the kills that led to it. */
function isPop({ kind, depth }: Shockwave): boolean {
  return kind === 'blast' && depth > 0;
}

function strengthAt(wave: Shockwave, body: Body): number {
  return lerp(1, RIM_STRENGTH, inverseLerp(distance(wave, body) - body.radius, 0, wave.reach));
}

/** An effect that damages each body that its side's shots would. */
function damaging(cause: DamageCause, shareAt = strengthAt): ShockwaveEffect['body'] {
  return (flight, wave, body) => {
    if (fireEffectOn(flight.rules, body.kind, wave.side) !== 'damage') return;
    const { depth, targetId } = wave;
    applyDamage(flight, body, { damage: wave.damage * shareAt(wave, body), cause, depth, targetId });
  };
}

const applyPulseDamage = damaging('pulse');

/** Ends an explosive shot and starts its blast. */
export function detonate(flight: FlightContext, shot: Shot, at: Point): void {
  shot.metresLeft = 0;
  const { damage, side, targetId, look } = shot;
  startShockwave(flight, 'burst', at, { reach: shot.blast, speed: BURST_SPEED, damage, side, targetId, look });
}

function destroyShot(flight: FlightContext, shot: Shot): void {
  shot.metresLeft = 0;
  flight.events.push({ type: 'fizzle', x: shot.x, y: shot.y, side: shot.side });
}

const SHOCKWAVE_EFFECTS: Record<ShockwaveKind, ShockwaveEffect> = {
  pulse: {
    body(flight, wave, body) {
      if (flight.rules.damage[body.kind].player === 'pass') return;
      const strength = strengthAt(wave, body);
      const speed = (PULSE_PUSH * flight.rules.gear.pulsePush * strength) / Math.max(1, massOf(flight.rules, body));
      const push = toward(wave, body, speed);
      body.vx += push.x;
      body.vy += push.y;
      applyPulseDamage(flight, wave, body);
      const { player } = flight.state;
      if (isRaider(body)) player.shield = Math.min(player.maxShield, player.shield + flight.rules.gear.siphon);
    },
    shot: destroyShot,
  },
  chain: { body: damaging('chain'), shot: destroyShot },
  emp: { body: damaging('emp', () => 1), shot: destroyShot },
  stasis: {
    body({ rules }, _wave, body) {
      if (rules.damage[body.kind].player !== 'pass') body.slowedTicks = STASIS_TICKS;
    },
    shot(_flight, shot) {
      shot.slowedTicks = STASIS_TICKS;
    },
  },
  blast: {
    body(flight, wave, body) {
      const hit = { damage: wave.damage * strengthAt(wave, body), cause: 'blast', depth: wave.depth } as const;
      applyDamage(flight, body, isPop(wave) ? { ...hit, light: true } : hit);
    },
  },
  burst: {
    body: damaging('blast'),
    shot: (flight, shot) => detonate(flight, shot, shot),
    catches: (shot) => shot.kind === 'missile',
  },
  sweep: { body: damaging('blast') },
  gap: {
    body(flight, _wave, body) {
      if (body.kind === 'player') openCore(flight, 'gap');
    },
  },
};

/** `from` is the radius at which it starts. */
type ShockwaveSpec = ShockwaveStats &
  Partial<Pick<Shockwave, 'depth' | 'arc' | 'side' | 'targetId' | 'look'>> & { from?: number };

export function startShockwave(flight: FlightContext, kind: ShockwaveKind, { x, y }: Point, spec: ShockwaveSpec): void {
  const { reach, speed, damage, depth = 0, arc = null, from = 0, side = 'player', targetId = 0, look } = spec;
  const front = { x, y, radius: from, lastRadius: from, reach, speed, crossed: [] };
  const id = flight.state.nextId++;
  flight.state.waves.push({ ...front, id, slowedTicks: 0, kind, side, damage, depth, arc, targetId, look });
  flight.events.push({ type: 'wave', x, y, kind, look });
}

function isWithinArc({ arc, x, y }: Shockwave, thing: Point): boolean {
  return !arc || Math.abs(wrapAngle(bearing({ x, y }, thing) - arc.direction)) <= arc.halfAngle;
}

/** Stasis slows a ring's gap along with its bolts, or the gap would run ahead of them. */
function slowGaps(waves: readonly Shockwave[], stasis: Shockwave): void {
  for (const wave of waves) {
    if (!wave.arc) continue;
    const last = offset(wave, wave.arc.direction, wave.lastRadius);
    const now = offset(wave, wave.arc.direction, wave.radius);
    const middle = { ...now, id: wave.id, radius: 0, lastX: last.x, lastY: last.y };
    if (crosses(stasis, middle)) wave.slowedTicks = STASIS_TICKS;
  }
}

export function updateShockwaves(flight: FlightContext): void {
  const { state, grid } = flight;
  if (state.waves.length === 0) return;
  state.waves = state.waves.filter((wave) => !isSpent(wave));
  for (const wave of state.waves) {
    spendWork(state.shots.length + state.waves.length);
    advance(wave, timeScaleOf(wave));
    if (wave.slowedTicks > 0) wave.slowedTicks--;
    if (wave.kind === 'stasis') slowGaps(state.waves, wave);
    const effect = SHOCKWAVE_EFFECTS[wave.kind];
    for (const body of grid.near(wave.x, wave.y, wave.radius)) {
      if (crosses(wave, body) && isWithinArc(wave, body)) effect.body(flight, wave, body);
    }
    if (!effect.shot) continue;
    for (const shot of state.shots) {
      const caught = effect.catches?.(shot) ?? shot.side !== 'player';
      if (caught && crosses(wave, shot)) effect.shot(flight, shot);
    }
    state.shots = state.shots.filter((shot) => shot.metresLeft > 0);
  }
}
