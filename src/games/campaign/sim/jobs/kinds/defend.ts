// Defend: strikes run at a relay down lanes that are shown first, and can be hurt only from inside their lane.

import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import {
  bearing,
  vectorBetween,
  distance,
  gap,
  inFrameOf,
  minBy,
  offset,
  sweep,
  type Point,
} from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { createMarker } from '@/space/sim/scene';
import { isAnchored, isRaider } from '@/space/sim/body-kinds';
import type { Raider } from '@/space/sim/state';
import { WARP_TICKS, warpIn } from '@/space/sim/warps';
import { flareIsNear } from '../../autopilot';
import { circleAround } from '../../guide/guide-step';
import { findCraft } from '../../npc-crafts';
import { approachPoints } from '../../world/squads';
import { addJobCraft, sendSquadIfDue, reportProgress, assignPrey } from '../job-helpers';
import type { JobContext, AttemptTickContext, JobRules } from '../job-rules';

const LANE = { halfWidth: 85, fromMetres: 130, metres: 800 };
const STRIKE = { model: 'rammer', count: 5, apartMetres: 70, guard: 0.97, share: 0.06 };
const WARNING_TICKS = seconds(5);
const MAX_STRIKE_TICKS = seconds(14);
const INTERCEPT_METRES = 280;

function isInLane({ campaign, state }: JobContext<'defend'>, relay: Point): boolean {
  const { player } = campaign.flight;
  const { along, across } = inFrameOf({ x: relay.x, y: relay.y, direction: bearing(relay, state.laneStart) }, player);
  return along > LANE.fromMetres && Math.abs(across) < LANE.halfWidth + player.radius;
}

function strikersOf({ campaign: { flight } }: JobContext<'defend'>): Raider[] {
  return flight.raiders.filter(({ model }) => model === STRIKE.model);
}

/** Where the next strike starts: well round from the last, and with the fewest rocks in its way. */
function chooseLane(context: AttemptTickContext, relay: Point, last: Point): Point {
  const sides = approachPoints(context, relay, LANE.metres);
  const rocks = context.flight.state.rocks.filter(isAnchored);
  const costOf = (side: Point): number => {
    const path = vectorBetween(relay, side);
    const inTheWay = rocks.filter((rock) => sweep(circleAround(relay, LANE.halfWidth / 2), path, rock) <= 1);
    return inTheWay.length + (distance(side, last) > LANE.metres ? 0 : rocks.length + 1);
  };
  return minBy(sides, costOf) ?? last;
}

export const defendJob: JobRules<'defend'> = {
  begin(context) {
    const relay = addJobCraft(context, 'relay');
    const laneStart = chooseLane(context, relay, { x: 0, y: 0 });
    return { kind: 'defend', relayId: relay.id, strikesMet: 0, laneStart, laneTicks: 0 };
  },

  bodyId: (state) => state.relayId,

  feature: (context) => ({
    afterCollisions() {
      const relay = findCraft(context.campaign.flight, context.state.relayId);
      // Brakk's boats mark the strikers, which bares them to fire from anywhere.
      if (relay && !context.aided && !isInLane(context, relay))
        for (const striker of strikersOf(context)) striker.guard = STRIKE.guard;
    },
  }),

  run(context) {
    const { leeway, state, flight } = context;
    const relay = findCraft(flight.state, state.relayId);
    if (!relay) return 'relayLost';
    sendSquadIfDue(context, relay, ({ raiders }) => !raiders.includes('carrier'));
    assignPrey(context, ({ model }) => model === STRIKE.model && relay);
    const rams = flight.events
      .filter((event) => event.type === 'kill')
      .filter(({ cause, target }) => cause === 'ram' && gap(target, relay) < relay.radius && isRaider(target));
    const damage = (rams.length * relay.maxHull * STRIKE.share) / leeway;
    if (rams.length > 0) applyDamage(flight, relay, { x: relay.x, y: relay.y, damage, cause: 'ram' });
    // No strike is launched while the pilot should be in shade.
    if (state.laneTicks === 0 && flareIsNear(context.campaign)) return undefined;
    if (++state.laneTicks === WARNING_TICKS - WARP_TICKS) {
      const outward = bearing(relay, state.laneStart);
      for (let index = 0; index < STRIKE.count; index++)
        warpIn(flight, STRIKE.model, offset(state.laneStart, outward, index * STRIKE.apartMetres));
    }
    if (state.laneTicks <= WARNING_TICKS || (strikersOf(context).length > 0 && state.laneTicks < MAX_STRIKE_TICKS))
      return undefined;
    if (relay.hull <= 0) return undefined;
    state.laneStart = chooseLane(context, relay, state.laneStart);
    state.laneTicks = 0;
    return reportProgress(context, ++state.strikesMet, 'strikes');
  },

  show(context) {
    const { state } = context;
    const relay = findCraft(context.campaign.flight, state.relayId);
    if (!relay) return undefined;
    const outward = bearing(relay, state.laneStart);
    const lane = createMarker('strike', state.laneStart, LANE.halfWidth, {
      share: Math.min(1, state.laneTicks / WARNING_TICKS),
      direction: outward + TURN / 2,
      metres: distance(relay, state.laneStart) - LANE.fromMetres,
    });
    const intercept = createMarker('spot', offset(relay, outward, INTERCEPT_METRES), 40);
    const instruction = isInLane(context, relay) ? 'holdLane' : 'enterLane';
    return { instruction, done: state.strikesMet, place: intercept, marks: [lane, intercept] };
  },
};
