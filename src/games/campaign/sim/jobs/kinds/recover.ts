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
  jobCraftOf,
  countFault,
  leewayOf,
  nextStop,
  sendSquadIfDue,
  countProgressAt,
  assignPrey,
  progressText,
  withJobCraft,
  type JobContext,
  type JobRules,
} from '../job-rules';

const TOW_LINE = { hookMetres: 150, slackMetres: 150, snapMetres: 330, dragSpeed: 38 };
/** At this much strain the hulk is making its best speed. */
const FULL_SPEED_STRAIN = 0.35;
const BUOY_METRES = 170;
const [LOOSE, HOOKED] = [0, 1];

function strainOf({ campaign, attempt }: JobContext, hulk: Craft): number {
  return attempt.stage === HOOKED
    ? progress(distance(hulk, campaign.flight.player), TOW_LINE.slackMetres, TOW_LINE.snapMetres)
    : 0;
}

export const recoverJob: JobRules = {
  route: routeWithLegs(1500),

  begin: (shift) => void addJobCraft(shift, 'hulk'),

  /** The line holds the ship back a little, which gives a thumb time to ease off. */
  feature: (post) => ({
    afterMove({ state: { player } }) {
      const hulk = jobCraftOf(post);
      if (!hulk) return;
      const drag = toward(
        player,
        hulk,
        strainOf(post, hulk) * TOW_LINE.dragSpeed * leewayOf(post.attempt) * TICK_SECONDS,
      );
      player.x += drag.x;
      player.y += drag.y;
    },
  }),

  run(shift) {
    const { attempt, flight } = shift;
    const { player } = flight.state;
    const hulk = jobCraftOf(shift);
    if (!hulk) return { failed: 'The hulk broke up' };
    sendSquadIfDue(shift, hulk);
    assignPrey(shift);
    if (distance(hulk, player) < TOW_LINE.hookMetres) attempt.stage = HOOKED;
    attempt.meter = strainOf(shift, hulk);
    const beside = flight.grid.near(hulk.x, hulk.y, 2 * hulk.radius, hulk).filter(isAnchored);
    // It scrapes round a rock, where it would otherwise stick fast behind it.
    const pull = avoidObstacles(
      hulk,
      toward(hulk, player, Math.min(1, attempt.meter / FULL_SPEED_STRAIN)),
      beside,
      hulk.radius,
    );
    steer(hulk, craftHull(flight.rules, hulk.model), { x: pull.x, y: pull.y, turbo: false, brake: false });
    if (attempt.meter === 1) {
      attempt.stage = LOOSE;
      return countFault(shift, 'The line snapped', 3);
    }
    const buoy = nextStop(shift);
    if (distance(hulk, buoy) > BUOY_METRES) return undefined;
    return countProgressAt(shift, buoy, 'Buoys');
  },

  show: withJobCraft((post, hulk) => {
    const { attempt, campaign } = post;
    const { player } = campaign.flight;
    const word = progressText(attempt);
    const buoy = createMarker('net', nextStop(post), BUOY_METRES);
    if (attempt.stage === LOOSE)
      return {
        step: { text: 'Hook the hulk', word, place: circleAround(hulk, hulk.radius), byHand: 'Fly close to it.' },
        marks: [buoy],
      };
    const line = createMarker('tether', hulk, hulk.radius, {
      share: attempt.meter,
      direction: bearing(hulk, player),
      metres: distance(hulk, player),
    });
    return {
      step: { text: attempt.meter > 0.65 ? 'Ease off!' : 'Tow it to the buoy', word, place: buoy },
      marks: [buoy, line],
    };
  }),
};
