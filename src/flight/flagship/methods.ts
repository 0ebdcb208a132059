// What sets each flagship apart: how it carries itself, and what opens its core.

import { clamp, TURN, wrapAngle } from '../../core/maths';
import { TICK_SECONDS } from '../../core/time';
import { bearing, distance, leastBy, nearest, offset, toward, type Circle, type Point } from '../../core/vector';
import { flowAt, pullingDistance } from '../currents';
import type { Hole } from '../hazards';
import { paceOf } from '../motion';
import type { Method } from '../rules';
import { openCore, VENT, type Bout } from './core';
import { partsOf, raiseParts, shedParts } from './parts';
import type { Duel } from './state';

/** Its shield reaches this far either side of its nose, and comes round by itself at this many radians a second. */
export const FLANK = { halfAngle: 2.2, catchUp: 0.45, leastFlow: 50, mooringMetres: 320, sightMetres: 520 };
/** A dome is torn open where the pull at its near edge is this strong. */
const TEARING_PULL = 165;
const PLATE_SPIN = [0.7, -1.05];
const FLIGHT_METRES = 330;

interface Conduct {
  /** It comes no nearer than this to the player. */
  holdMetres: number;
  /** How long it cannot be opened for, once it has shut. */
  warySeconds: number;
  /** On each tick. */
  watch?(bout: Bout): void;
  /** As its core shuts. */
  shut?(bout: Bout): void;
  /** As a phase begins, the first included. */
  rally?(bout: Bout): void;
}

function isReady(duel: Duel): boolean {
  return duel.openTicks + duel.waryTicks === 0;
}

/** How near a hole's middle a flagship's has to come. */
export function tearingMetres(hole: Hole, flagship: Circle): number {
  return pullingDistance(hole, TEARING_PULL) + flagship.radius;
}

function backAwayFrom({ flagship, duel }: Bout, danger: Point | undefined): void {
  if (danger) duel.refuge = offset(flagship, bearing(danger, flagship), FLIGHT_METRES);
}

/** It follows a ship's engines exactly, but loses a ship that a current is carrying the same way. */
function slip({ flight: { state, rules }, flagship }: Bout): number {
  const { player } = state;
  const flow = flowAt(rules.hazards.gyres, player);
  const out = toward(flagship, player);
  const carried = flow.y * out.x - flow.x * out.y;
  const moved = wrapAngle(bearing(flagship, player) - bearing(flagship, { x: player.lastX, y: player.lastY }));
  const riding = Math.abs(carried) > FLANK.leastFlow && moved * carried > 0;
  return riding && distance(flagship, player) < FLANK.sightMetres ? moved : 0;
}

/** The stream of a whirlpool too wide to moor in the middle of goes only part of the way round it, so there it is slower. */
function catchUpShare({ flight: { state, rules } }: Bout): number {
  const gyre = rules.hazards.gyres.find((one) => Math.abs(distance(one, state.player) - one.radius) < one.halfWidth);
  const share = gyre ? Math.min(1, FLANK.mooringMetres / gyre.radius) : 1;
  return share * share;
}

const flank: Conduct = {
  holdMetres: 290,
  warySeconds: 3.5,
  watch(bout) {
    const { flight, flagship, duel } = bout;
    const caught = FLANK.catchUp * TICK_SECONDS * (duel.waryTicks > 0 ? 6 : catchUpShare(bout));
    if (isReady(duel)) duel.meter += slip(bout);
    if (duel.openTicks === 0) duel.meter -= clamp(duel.meter, -caught, caught);
    flagship.heading = wrapAngle(bearing(flagship, flight.state.player) - duel.meter);
    if (Math.abs(duel.meter) > FLANK.halfAngle) openCore(flight, 'flank');
  },
  // It moors in the eye of a whirlpool, and in its second phase makes for another.
  rally({ flight, flagship, duel }) {
    const eyes = flight.rules.hazards.gyres.map((gyre) =>
      offset(gyre, bearing(gyre, flagship), Math.max(0, gyre.radius - FLANK.mooringMetres)),
    );
    const others = eyes.filter((eye) => !duel.refuge || distance(eye, duel.refuge) > FLANK.mooringMetres);
    duel.refuge = nearest(flagship, others) ?? duel.refuge;
  },
};

/** One turret at a time feeds its shield, and each rises on the side away from the player. */
const turrets: Conduct = {
  holdMetres: 420,
  warySeconds: 1,
  watch(bout) {
    const { flight, flagship, duel } = bout;
    if (!isReady(duel) || partsOf(flight.state).length > 0) return;
    if (duel.partIds.length > 0) {
      duel.partIds = [];
      openCore(flight, 'turrets');
      return;
    }
    duel.spin = bearing(flight.state.player, flagship);
    raiseParts(bout, 'turret');
  },
};

const plates: Conduct = {
  holdMetres: 300,
  warySeconds: 2,
  watch(bout) {
    const { flight, flagship, duel } = bout;
    duel.spin = wrapAngle(duel.spin + (PLATE_SPIN[duel.phase] ?? 0) * TICK_SECONDS * paceOf(flagship));
    // One plate gone takes the rest with it.
    if (duel.openTicks > 0) shedParts(flight);
    else if (partsOf(flight.state).length === 0) raiseParts(bout, 'plate');
  },
  shut: (bout) => raiseParts(bout, 'plate'),
  rally: (bout) => raiseParts(bout, 'plate'),
};

const vent: Conduct = {
  holdMetres: 290,
  warySeconds: 0,
  watch({ flight, flagship, duel }) {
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

export const CONDUCTS: Readonly<Record<Method, Conduct>> = {
  gap: { holdMetres: 290, warySeconds: 0 },
  flank,
  bait: { holdMetres: 300, warySeconds: 0.5 },
  arc: {
    holdMetres: 250,
    warySeconds: 3,
    shut({ flight, flagship, duel }) {
      const fence = nearest(flagship, flight.rules.hazards.fences);
      if (!fence) return;
      const ways = [1, -1].map((side) => offset(fence, bearing(...fence.ends) + (side * TURN) / 4, FLIGHT_METRES));
      duel.refuge = leastBy(ways, (way) => -distance(way, flight.state.player)) ?? null;
    },
  },
  turrets,
  plates,
  vent,
  rim: {
    holdMetres: 250,
    warySeconds: 3.5,
    watch({ flight, flagship }) {
      const torn = flight.rules.hazards.holes.some((hole) => distance(hole, flagship) < tearingMetres(hole, flagship));
      if (torn) openCore(flight, 'rim');
    },
    shut: (bout) => backAwayFrom(bout, nearest(bout.flagship, bout.flight.rules.hazards.holes)),
  },
};
