// Escort: the freighter makes speed only in formation, and snipers stand off where a ship in formation cannot reach.

import { CRAFTS } from '@/space/content/crafts';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, nearest, type Point } from '@/engine/sim/vector';
import { repairHull, rechargeShield } from '@/space/sim/damage';
import { createMarker } from '@/space/sim/scene';
import type { Craft, Raider } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { JOIN_FORMATION_METRES, wingPositionOf } from '../formation';
import { flyCraft } from '../../npc-crafts';
import { approachPointsAround } from '../../world/squads';
import {
  addJobCraft,
  routeWithLegs,
  jobCraftOf,
  routeMetres,
  nextStop,
  sendSquadIfDue,
  chaseTarget,
  countProgress,
  assignPrey,
  progressText,
  withJobCraft,
  type JobContext,
  type JobTickContext,
  type JobRules,
} from '../job-rules';

/** Shares of its cruise. It stops for a pilot who has gone farther than they could join it from. */
const THROTTLE = { formed: 1, near: 0.25 };
const IN_FORMATION_METRES = 260;
const WAYPOINT_METRES = 150;
const FREIGHTER_SHIELD = 160;
const SNIPERS = { model: 'marksman', everyTicks: seconds(21), firstTicks: seconds(9) };

function isInFormation({ campaign }: JobContext, freighter: Craft): boolean {
  return campaign.visit.formation && distance(freighter, campaign.flight.player) < IN_FORMATION_METRES;
}

function snipersOf({ campaign, attempt }: JobContext): Raider[] {
  return campaign.flight.raiders.filter(({ preyId, hull }) => preyId === attempt.bodyId && hull > 0);
}

function flyFreighter(shift: JobTickContext, freighter: Craft, waypoint: Point): void {
  const formed = isInFormation(shift, freighter);
  const near = distance(freighter, shift.flight.state.player) < JOIN_FORMATION_METRES;
  flyCraft(shift, freighter, waypoint, { throttle: formed ? THROTTLE.formed : near ? THROTTLE.near : 0 });
  // Its shield is fed from the ship on its wing.
  if (formed) rechargeShield(freighter);
}

export const escortJob: JobRules = {
  route: routeWithLegs(1700),

  timeLimitSeconds: (post) => 10 + routeMetres(post) / 58,

  begin(shift) {
    const freighter = addJobCraft(shift, 'convoy');
    // Law 2 fixes its hull, so it is its shield that grows with the threat.
    freighter.shield = freighter.maxShield = Math.round((FREIGHTER_SHIELD * freighter.maxHull) / CRAFTS.convoy.hull);
    freighter.hull = freighter.maxHull = CRAFTS.convoy.hull;
    shift.attempt.timer = SNIPERS.firstTicks;
  },

  run(shift) {
    const { attempt, flight } = shift;
    const freighter = jobCraftOf(shift);
    if (!freighter) return { failed: 'The freighter is lost' };
    sendSquadIfDue(shift, freighter);
    assignPrey(shift, ({ model }) => (model === SNIPERS.model ? freighter : flight.state.player));
    if (--attempt.timer <= 0) {
      attempt.timer = SNIPERS.everyTicks;
      for (const side of approachPointsAround(shift, freighter).slice(0, attempt.job.foes))
        warpIn(flight, SNIPERS.model, side);
    }
    const waypoint = nextStop(shift);
    flyFreighter(shift, freighter, waypoint);
    if (distance(freighter, waypoint) > WAYPOINT_METRES) return undefined;
    repairHull(freighter, freighter.maxHull / 3);
    return countProgress(shift, 'Waypoints');
  },

  show: withJobCraft((post, freighter) => {
    const { attempt, campaign } = post;
    const { player } = campaign.flight;
    const { formation } = campaign.visit;
    const wing = wingPositionOf(freighter, player);
    const link = { share: Number(formation), direction: bearing(wing, freighter), metres: distance(wing, freighter) };
    const slot = createMarker('slot', wing, player.radius + 18, link);
    const marks = [slot, createMarker('net', nextStop(post), WAYPOINT_METRES)];
    const word = progressText(attempt);
    const sniper = nearest(player, snipersOf(post));
    if (sniper) return { step: { text: 'Stop the sniper', word, ...chaseTarget(sniper) }, marks };
    const order = formation ? null : ({ type: 'formation' } as const);
    const text = formation ? 'Hold formation' : 'Join formation';
    return { step: { text, word, place: slot, reach: JOIN_FORMATION_METRES - 150, order }, marks };
  }),
};
