// The tasks of Anchorage and Dustfall, which are done with the guns.

import { draw } from '../../../core/dice';
import { offset } from '../../../core/vector';
import { cliffRock, metresDown } from '../../../flight/features/cliffs';
import { addRaider, announce } from '../../../flight/spawn';
import { LANE_METRES } from '../../../flight/terrain';
import { mapOf } from '../map';
import { mightOf } from '../rules';
import { achieveKills, bring, goalAt, rocksOf, spread, type Task } from './task';

const LODE = { radius: 58, hull: 260, salvage: 48, fromCentre: 720 };
const DIGGER = { model: 'digger', fromCliff: 400 };

export const lodes: Task = {
  name: 'Mine',
  step: 'Crack the ore lodes',
  advice: 'Tap a lode to aim at it',
  count: 3,
  begin({ run, flight }) {
    for (const at of spread(run, this.count, LODE.fromCentre)) {
      const hardness = (LODE.hull * mightOf(run)) / LODE.radius;
      const rock = bring(flight, { ...at, kind: 'ore', radius: LODE.radius, hardness }, LANE_METRES * 0.8);
      rock.salvage = LODE.salvage;
      run.task.goals.push(goalAt(rock, rock.id));
    }
  },
  tick(turn) {
    achieveKills(turn, this.count);
  },
  bodies: rocksOf,
};

export const diggers: Task = {
  name: 'Bury',
  step: 'Bury the diggers',
  advice: 'Tap a cliff to drop it on one',
  count: 4,
  begin({ run, flight }) {
    const standing = mapOf(run.world).hazards.cliffs.filter((cliff) => cliffRock(run.flight, cliff));
    for (const cliff of draw(run.flight.dice, standing, this.count)) {
      const target = addRaider(flight, DIGGER.model, offset(cliff, cliff.direction, DIGGER.fromCliff));
      announce(flight, target);
      run.task.goals.push(goalAt(target, target.id));
    }
  },
  tick(turn) {
    achieveKills(turn, this.count);
  },
  // The cliff over each digger, or the digger itself where none stands.
  bodies({ flight, world }) {
    const { cliffs } = mapOf(world).hazards;
    return flight.raiders
      .filter(({ model }) => model === DIGGER.model)
      .map(
        (digger) =>
          cliffs.flatMap((cliff) => (metresDown(cliff, digger) && cliffRock(flight, cliff)) || [])[0] ?? digger,
      );
  },
};
