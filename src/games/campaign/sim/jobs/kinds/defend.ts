// Defend: strikes run at a relay down lanes that are shown first, and can be hurt only from inside their lane.

import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, midpoint, distance, gap, inFrameOf, minBy, offset, sweep, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { createMarker } from '@/space/sim/scene';
import { isAnchored, isRaider, type Raider } from '@/space/sim/state';
import { WARP_TICKS, warpIn } from '@/space/sim/warps';
import { approachPointsAround } from '../../world/squads';
import { circleAround } from '../../guide/guide-step';
import { flareIsNear } from '../../autopilot';
import {
  addJobCraft,
  jobCraftOf,
  singleStopRoute,
  leewayOf,
  sendSquadIfDue,
  countProgress,
  assignPrey,
  progressText,
  withJobCraft,
  type JobContext,
  type JobTickContext,
  type JobRules,
} from '../job-rules';

const LANE = { halfWidth: 85, fromMetres: 130, metres: 800 };
const STRIKE = { model: 'rammer', count: 5, apartMetres: 70, guard: 0.97, share: 0.06 };
const WARNING_TICKS = seconds(5);
const MAX_STRIKE_TICKS = seconds(14);
const INTERCEPT_METRES = 280;

function isInLane({ campaign, attempt }: JobContext, relay: Point): boolean {
  const { player } = campaign.flight;
  const { along, across } = inFrameOf({ x: relay.x, y: relay.y, direction: bearing(relay, attempt.aim) }, player);
  return along > LANE.fromMetres && Math.abs(across) < LANE.halfWidth + player.radius;
}

function strikersOf({ campaign: { flight } }: JobContext): Raider[] {
  return flight.raiders.filter(({ model }) => model === STRIKE.model);
}

/** Each comes from well round from the last, by the way with the fewest rocks. */
function chooseLane(shift: JobTickContext, relay: Point): void {
  const { attempt } = shift;
  const sides = approachPointsAround(shift, relay, LANE.metres);
  const rocks = shift.flight.state.rocks.filter(isAnchored);
  const costOf = (side: Point): number => {
    const path = midpoint(relay, side);
    const inTheWay = rocks.filter((rock) => sweep(circleAround(relay, LANE.halfWidth / 2), path, rock) <= 1);
    return inTheWay.length + (distance(side, attempt.aim) > LANE.metres ? 0 : rocks.length + 1);
  };
  attempt.aim = minBy(sides, costOf) ?? attempt.aim;
  attempt.timer = 0;
}

export const defendJob: JobRules = {
  route: singleStopRoute,

  begin: (shift) => chooseLane(shift, addJobCraft(shift, 'relay')),

  feature: (post) => ({
    afterCollisions() {
      const relay = jobCraftOf(post);
      if (relay && !isInLane(post, relay)) for (const striker of strikersOf(post)) striker.guard = STRIKE.guard;
    },
  }),

  run(shift) {
    const { attempt, flight } = shift;
    const relay = jobCraftOf(shift);
    if (!relay) return { failed: 'The relay is down' };
    sendSquadIfDue(shift, relay, ({ raiders }) => !raiders.includes('carrier'));
    assignPrey(shift, ({ model }) => (model === STRIKE.model ? relay : flight.state.player));
    const rams = flight.events.filter(
      (event) =>
        event.type === 'kill' &&
        event.cause === 'ram' &&
        gap(event.target, relay) < relay.radius &&
        isRaider(event.target),
    );
    if (rams.length > 0)
      applyDamage(flight, relay, {
        x: relay.x,
        y: relay.y,
        damage: (rams.length * relay.maxHull * STRIKE.share) / leewayOf(attempt),
        cause: 'ram',
      });
    // No strike is launched while the pilot should be in shade.
    if (attempt.timer === 0 && flareIsNear(shift.campaign)) return undefined;
    if (++attempt.timer === WARNING_TICKS - WARP_TICKS) {
      for (let index = 0; index < STRIKE.count; index++)
        warpIn(flight, STRIKE.model, offset(attempt.aim, bearing(relay, attempt.aim), index * STRIKE.apartMetres));
    }
    if (attempt.timer <= WARNING_TICKS || (strikersOf(shift).length > 0 && attempt.timer < MAX_STRIKE_TICKS))
      return undefined;
    if (relay.hull <= 0) return undefined;
    chooseLane(shift, relay);
    return countProgress(shift, 'Strikes');
  },

  show: withJobCraft((post, relay) => {
    const { attempt } = post;
    const outward = bearing(relay, attempt.aim);
    const lane = createMarker('strike', attempt.aim, LANE.halfWidth, {
      share: Math.min(1, attempt.timer / WARNING_TICKS),
      direction: outward + TURN / 2,
      metres: distance(relay, attempt.aim) - LANE.fromMetres,
    });
    const spot = createMarker('spot', offset(relay, outward, INTERCEPT_METRES), 40);
    const text = isInLane(post, relay) ? 'Hold the lane' : 'Get in the lane';
    return { step: { text, word: progressText(attempt), place: spot }, marks: [lane, spot] };
  }),
};
