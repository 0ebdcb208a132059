// The parts of a map that follow from its sites, whichever layer those are in.

import { roll, type Dice } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { offset, type Circle } from '@/engine/sim/vector';
import type { BlackHole } from '@/space/sim/hazards';
import type { RockSpec } from '@/space/sim/spawn';
import type { Site } from '../../content/map-layers';

export interface MapRock extends RockSpec {
  /** Its id in saves and in the flight alike. */
  id: number;
  /** The units that an ore rock holds untouched. */
  reserve?: number;
  /** The id of its field or wreck. */
  site?: number;
}

export const HOLE = { radius: 55, reach: 620 };
/** An autopilot gives clouds and arcs this much room. */
export const HAZARD_MARGIN_METRES = 50;
const FIELD = { rocks: 6, ring: 225, hardness: 14, unitsPerMetre: 0.45 };

/** A field is a ring of rocks, with room between them and in the middle. */
export function rocksOfSite(dice: Dice, site: Site): Omit<MapRock, 'id'>[] {
  if (site.kind === 'wreck') return [{ kind: 'wreck', x: site.x, y: site.y, radius: site.radius, site: site.id }];
  if (site.kind !== 'field') return [];
  const first = roll(dice, 0, TURN);
  return Array.from({ length: FIELD.rocks }, (_, place) => {
    const radius = Math.round(roll(dice, 30, 48));
    const at = offset(site, first + (TURN * place) / FIELD.rocks, FIELD.ring + roll(dice, -15, 25));
    const reserve = Math.round(radius * FIELD.unitsPerMetre);
    return { ...at, kind: 'ore', radius, hardness: FIELD.hardness, reserve, site: site.id };
  });
}

/** Rounds a rock to whole metres and gives it the one object shape, which takes a quarter of the memory. */
export function toMapRock(rock: Omit<MapRock, 'id'>, id: number): MapRock {
  const whole = (metres = 0): number => Math.round(metres) | 0;
  const { kind, hardness, reserve, site } = rock;
  const [x, y, radius, vx, vy] = [whole(rock.x), whole(rock.y), whole(rock.radius), whole(rock.vx), whole(rock.vy)];
  return { id, kind, x, y, radius, vx, vy, hardness, reserve, site };
}

export function holesAmong(sites: readonly Site[]): BlackHole[] {
  return sites.filter(({ kind }) => kind === 'hole').map(({ x, y }) => ({ x, y, ...HOLE }));
}

export function cloudOf({ x, y, radius }: Site): Circle {
  return { x, y, radius: radius - HAZARD_MARGIN_METRES };
}
