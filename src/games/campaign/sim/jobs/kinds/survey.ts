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
  reportProgressAt,
  routeStopAt,
  progressText,
  type JobRules,
} from '../job-rules';
import type { SurveyState } from '../job-states';

const RING_METRES = 95;
/** Measured over the ground, so a pilot has to hold against a current. */
const MAX_STILL_SPEED = 70;
const TUNING_SECONDS = 1.6;
const LEG_METRES = 850;
const FENCE_SNAP_METRES = 520;

export const surveyJob: JobRules<SurveyState> = {
  /** Where there are pylons, each beacon after the first stands between a pair. */
  route(map, { site, count }) {
    const free = new Set(mapOf(map.world).hazards.fences);
    return buildRoute(map, site, count - 1, LEG_METRES).map((stop, index) => {
      const fence = index > 0 ? nearest(stop, [...free]) : undefined;
      return fence && distance(fence, stop) < FENCE_SNAP_METRES && free.delete(fence)
        ? { x: fence.x, y: fence.y }
        : stop;
    });
  },

  timeLimitSeconds: (context) => 25 + routeMetres(context) / 110 + 9 * context.attempt.job.count,

  begin: () => ({ kind: 'survey', beaconsTuned: 0, tuning: 0 }),

  run(context) {
    const { attempt, state, campaign } = context;
    const { player } = campaign.flight;
    const beacon = routeStopAt(context, state.beaconsTuned);
    sendSquadIfDue(context, beacon);
    const speed = distance(player, { x: player.lastX, y: player.lastY }) / TICK_SECONDS;
    const still = distance(player, beacon) < RING_METRES && speed < MAX_STILL_SPEED * leewayOf(attempt);
    state.tuning = clamp(state.tuning + ((still ? 1 : -1) * TICK_SECONDS) / TUNING_SECONDS, 0, 1);
    if (state.tuning < 1) return undefined;
    state.tuning = 0;
    return reportProgressAt(context, beacon, ++state.beaconsTuned, 'Tuned');
  },

  show(context) {
    const { state, campaign } = context;
    const ring = createMarker('tuning', routeStopAt(context, state.beaconsTuned), RING_METRES, { share: state.tuning });
    const inside = distance(ring, campaign.flight.player) < RING_METRES;
    return {
      step: {
        text: inside ? 'Hold still' : 'Stop in the ring',
        word: progressText(context, state.beaconsTuned),
        place: ring,
      },
      marks: [ring],
    };
  },
};
