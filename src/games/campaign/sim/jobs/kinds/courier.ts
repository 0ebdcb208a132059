// Courier: carry a parcel from drop to drop, between searchlights that swing across the way.

import { cos, sin, TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset } from '@/engine/sim/vector';
import { createMarker, type Marker } from '@/space/sim/scene';
import {
  routeWithLegs,
  leewayOf,
  routeMetres,
  nextStop,
  countProgressAt,
  routeStopAt,
  progressText,
  type JobContext,
  type JobRules,
} from '../job-rules';

const DROP_METRES = 100;
const SEARCHLIGHT = { radius: 100, apartMetres: 430, swingMetres: 150, seconds: 8, rowMetres: 330, marginMetres: 280 };
const SEARCHLIGHT_COLUMNS = [-2, -1, 0, 1, 2];
const ALARM_SECONDS = 1.8;

/** Those of the leg in hand. They follow from the clock alone. */
function searchlights(post: JobContext): Marker[] {
  const { attempt } = post;
  const [from, to] = [routeStopAt(post, attempt.done), nextStop(post)];
  const [way, span] = [bearing(from, to), distance(from, to) - 2 * SEARCHLIGHT.marginMetres];
  const rows = Math.max(2, Math.round(span / SEARCHLIGHT.rowMetres) + 1);
  const rate = TURN / SEARCHLIGHT.seconds;
  return Array.from({ length: rows }, (_, row) => {
    const middle = offset(from, way, SEARCHLIGHT.marginMetres + (span * row) / (rows - 1));
    const phase = attempt.ticks * TICK_SECONDS * rate + (row + attempt.done) * 2.4;
    const speed = cos(phase) * SEARCHLIGHT.swingMetres * rate;
    const motion = { share: attempt.meter, direction: way + (Math.sign(speed) * TURN) / 4, metres: Math.abs(speed) };
    return SEARCHLIGHT_COLUMNS.map((place) => {
      const at = offset(middle, way + TURN / 4, place * SEARCHLIGHT.apartMetres + sin(phase) * SEARCHLIGHT.swingMetres);
      return createMarker('searchlight', at, SEARCHLIGHT.radius, motion);
    });
  }).flat();
}

function isSeen({ campaign }: JobContext, lights: readonly Marker[]): boolean {
  return lights.some((light) => distance(light, campaign.flight.player) < light.radius);
}

export const courierJob: JobRules = {
  route: routeWithLegs(1700),

  timeLimitSeconds: (post) => 15 + routeMetres(post) / 75,

  run(shift) {
    const { attempt, flight, events } = shift;
    const seen = isSeen(shift, searchlights(shift));
    if (seen && attempt.stage === 0) events.push({ type: 'job', stage: 'fault', text: 'In the light!' });
    attempt.stage = Number(seen);
    if (seen) attempt.meter = Math.min(1, attempt.meter + TICK_SECONDS / (ALARM_SECONDS * leewayOf(attempt)));
    if (attempt.meter === 1) return { failed: 'You were seen' };
    const drop = nextStop(shift);
    if (distance(drop, flight.state.player) > DROP_METRES) return undefined;
    attempt.meter /= 2;
    return countProgressAt(shift, drop, 'Drops');
  },

  show(post) {
    const { attempt } = post;
    const drop = createMarker('net', nextStop(post), DROP_METRES);
    const text = attempt.meter > 0 ? `Alarm at ${Math.ceil(attempt.meter * 100)}%` : 'Stay out of sight';
    return { step: { text, word: progressText(attempt), place: drop }, marks: [drop, ...searchlights(post)] };
  },
};
