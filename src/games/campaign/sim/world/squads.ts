// How a squad of raiders comes in, and from where.

import { roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { distance, offset, ORIGIN, SPIRAL_RADIANS, type Point } from '@/engine/sim/vector';
import type { Squad } from '@/space/content/raiders';
import { worldAt } from '@/space/content/worlds';
import { warpIn } from '@/space/sim/warps';
import { RULESETS } from '../../content/rulesets';
import type { TickContext, CampaignState } from '../state';

const SQUAD_SPACING_METRES = 75;
const APPROACH_METRES = 560;

/** The squads that the ruleset has for the world where the ship is, the lightest first. */
export function patrolsOf({ ruleset, world }: CampaignState): readonly Squad[] {
  return RULESETS[ruleset].patrols[worldAt(world).key];
}

/** A pack comes abreast, and a pincer in two groups well apart. */
export function sendSquad({ flight }: TickContext, { raiders, formation }: Squad, centre: Point, facing: number): void {
  raiders.forEach((model, index) => {
    const rank = index - (raiders.length - 1) / 2;
    const across = (rank + (formation === 'pack' ? 0 : Math.sign(rank) * 2)) * SQUAD_SPACING_METRES;
    warpIn(flight, model, offset(centre, facing + TURN / 4, across));
  });
}

/** Places at some distance from a point that raiders could come from, in no set order. */
export function approachPoints({ campaign, flight }: TickContext, point: Point, metres = APPROACH_METRES): Point[] {
  const { radius } = worldAt(campaign.world);
  const open = (at: Point): boolean =>
    distance(at, ORIGIN) < radius - 300 && flight.rules.noGo.every((zone) => distance(zone, at) > zone.radius + 200);
  const first = roll(flight.state.dice, 0, TURN);
  return Array.from({ length: 12 }, (_, index) => offset(point, first + index * SPIRAL_RADIANS, metres)).filter(open);
}
