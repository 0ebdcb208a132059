// Recover: tow a hulk from buoy to buoy, on a line that snaps if the ship outruns it.

import { inverseLerp } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, toward } from '@/engine/sim/vector';
import { avoidObstacles } from '@/space/sim/ai/obstacle-avoidance';
import { craftHull } from '@/space/sim/flight-context';
import { steer } from '@/space/sim/helm';
import { createMarker } from '@/space/sim/scene';
import { isAnchored } from '@/space/sim/body-kinds';
import type { Craft } from '@/space/sim/state';
import { circleAround } from '../../guide/guide-step';
import { findCraft } from '../../npc-crafts';
import { addJobCraft, reportFault, routeStopAt, sendSquadIfDue, assignPrey, reportProgress } from '../job-helpers';
import type { JobContext, JobRules } from '../job-rules';

const TOW_LINE = { hookMetres: 150, slackMetres: 150, snapMetres: 330, dragSpeed: 38 };
/** At this much strain the hulk is making its best speed. */
const FULL_SPEED_STRAIN = 0.35;
const CHAIN_METRES = 255;
const BUOY_METRES = 170;

function strainOf({ campaign, state }: JobContext<'recover'>, hulk: Craft): number {
  return state.hooked
    ? inverseLerp(distance(hulk, campaign.flight.player), TOW_LINE.slackMetres, TOW_LINE.snapMetres)
    : 0;
}

export const recoverJob: JobRules<'recover'> = {
  legMetres: 1500,

  begin(context) {
    const hulkId = addJobCraft(context, 'hulk').id;
    return { kind: 'recover', hulkId, buoysReached: 0, hooked: false, strain: 0, snaps: 0 };
  },

  bodyId: (state) => state.hulkId,

  /** The line holds the ship back a little, which gives a thumb time to ease off. */
  feature: (context) => ({
    afterMove({ state: { player } }) {
      const hulk = findCraft(context.campaign.flight, context.state.hulkId);
      if (!hulk) return;
      const dragged = strainOf(context, hulk) * TOW_LINE.dragSpeed * context.leeway * TICK_SECONDS;
      // With help the line is Brakk's chain, which stops the ship short of snapping.
      const chained = context.aided && context.state.hooked ? distance(hulk, player) - CHAIN_METRES : 0;
      const drag = toward(player, hulk, Math.max(dragged, chained));
      player.x += drag.x;
      player.y += drag.y;
    },
  }),

  run(context) {
    const { state, flight } = context;
    const { player } = flight.state;
    const hulk = findCraft(flight.state, state.hulkId);
    if (!hulk) return 'hulkLost';
    sendSquadIfDue(context, hulk);
    assignPrey(context);
    if (distance(hulk, player) < TOW_LINE.hookMetres) state.hooked = true;
    state.strain = strainOf(context, hulk);
    const beside = flight.grid.near(hulk.x, hulk.y, 2 * hulk.radius, hulk).filter(isAnchored);
    const tow = toward(hulk, player, Math.min(1, state.strain / FULL_SPEED_STRAIN));
    // The hulk slides round a rock, or it would stick fast behind it.
    const pull = avoidObstacles(hulk, tow, beside, hulk.radius);
    steer(hulk, craftHull(flight.rules, hulk.model), { x: pull.x, y: pull.y, turbo: false, brake: false });
    if (state.strain === 1) {
      state.hooked = false;
      return reportFault(context, ++state.snaps, 'lineSnapped');
    }
    const buoy = routeStopAt(context, state.buoysReached + 1);
    if (distance(hulk, buoy) > BUOY_METRES) return undefined;
    return reportProgress(context, ++state.buoysReached, 'buoys', buoy);
  },

  show(context) {
    const { state, campaign } = context;
    const hulk = findCraft(campaign.flight, state.hulkId);
    if (!hulk) return undefined;
    const { player } = campaign.flight;
    const done = state.buoysReached;
    const buoy = createMarker('net', routeStopAt(context, state.buoysReached + 1), BUOY_METRES);
    const place = circleAround(hulk, hulk.radius);
    if (!state.hooked) return { instruction: 'hookHulk', done, place, advice: 'flyClose', marks: [buoy] };
    const line = { share: state.strain, direction: bearing(hulk, player), metres: distance(hulk, player) };
    const marks = [buoy, createMarker('tether', hulk, hulk.radius, line)];
    return { instruction: state.strain > 0.65 ? 'easeOff' : 'towHulk', done, place: buoy, marks };
  },
};
