// Recover: tow a hulk from buoy to buoy, on a line that snaps if the ship outruns it.

import { progress } from '../../../core/maths';
import { TICK_SECONDS } from '../../../core/time';
import { bearing, distance, toward } from '../../../core/vector';
import { craftHull } from '../../../flight/flight';
import { steer } from '../../../flight/helm';
import { swerve } from '../../../flight/pilots/avoid';
import { markAt } from '../../../flight/scene';
import { isAnchored, type Craft } from '../../../flight/state';
import { within } from '../step';
import {
  addCharge,
  along,
  chargeOf,
  fault,
  leewayOf,
  nextStop,
  press,
  scoreAt,
  setOn,
  tally,
  withCharge,
  type Post,
  type Work,
} from './work';

const LINE = { hookMetres: 150, slackMetres: 150, snapMetres: 330, dragSpeed: 38 };
/** At this much strain the hulk is making its best speed. */
const FULL_PULL = 0.35;
const BUOY_METRES = 170;
const [LOOSE, HOOKED] = [0, 1];

function strainOf({ campaign, attempt }: Post, hulk: Craft): number {
  return attempt.stage === HOOKED
    ? progress(distance(hulk, campaign.flight.player), LINE.slackMetres, LINE.snapMetres)
    : 0;
}

export const recover: Work = {
  route: along(1500),

  begin: (shift) => void addCharge(shift, 'hulk'),

  /** The line holds the ship back a little, which gives a thumb time to ease off. */
  feature: (post) => ({
    carry({ state: { player } }) {
      const hulk = chargeOf(post);
      if (!hulk) return;
      const drag = toward(player, hulk, strainOf(post, hulk) * LINE.dragSpeed * leewayOf(post.attempt) * TICK_SECONDS);
      player.x += drag.x;
      player.y += drag.y;
    },
  }),

  run(shift) {
    const { attempt, flight } = shift;
    const { player } = flight.state;
    const hulk = chargeOf(shift);
    if (!hulk) return { failed: 'The hulk broke up' };
    press(shift, hulk);
    setOn(shift);
    if (distance(hulk, player) < LINE.hookMetres) attempt.stage = HOOKED;
    attempt.meter = strainOf(shift, hulk);
    const beside = flight.grid.near(hulk.x, hulk.y, 2 * hulk.radius, hulk).filter(isAnchored);
    // It scrapes round a rock, where it would otherwise stick fast behind it.
    const pull = swerve(hulk, toward(hulk, player, Math.min(1, attempt.meter / FULL_PULL)), beside, hulk.radius);
    steer(hulk, craftHull(flight.rules, hulk.model), { x: pull.x, y: pull.y, turbo: false, brake: false });
    if (attempt.meter === 1) {
      attempt.stage = LOOSE;
      return fault(shift, 'The line snapped', 3);
    }
    const buoy = nextStop(shift);
    if (distance(hulk, buoy) > BUOY_METRES) return undefined;
    return scoreAt(shift, buoy, 'Buoys');
  },

  show: withCharge((post, hulk) => {
    const { attempt, campaign } = post;
    const { player } = campaign.flight;
    const word = tally(attempt);
    const buoy = markAt('net', nextStop(post), BUOY_METRES);
    if (attempt.stage === LOOSE)
      return {
        step: { text: 'Hook the hulk', word, place: within(hulk, hulk.radius), byHand: 'Fly close to it.' },
        marks: [buoy],
      };
    const line = markAt('tether', hulk, hulk.radius, {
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
