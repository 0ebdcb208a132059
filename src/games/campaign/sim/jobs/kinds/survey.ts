// Survey: stop dead in each beacon's ring, wherever the world's law makes that hard.

import { clamp } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, nearest } from '@/engine/sim/vector';
import { createMarker } from '@/space/sim/scene';
import { mapOf } from '../../world/map';
import { buildRoute } from '../routes';
import {
  leewayOf,
  routeMetres,
  sendSquadIfDue,
  countProgressAt,
  routeStopAt,
  progressText,
  type JobRules,
} from '../job-rules';

const RING_METRES = 95;
/** Over the ground, so a current has to be held against. */
const MAX_STILL_SPEED = 70;
const TUNING_SECONDS = 1.6;
const LEG_METRES = 850;
const FENCE_SNAP_METRES = 520;

export const surveyJob: JobRules = {
  /** Where there are pylons, each beacon after the first stands between a pair. */
  route(world, { site, count }) {
    const free = new Set(mapOf(world).hazards.fences);
    return buildRoute(world, site, count - 1, LEG_METRES).map((spot, index) => {
      const fence = index > 0 ? nearest(spot, [...free]) : undefined;
      return fence && distance(fence, spot) < FENCE_SNAP_METRES && free.delete(fence)
        ? { x: fence.x, y: fence.y }
        : spot;
    });
  },

  timeLimitSeconds: (post) => 25 + routeMetres(post) / 110 + 9 * post.attempt.job.count,

  run(shift) {
    const { attempt, campaign } = shift;
    const { player } = campaign.flight;
    const beacon = routeStopAt(shift, attempt.done);
    sendSquadIfDue(shift, beacon);
    const speed = distance(player, { x: player.lastX, y: player.lastY }) / TICK_SECONDS;
    const still = distance(player, beacon) < RING_METRES && speed < MAX_STILL_SPEED * leewayOf(attempt);
    attempt.meter = clamp(attempt.meter + ((still ? 1 : -1) * TICK_SECONDS) / TUNING_SECONDS, 0, 1);
    if (attempt.meter < 1) return undefined;
    attempt.meter = 0;
    return countProgressAt(shift, beacon, 'Tuned');
  },

  show(post) {
    const { attempt, campaign } = post;
    const ring = createMarker('tuning', routeStopAt(post, attempt.done), RING_METRES, { share: attempt.meter });
    const inside = distance(ring, campaign.flight.player) < RING_METRES;
    return {
      step: { text: inside ? 'Hold still' : 'Stop in the ring', word: progressText(attempt), place: ring },
      marks: [ring],
    };
  },
};
