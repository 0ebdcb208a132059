// Escort: the freighter makes speed only in formation, and snipers stand off where a ship in formation cannot reach.

import { CRAFTS } from '../../../content/crafts';
import { seconds } from '../../../core/time';
import { bearing, distance, nearest, type Point } from '../../../core/vector';
import { mendHull, recover } from '../../../flight/damage';
import { markAt } from '../../../flight/scene';
import type { Craft, Raider } from '../../../flight/state';
import { warpIn } from '../../../flight/warps';
import { JOINING_METRES, wingOf } from '../convoy';
import { flyCraft } from '../crews';
import { approachesTo } from '../squads';
import {
  addCharge,
  along,
  chargeOf,
  lengthOf,
  nextStop,
  press,
  pursuing,
  score,
  setOn,
  tally,
  withCharge,
  type Post,
  type Shift,
  type Work,
} from './work';

/** Shares of its cruise. It stops for a pilot who has gone farther than they could join it from. */
const THROTTLE = { formed: 1, near: 0.25 };
const FORMED_METRES = 260;
const WAYPOINT_METRES = 150;
const SHIELD = 160;
const SNIPERS = { model: 'marksman', everyTicks: seconds(21), firstTicks: seconds(9) };

function isFormed({ campaign }: Post, freighter: Craft): boolean {
  return campaign.visit.formation && distance(freighter, campaign.flight.player) < FORMED_METRES;
}

function snipersOf({ campaign, attempt }: Post): Raider[] {
  return campaign.flight.raiders.filter(({ preyId, hull }) => preyId === attempt.bodyId && hull > 0);
}

function sail(shift: Shift, freighter: Craft, waypoint: Point): void {
  const formed = isFormed(shift, freighter);
  const near = distance(freighter, shift.flight.state.player) < JOINING_METRES;
  flyCraft(shift, freighter, waypoint, { throttle: formed ? THROTTLE.formed : near ? THROTTLE.near : 0 });
  // Its shield is fed from the ship on its wing.
  if (formed) recover(freighter);
}

export const escort: Work = {
  route: along(1700),

  seconds: (post) => 10 + lengthOf(post) / 58,

  begin(shift) {
    const freighter = addCharge(shift, 'convoy');
    // Law 2 fixes its hull, so it is its shield that grows with the threat.
    freighter.shield = freighter.maxShield = Math.round((SHIELD * freighter.maxHull) / CRAFTS.convoy.hull);
    freighter.hull = freighter.maxHull = CRAFTS.convoy.hull;
    shift.attempt.timer = SNIPERS.firstTicks;
  },

  run(shift) {
    const { attempt, flight } = shift;
    const freighter = chargeOf(shift);
    if (!freighter) return { failed: 'The freighter is lost' };
    press(shift, freighter);
    setOn(shift, ({ model }) => (model === SNIPERS.model ? freighter : flight.state.player));
    if (--attempt.timer <= 0) {
      attempt.timer = SNIPERS.everyTicks;
      for (const side of approachesTo(shift, freighter).slice(0, attempt.job.foes)) warpIn(flight, SNIPERS.model, side);
    }
    const waypoint = nextStop(shift);
    sail(shift, freighter, waypoint);
    if (distance(freighter, waypoint) > WAYPOINT_METRES) return undefined;
    mendHull(freighter, freighter.maxHull / 3);
    return score(shift, 'Waypoints');
  },

  show: withCharge((post, freighter) => {
    const { attempt, campaign } = post;
    const { player } = campaign.flight;
    const { formation } = campaign.visit;
    const wing = wingOf(freighter, player);
    const link = { share: Number(formation), direction: bearing(wing, freighter), metres: distance(wing, freighter) };
    const slot = markAt('slot', wing, player.radius + 18, link);
    const marks = [slot, markAt('net', nextStop(post), WAYPOINT_METRES)];
    const word = tally(attempt);
    const sniper = nearest(player, snipersOf(post));
    if (sniper) return { step: { text: 'Stop the sniper', word, ...pursuing(sniper) }, marks };
    const order = formation ? null : ({ type: 'formation' } as const);
    const text = formation ? 'Hold formation' : 'Join formation';
    return { step: { text, word, place: slot, reach: JOINING_METRES - 150, order }, marks };
  }),
};
