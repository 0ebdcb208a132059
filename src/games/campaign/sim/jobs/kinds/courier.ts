// Courier: carry a parcel from drop to drop, between searchlights that swing across the way.

import { cos, sin, TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset } from '@/engine/sim/vector';
import { createMarker, type Marker } from '@/space/sim/scene';
import type { Instruction } from '../../messages';
import { routeStopAt, reportProgress } from '../job-helpers';
import type { JobContext, JobRules } from '../job-rules';

const DROP_METRES = 100;
const SEARCHLIGHT = { radius: 100, apartMetres: 430, swingMetres: 150, seconds: 8, rowMetres: 330, marginMetres: 280 };
const SEARCHLIGHT_COLUMNS = [-2, -1, 0, 1, 2];
const ALARM_SECONDS = 1.8;
/** With help, a full alarm dies down in this long. */
const AIDED_CALMING_SECONDS = 8;

/** The searchlights of the current leg. Their places follow from the clock alone. */
function searchlights(context: JobContext<'courier'>): Marker[] {
  const { attempt, state } = context;
  const [from, to] = [routeStopAt(context, state.dropsMade), routeStopAt(context, state.dropsMade + 1)];
  const [way, span] = [bearing(from, to), distance(from, to) - 2 * SEARCHLIGHT.marginMetres];
  const rows = Math.max(2, Math.round(span / SEARCHLIGHT.rowMetres) + 1);
  const rate = TURN / SEARCHLIGHT.seconds;
  return Array.from({ length: rows }, (_, row) => {
    const middle = offset(from, way, SEARCHLIGHT.marginMetres + (span * row) / (rows - 1));
    const phase = attempt.ticks * TICK_SECONDS * rate + (row + state.dropsMade) * 2.4;
    const speed = cos(phase) * SEARCHLIGHT.swingMetres * rate;
    const motion = { share: state.alarm, direction: way + (Math.sign(speed) * TURN) / 4, metres: Math.abs(speed) };
    // With help, Quill has paid for every other row to be dark.
    if (context.aided && row % 2 === 1) return [];
    return SEARCHLIGHT_COLUMNS.map((place) => {
      const at = offset(middle, way + TURN / 4, place * SEARCHLIGHT.apartMetres + sin(phase) * SEARCHLIGHT.swingMetres);
      return createMarker('searchlight', at, SEARCHLIGHT.radius, motion);
    });
  }).flat();
}

export const courierJob: JobRules<'courier'> = {
  legMetres: 1700,

  timeLimitSeconds: (routeMetres) => 15 + routeMetres / 75,

  begin: () => ({ kind: 'courier', dropsMade: 0, inLight: false, alarm: 0 }),

  run(context) {
    const { leeway, state, flight, events } = context;
    const seen = searchlights(context).some((light) => distance(light, flight.state.player) < light.radius);
    if (seen && !state.inLight) events.push({ type: 'job', stage: 'fault', notice: 'inLight' });
    state.inLight = seen;
    if (seen) state.alarm = Math.min(1, state.alarm + TICK_SECONDS / (ALARM_SECONDS * leeway));
    else if (context.aided) state.alarm = Math.max(0, state.alarm - TICK_SECONDS / AIDED_CALMING_SECONDS);
    if (state.alarm === 1) return 'seen';
    const drop = routeStopAt(context, state.dropsMade + 1);
    if (distance(drop, flight.state.player) > DROP_METRES) return undefined;
    state.alarm /= 2;
    return reportProgress(context, ++state.dropsMade, 'drops', drop);
  },

  show(context) {
    const { state } = context;
    const drop = createMarker('net', routeStopAt(context, state.dropsMade + 1), DROP_METRES);
    const instruction: Instruction =
      state.alarm > 0 ? { id: 'alarm', percent: Math.ceil(state.alarm * 100) } : 'stayUnseen';
    return { instruction, done: state.dropsMade, place: drop, marks: [drop, ...searchlights(context)] };
  },
};
