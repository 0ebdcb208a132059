// The turns in which something heavy bears down on the lamp, and must be stopped before it arrives.

import { TURN } from '@/engine/sim/maths';
import { bearing, distance, gap, offset, toward, type Point } from '@/engine/sim/vector';
import type { BlackHole } from '@/space/sim/hazards';
import { startShockwave } from '@/space/sim/shockwaves';
import { addRock, emitArrival } from '@/space/sim/spawn';
import { isAnchored, isRaider } from '@/space/sim/body-kinds';
import { FLEEING, type FlightState, type Raider, type Rock } from '@/space/sim/state';
import { enginesOf, isTouching, sending, spend, strikeLamp, type Turn } from './turn';

const RAM_SHARE = 0.12;
const FIRESHIP = { share: 0.08, lead: 0.4, inward: 0.86, diveMetres: 110 };
const FIRESHIP_BLAST = { reach: 260, speed: 420, damage: 260 };
const WHIRLPOOL = { radius: 430, halfWidth: 170, speed: 110 };
const FLOE = { radius: 46, hardness: 6, speed: 36, share: 0.08 };
const SINKHOLE = { aheadMetres: 215, radius: 24, reach: 170, share: 0.12 };

/** Anchorage: a barge behind a shield crawls at the lamp. */
export const rams: Turn = {
  ...sending('siegeRam'),
  step(context) {
    for (const ram of enginesOf(context.flight.state, 'siegeRam')) {
      if (!isTouching(ram, context.lamp)) continue;
      strikeLamp(context, offset(ram, ram.heading, ram.radius), RAM_SHARE);
      spend(context, ram);
    }
  },
};

/** Undertow: fireships ride a whirlpool in. One that is shot takes the raiders round it with it. */
export const fireships: Turn = {
  ...sending('fireship'),
  drift: (_flight, { x, y }) => ({ gyres: [{ x, y, ...WHIRLPOOL }] }),
  step(context) {
    const { flight, lamp } = context;
    for (const ship of enginesOf(flight.state, 'fireship')) {
      ship.preyId = gap(ship, lamp) < FIRESHIP.diveMetres ? lamp.id : FLEEING;
      ship.post = offset(lamp, bearing(lamp, ship) + FIRESHIP.lead, distance(lamp, ship) * FIRESHIP.inward);
      if (!isTouching(ship, lamp)) continue;
      strikeLamp(context, ship, FIRESHIP.share);
      spend(context, ship);
    }
    const sunk = flight.events.filter(
      (event) =>
        event.type === 'kill' && event.cause !== 'ram' && isRaider(event.target) && event.target.model === 'fireship',
    );
    for (const wreck of sunk) startShockwave(flight, 'burst', wreck, FIRESHIP_BLAST);
  },
};

export const slidingIce = ({ rocks }: FlightState): Rock[] =>
  rocks.filter(({ kind, hull, vx, vy }) => kind === 'ice' && hull > 0 && (vx !== 0 || vy !== 0));

/** Rime: floes slide at the lamp. No gun picks one unless it is aimed, and its shards cut down the crowd beside it. */
export const floes: Turn = {
  send({ flight, plan }, from) {
    const floe = addRock(flight.state, { ...from, kind: 'ice', radius: FLOE.radius, hardness: FLOE.hardness });
    const { x: vx, y: vy } = toward(floe, plan.centre, FLOE.speed);
    emitArrival(flight, Object.assign(floe, { vx, vy }));
  },
  threats: slidingIce,
  step(context) {
    const { flight, lamp } = context;
    for (const floe of slidingIce(flight.state)) {
      const ahead = flight.grid.near(floe.x, floe.y, floe.radius + 2, floe).filter(isAnchored);
      const struck = ahead.find((body) => distance(body, lamp) < distance(floe, lamp));
      if (struck === lamp) strikeLamp(context, offset(floe, bearing(floe, lamp), floe.radius), FLOE.share);
      if (struck) spend(context, floe);
    }
  },
};

export function sinkholeOf(drayman: Raider, lamp: Point): BlackHole {
  const { aheadMetres, radius, reach } = SINKHOLE;
  return { ...offset(drayman, bearing(drayman, lamp), aheadMetres), radius, reach };
}

/** Eclipse: a tug pushes a small black hole ahead of it, which swallows either side, and closes when the tug is lost. */
export const draymen: Turn = {
  ...sending('drayman'),
  drift: (flight, lamp) => ({ holes: enginesOf(flight, 'drayman').map((tug) => sinkholeOf(tug, lamp)) }),
  step(context) {
    const { flight, lamp } = context;
    for (const tug of enginesOf(flight.state, 'drayman')) {
      const hole = sinkholeOf(tug, lamp);
      if (gap(hole, lamp) > 0) continue;
      strikeLamp(context, offset(hole, bearing(lamp, hole) + TURN / 2, hole.radius), SINKHOLE.share);
      spend(context, tug);
    }
  },
};
