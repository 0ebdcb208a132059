// Recover: tow a hulk from buoy to buoy, on a line that snaps if the ship outruns it.

import { progress } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, toward } from '@/engine/sim/vector';
import { craftHull } from '@/space/sim/flight-context';
import { steer } from '@/space/sim/helm';
import { avoidObstacles } from '@/space/sim/ai/obstacle-avoidance';
import { createMarker } from '@/space/sim/scene';
import { isAnchored, type Craft } from '@/space/sim/state';
import { circleAround } from '../../guide/guide-step';
import {
  addJobCraft,
  routeWithLegs,
  reportFault,
  leewayOf,
  routeStopAt,
  sendSquadIfDue,
  reportProgressAt,
  assignPrey,
  progressText,
  type JobContext,
  type JobRules,
} from '../job-rules';
import { findCraft } from '../../npc-crafts';
import type { RecoverState } from '../job-states';

const TOW_LINE = { hookMetres: 150, slackMetres: 150, snapMetres: 330, dragSpeed: 38 };
/** At this much strain the hulk is making its best speed. */
const FULL_SPEED_STRAIN = 0.35;
const BUOY_METRES = 170;

function strainOf({ campaign, state }: JobContext<RecoverState>, hulk: Craft): number {
  return state.hooked ? progress(distance(hulk, campaign.flight.player), TOW_LINE.slackMetres, TOW_LINE.snapMetres) : 0;
}

export const recoverJob: JobRules<RecoverState> = {
  route: routeWithLegs(1500),

  begin: (context) => ({
    kind: 'recover',
    hulkId: addJobCraft(context, 'hulk').id,
    buoysReached: 0,
    hooked: false,
    strain: 0,
    snaps: 0,
  }),

  bodyId: (state) => state.hulkId,

  /** The line holds the ship back a little, which gives a thumb time to ease off. */
  feature: (context) => ({
    afterMove({ state: { player } }) {
      const hulk = findCraft(context.campaign.flight, context.state.hulkId);
      if (!hulk) return;
      const drag = toward(
        player,
        hulk,
        strainOf(context, hulk) * TOW_LINE.dragSpeed * leewayOf(context.attempt) * TICK_SECONDS,
      );
      player.x += drag.x;
      player.y += drag.y;
    },
  }),

  run(context) {
    const { state, flight } = context;
    const { player } = flight.state;
    const hulk = findCraft(flight.state, state.hulkId);
    if (!hulk) return { failed: 'The hulk broke up' };
    sendSquadIfDue(context, hulk);
    assignPrey(context);
    if (distance(hulk, player) < TOW_LINE.hookMetres) state.hooked = true;
    state.strain = strainOf(context, hulk);
    const beside = flight.grid.near(hulk.x, hulk.y, 2 * hulk.radius, hulk).filter(isAnchored);
    // The hulk slides round a rock, or it would stick fast behind it.
    const pull = avoidObstacles(
      hulk,
      toward(hulk, player, Math.min(1, state.strain / FULL_SPEED_STRAIN)),
      beside,
      hulk.radius,
    );
    steer(hulk, craftHull(flight.rules, hulk.model), { x: pull.x, y: pull.y, turbo: false, brake: false });
    if (state.strain === 1) {
      state.hooked = false;
      return reportFault(context, ++state.snaps, 'The line snapped');
    }
    const buoy = routeStopAt(context, state.buoysReached + 1);
    if (distance(hulk, buoy) > BUOY_METRES) return undefined;
    return reportProgressAt(context, buoy, ++state.buoysReached, 'Buoys');
  },

  show(context) {
    const { state, campaign } = context;
    const hulk = findCraft(campaign.flight, state.hulkId);
    if (!hulk) return undefined;
    const { player } = campaign.flight;
    const word = progressText(context, state.buoysReached);
    const buoy = createMarker('net', routeStopAt(context, state.buoysReached + 1), BUOY_METRES);
    if (!state.hooked)
      return {
        step: { text: 'Hook the hulk', word, place: circleAround(hulk, hulk.radius), byHand: 'Fly close to it.' },
        marks: [buoy],
      };
    const line = createMarker('tether', hulk, hulk.radius, {
      share: state.strain,
      direction: bearing(hulk, player),
      metres: distance(hulk, player),
    });
    return {
      step: { text: state.strain > 0.65 ? 'Ease off!' : 'Tow it to the buoy', word, place: buoy },
      marks: [buoy, line],
    };
  },
};
