// The tasks of Anchorage and Dustfall, which are done with the guns.

import { pickDistinct } from '@/engine/sim/dice';
import { offset } from '@/engine/sim/vector';
import { findCliffRock, metresAlongFallZone } from '@/space/sim/features/cliffs';
import { addRaider, emitArrival } from '@/space/sim/spawn';
import { ROCK_GAP_METRES } from '@/space/sim/terrain';
import { arenaMapOf } from '../arena-map';
import { cardDamageScale } from '../flight-setup';
import { completeDestroyedGoals, spawnTaskRock, goalAt, goalRocksOf, pointsAroundCentre, type Task } from './task';

const LODE = { radius: 58, hull: 260, salvage: 48, fromCentre: 720 };
const DIGGER = { model: 'digger', fromCliff: 400 };

export const lodes: Task = {
  goalCount: 3,
  begin({ run, flight }) {
    for (const at of pointsAroundCentre(run, this.goalCount, LODE.fromCentre)) {
      const hardness = (LODE.hull * cardDamageScale(run)) / LODE.radius;
      const rock = spawnTaskRock(flight, { ...at, kind: 'ore', radius: LODE.radius, hardness }, ROCK_GAP_METRES * 0.8);
      rock.salvage = LODE.salvage;
      run.task.goals.push(goalAt(rock, rock.id));
    }
  },
  tick(context) {
    completeDestroyedGoals(context, this.goalCount);
  },
  bodies: goalRocksOf,
};

export const diggers: Task = {
  goalCount: 4,
  begin({ run, flight }) {
    const standing = arenaMapOf(run.world).hazards.cliffs.filter((cliff) => findCliffRock(run.flight, cliff));
    for (const cliff of pickDistinct(run.flight.dice, standing, this.goalCount)) {
      const target = addRaider(flight, DIGGER.model, offset(cliff, cliff.direction, DIGGER.fromCliff));
      emitArrival(flight, target);
      run.task.goals.push(goalAt(target, target.id));
    }
  },
  tick(context) {
    completeDestroyedGoals(context, this.goalCount);
  },
  // The cliff over each digger, or the digger itself where none stands.
  bodies({ flight, world }) {
    const { cliffs } = arenaMapOf(world).hazards;
    return flight.raiders
      .filter(({ model }) => model === DIGGER.model)
      .map(
        (digger) =>
          cliffs.flatMap((cliff) => (metresAlongFallZone(cliff, digger) && findCliffRock(flight, cliff)) || [])[0] ??
          digger,
      );
  },
};
