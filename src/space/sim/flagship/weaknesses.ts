// What sets each flagship apart: how it moves, and what opens its core.

import { clamp, TURN, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, minBy, nearest, offset, toward, type Circle } from '@/engine/sim/vector';
import { currentVelocityAt, distanceForPullSpeed } from '../currents';
import type { BlackHole } from '../hazards';
import { timeScaleOf } from '../motion';
import type { FlagshipMethod } from '../rules';
import { openCore, VENT, canOpenCore, type DuelContext } from './core';
import { flagshipPartsOf, spawnMissingParts, destroyFlagshipParts } from './parts';

/** The shield covers `halfAngle` either side of the nose, and turns toward the player at `catchUp` radians a second. */
export const FLANK = { halfAngle: 2.2, catchUp: 0.45, minFlow: 50, mooringMetres: 320, sightMetres: 520 };
/** The `rim` flagship's core opens where the pull at its near edge is this strong. */
const TEARING_PULL = 165;
const PLATE_SPIN = [0.7, -1.05];
const RETREAT_METRES = 330;

interface FlagshipBehaviour {
  /** The flagship comes no nearer than this to the player. */
  holdMetres: number;
  /** How long the core cannot be opened after it closes. */
  immuneSeconds: number;
  onTick?(context: DuelContext): void;
  onCoreClosed?(context: DuelContext): void;
  /** Called for the first phase too. */
  onPhaseStart?(context: DuelContext): void;
}

/** The distance between the middles of a hole and a flagship at which its core opens. */
export function tearingMetres(hole: BlackHole, flagship: Circle): number {
  return distanceForPullSpeed(hole, TEARING_PULL) + flagship.radius;
}

/** How far the player got round the shield this tick. It tracks a ship exactly, unless the ship is riding a current. */
function flankRadiansGained({ flight: { state, rules }, flagship }: DuelContext): number {
  const { player } = state;
  const flow = currentVelocityAt(rules.hazards.gyres, player);
  const out = toward(flagship, player);
  const carried = flow.y * out.x - flow.x * out.y;
  const moved = wrapAngle(bearing(flagship, player) - bearing(flagship, { x: player.lastX, y: player.lastY }));
  const riding = Math.abs(carried) > FLANK.minFlow && moved * carried > 0;
  return riding && distance(flagship, player) < FLANK.sightMetres ? moved : 0;
}

/** Slows the shield in a wide whirlpool, whose stream goes only part of the way round the flagship. */
function catchUpShare({ flight: { state, rules } }: DuelContext): number {
  const gyre = rules.hazards.gyres.find((one) => Math.abs(distance(one, state.player) - one.radius) < one.halfWidth);
  const share = gyre ? Math.min(1, FLANK.mooringMetres / gyre.radius) : 1;
  return share * share;
}

const flankBehaviour: FlagshipBehaviour = {
  holdMetres: 290,
  immuneSeconds: 3.5,
  onTick(context) {
    const { flight, flagship, duel } = context;
    const caught = FLANK.catchUp * TICK_SECONDS * (duel.waryTicks > 0 ? 6 : catchUpShare(context));
    if (canOpenCore(duel)) duel.meter += flankRadiansGained(context);
    if (duel.openTicks === 0) duel.meter -= clamp(duel.meter, -caught, caught);
    flagship.heading = wrapAngle(bearing(flagship, flight.state.player) - duel.meter);
    if (Math.abs(duel.meter) > FLANK.halfAngle) openCore(flight, 'flank');
  },
  // The flagship moors in the eye of a whirlpool, and moves to another in its second phase.
  onPhaseStart({ flight, flagship, duel }) {
    const eyes = flight.rules.hazards.gyres.map((gyre) =>
      offset(gyre, bearing(gyre, flagship), Math.max(0, gyre.radius - FLANK.mooringMetres)),
    );
    const others = eyes.filter((eye) => !duel.refuge || distance(eye, duel.refuge) > FLANK.mooringMetres);
    duel.refuge = nearest(flagship, others) ?? duel.refuge;
  },
};

/** One turret at a time powers the shield, and each rises on the side away from the player. */
const turretsBehaviour: FlagshipBehaviour = {
  holdMetres: 420,
  immuneSeconds: 1,
  onTick(context) {
    const { flight, flagship, duel } = context;
    if (!canOpenCore(duel) || flagshipPartsOf(flight.state).length > 0) return;
    if (duel.partIds.length > 0) {
      duel.partIds = [];
      openCore(flight, 'turrets');
      return;
    }
    duel.spin = bearing(flight.state.player, flagship);
    spawnMissingParts(context, 'turret');
  },
};

const platesBehaviour: FlagshipBehaviour = {
  holdMetres: 300,
  immuneSeconds: 2,
  onTick(context) {
    const { flight, flagship, duel } = context;
    duel.spin = wrapAngle(duel.spin + (PLATE_SPIN[duel.phase] ?? 0) * TICK_SECONDS * timeScaleOf(flagship));
    // Shattering one plate opens the core, which destroys the rest.
    if (duel.openTicks > 0) destroyFlagshipParts(flight);
    else if (flagshipPartsOf(flight.state).length === 0) spawnMissingParts(context, 'plate');
  },
  onCoreClosed: (context) => spawnMissingParts(context, 'plate'),
  onPhaseStart: (context) => spawnMissingParts(context, 'plate'),
};

const ventBehaviour: FlagshipBehaviour = {
  holdMetres: 290,
  immuneSeconds: 0,
  onTick({ flight, flagship, duel }) {
    if (duel.meter === 0) return;
    duel.meter--;
    duel.restTicks = Math.max(duel.restTicks, 1);
    const recoil = toward(flight.state.player, flagship, VENT.recoil);
    if (!duel.attack) Object.assign(flagship, { vx: recoil.x, vy: recoil.y });
    if (distance(flagship, flight.state.player) > VENT.metres) return;
    duel.meter = 0;
    openCore(flight, 'vent');
  },
};

export const FLAGSHIP_BEHAVIOURS: Readonly<Record<FlagshipMethod, FlagshipBehaviour>> = {
  gap: { holdMetres: 290, immuneSeconds: 0 },
  flank: flankBehaviour,
  bait: { holdMetres: 300, immuneSeconds: 0.5 },
  arc: {
    holdMetres: 250,
    immuneSeconds: 3,
    onCoreClosed({ flight, flagship, duel }) {
      const fence = nearest(flagship, flight.rules.hazards.fences);
      if (!fence) return;
      const ways = [1, -1].map((side) => offset(fence, bearing(...fence.ends) + (side * TURN) / 4, RETREAT_METRES));
      duel.refuge = minBy(ways, (way) => -distance(way, flight.state.player)) ?? null;
    },
  },
  turrets: turretsBehaviour,
  plates: platesBehaviour,
  vent: ventBehaviour,
  scripted: { holdMetres: 400, immuneSeconds: 1.5 },
  rim: {
    holdMetres: 250,
    immuneSeconds: 3.5,
    onTick({ flight, flagship }) {
      const torn = flight.rules.hazards.holes.some((hole) => distance(hole, flagship) < tearingMetres(hole, flagship));
      if (torn) openCore(flight, 'rim');
    },
    onCoreClosed({ flight, flagship, duel }) {
      const hole = nearest(flagship, flight.rules.hazards.holes);
      if (hole) duel.refuge = offset(flagship, bearing(hole, flagship), RETREAT_METRES);
    },
  },
};
