// The three waves of a world: how each begins, what it sends, and when it is over.

import { arenaAt } from '../../content/arenas';
import { roll } from '../../core/dice';
import { TURN } from '../../core/maths';
import { seconds } from '../../core/time';
import { bearing, nearest, offset, ORIGIN } from '../../core/vector';
import type { Flight } from '../../flight/flight';
import { addRock } from '../../flight/spawn';
import type { FlightState, Rock } from '../../flight/state';
import { warpIn } from '../../flight/warps';
import { arrivalPoint, sendSquad } from './squads';
import type { ArcadeState, WaveTask } from './state';

export const LODE_COUNT = 3;
const LODE = { radius: 58, hull: 260, salvage: 48, fromCentre: 720 };
/** The next squad comes when the last is beaten, or when the player has had long enough. */
const LEAST_SQUAD_TICKS = seconds(4);
const MOST_SQUAD_TICKS = seconds(16);
const LEAST_GUARD_TICKS = seconds(14);
const MOST_GUARD_TICKS = seconds(24);
/** Guards come this much sooner each time, so that stalling for points ends badly. */
const GUARD_HASTE_TICKS = seconds(1.5);
const MOST_GUARDS = 30;
const FLAGSHIP_ARRIVAL_METRES = 620;

interface Task {
  begin?(run: ArcadeState, flight: Flight): void;
  /** Returns whether the wave is over. */
  direct(run: ArcadeState, flight: Flight): boolean;
}

export function hostilesLeft({ raiders, warps }: FlightState): number {
  return raiders.length + warps.length;
}

export function lodesOf({ flight, lodeIds }: ArcadeState): Rock[] {
  return flight.rocks.filter((rock) => lodeIds.includes(rock.id));
}

function squadIsDue(run: ArcadeState, least: number, most: number): boolean {
  if (run.squadsSent === 0 || run.squadTicks >= most) return true;
  return run.squadTicks >= least && hostilesLeft(run.flight) === 0;
}

function countSquad(run: ArcadeState): void {
  run.squadsSent++;
  run.squadTicks = 0;
}

const assault: Task = {
  direct(run, flight) {
    const squad = arenaAt(run.world).assault[run.squadsSent];
    if (!squad) return hostilesLeft(run.flight) === 0;
    if (squadIsDue(run, LEAST_SQUAD_TICKS, MOST_SQUAD_TICKS)) {
      // The first squad comes from dead ahead, where a new player is looking.
      const swing = run.squadsSent === 0 ? 0 : roll(run.flight.dice, -TURN / 3, TURN / 3);
      sendSquad(flight, squad, run.flight.player.heading + swing);
      countSquad(run);
    }
    return false;
  },
};

const lodes: Task = {
  begin(run, flight) {
    const first = bearing(ORIGIN, run.flight.player) + TURN / (2 * LODE_COUNT);
    for (let index = 0; index < LODE_COUNT; index++) {
      const at = offset(ORIGIN, first + (TURN * index) / LODE_COUNT, LODE.fromCentre);
      const rock = addRock(run.flight, { ...at, kind: 'ore', radius: LODE.radius });
      Object.assign(rock, { hull: LODE.hull, maxHull: LODE.hull, salvage: LODE.salvage });
      run.lodeIds.push(rock.id);
      flight.events.push({ type: 'arrive', x: rock.x, y: rock.y, target: rock });
    }
  },
  direct(run, flight) {
    const lode = nearest(run.flight.player, lodesOf(run));
    if (!lode) return hostilesLeft(run.flight) === 0;
    const { guards } = arenaAt(run.world);
    const squad = guards[run.squadsSent % guards.length];
    const patience = Math.max(LEAST_SQUAD_TICKS, MOST_GUARD_TICKS - run.squadsSent * GUARD_HASTE_TICKS);
    if (squad && squadIsDue(run, LEAST_GUARD_TICKS, patience) && hostilesLeft(run.flight) < MOST_GUARDS) {
      sendSquad(flight, squad, bearing(run.flight.player, lode));
      countSquad(run);
    }
    return false;
  },
};

const flagship: Task = {
  begin(run, flight) {
    const at = arrivalPoint(flight, bearing(run.flight.player, ORIGIN), FLAGSHIP_ARRIVAL_METRES);
    warpIn(flight, arenaAt(run.world).flagship, at);
  },
  direct: ({ flight }) => flight.duel === null && flight.warps.length === 0,
};

export const TASKS: Record<WaveTask, Task> = { assault, lodes, flagship };
