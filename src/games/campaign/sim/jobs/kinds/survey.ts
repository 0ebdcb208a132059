// Survey: stop dead in each beacon's ring, wherever the world's law makes that hard.

import { clamp } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, nearest } from '@/engine/sim/vector';
import { createMarker } from '@/space/sim/scene';
import { originalMap } from '../../world/map';
import { sendSquadIfDue, routeStopAt, reportProgress } from '../job-helpers';
import type { JobRules } from '../job-rules';
import { buildRoute } from '../routes';

const RING_METRES = 95;
/** Measured over the ground, so a pilot has to hold against a current. */
const MAX_STILL_SPEED = 70;
const TUNING_SECONDS = 1.6;
const LEG_METRES = 850;
const FENCE_SNAP_METRES = 520;

export const surveyJob: JobRules<'survey'> = {
  /** Where there are pylons, each beacon after the first stands between a pair. */
  route(map, { site, count }) {
    const free = new Set(originalMap(map.world).hazards.fences);
    return buildRoute(map, site, count - 1, LEG_METRES).map((stop, index) => {
      const fence = index > 0 ? nearest(stop, [...free]) : undefined;
      const between = fence && distance(fence, stop) < FENCE_SNAP_METRES && free.delete(fence);
      return between ? { x: fence.x, y: fence.y } : stop;
    });
  },

  timeLimitSeconds: (routeMetres, { count }) => 25 + routeMetres / 110 + 9 * count,

  begin: () => ({ kind: 'survey', beaconsTuned: 0, tuning: 0 }),

  run(context) {
    const { leeway, aided, state, campaign } = context;
    const { player } = campaign.flight;
    const beacon = routeStopAt(context, state.beaconsTuned);
    sendSquadIfDue(context, beacon);
    const speed = distance(player, { x: player.lastX, y: player.lastY }) / TICK_SECONDS;
    const still = distance(player, beacon) < RING_METRES && (aided || speed < MAX_STILL_SPEED * leeway);
    // With help, Pip tunes at any speed, and keeps what is done while the ship comes round again.
    const fading = aided ? 0 : -1;
    state.tuning = clamp(state.tuning + ((still ? 1 : fading) * TICK_SECONDS) / TUNING_SECONDS, 0, 1);
    if (state.tuning < 1) return undefined;
    state.tuning = 0;
    return reportProgress(context, ++state.beaconsTuned, 'beacons', beacon);
  },

  show(context) {
    const { state, campaign } = context;
    const ring = createMarker('tuning', routeStopAt(context, state.beaconsTuned), RING_METRES, { share: state.tuning });
    const inside = distance(ring, campaign.flight.player) < RING_METRES;
    return { instruction: inside ? 'holdStill' : 'stopInRing', done: state.beaconsTuned, place: ring, marks: [ring] };
  },
};
