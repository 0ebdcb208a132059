// Escort: the freighter makes speed only in formation, and snipers stand off where a ship in formation cannot reach.

import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, nearest, type Point } from '@/engine/sim/vector';
import { repairHull, rechargeShield } from '@/space/sim/damage';
import { createMarker } from '@/space/sim/scene';
import type { Craft, Raider } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { tuningOf } from '../../../content/rulesets';
import { findCraft, flyCraft } from '../../npc-crafts';
import { approachPoints } from '../../world/squads';
import { JOIN_FORMATION_METRES, wingPositionOf } from '../formation';
import { addJobCraft, routeStopAt, sendSquadIfDue, chaseTarget, reportProgress, assignPrey } from '../job-helpers';
import type { JobContext, JobTickContext, JobRules } from '../job-rules';

/** The freighter's speed, as shares of its cruise. It stops for a pilot who is too far off to join it. */
const THROTTLE = { formed: 1, near: 0.25 };
const IN_FORMATION_METRES = 260;
const WAYPOINT_METRES = 150;
const FREIGHTER_SHIELD = 160;
const SNIPERS = { model: 'marksman', everyTicks: seconds(21), firstTicks: seconds(9) };

function isInFormation({ campaign }: JobContext<'escort'>, freighter: Craft): boolean {
  return campaign.visit.formation && distance(freighter, campaign.flight.player) < IN_FORMATION_METRES;
}

function snipersOf({ campaign, state }: JobContext<'escort'>): Raider[] {
  return campaign.flight.raiders.filter(({ preyId, hull }) => preyId === state.freighterId && hull > 0);
}

function flyFreighter(context: JobTickContext<'escort'>, freighter: Craft, waypoint: Point): void {
  const near = distance(freighter, context.flight.state.player) < JOIN_FORMATION_METRES;
  // With help, the guard boats keep the formation for a pilot who is anywhere near.
  const formed = isInFormation(context, freighter) || (context.aided && near);
  flyCraft(context, freighter, waypoint, { throttle: formed ? THROTTLE.formed : near ? THROTTLE.near : 0 });
  // The freighter's shield is fed from the ship on its wing.
  if (formed) rechargeShield(freighter);
}

export const escortJob: JobRules<'escort'> = {
  legMetres: 1700,

  timeLimitSeconds: (routeMetres) => 10 + routeMetres / 58,

  begin(context) {
    const freighter = addJobCraft(context, 'convoy');
    // The freighter's hull is the same in every world, so its shield grows with the threat instead.
    const { hull } = tuningOf(context.campaign).crafts.convoy;
    freighter.shield = freighter.maxShield = Math.round((FREIGHTER_SHIELD * freighter.maxHull) / hull);
    freighter.hull = freighter.maxHull = hull;
    return { kind: 'escort', freighterId: freighter.id, waypointsReached: 0, ticksToSnipers: SNIPERS.firstTicks };
  },

  bodyId: (state) => state.freighterId,

  run(context) {
    const { attempt, state, flight } = context;
    const freighter = findCraft(flight.state, state.freighterId);
    if (!freighter) return 'freighterLost';
    sendSquadIfDue(context, freighter);
    assignPrey(context, ({ model }) => model === SNIPERS.model && freighter);
    if (--state.ticksToSnipers <= 0) {
      state.ticksToSnipers = SNIPERS.everyTicks;
      for (const side of approachPoints(context, freighter).slice(0, attempt.job.foes))
        warpIn(flight, SNIPERS.model, side);
    }
    const waypoint = routeStopAt(context, state.waypointsReached + 1);
    flyFreighter(context, freighter, waypoint);
    if (distance(freighter, waypoint) > WAYPOINT_METRES) return undefined;
    repairHull(freighter, freighter.maxHull / 3);
    return reportProgress(context, ++state.waypointsReached, 'waypoints');
  },

  show(context) {
    const { state, campaign } = context;
    const freighter = findCraft(campaign.flight, state.freighterId);
    if (!freighter) return undefined;
    const { player } = campaign.flight;
    const { formation } = campaign.visit;
    const wing = wingPositionOf(freighter, player);
    const link = { share: Number(formation), direction: bearing(wing, freighter), metres: distance(wing, freighter) };
    const slot = createMarker('slot', wing, player.radius + 18, link);
    const marks = [slot, createMarker('net', routeStopAt(context, state.waypointsReached + 1), WAYPOINT_METRES)];
    const done = state.waypointsReached;
    const sniper = nearest(player, snipersOf(context));
    if (sniper) return { instruction: 'stopSniper', done, ...chaseTarget(sniper), marks };
    const step = { done, place: slot, reach: JOIN_FORMATION_METRES - 150, marks };
    if (formation) return { ...step, instruction: 'holdFormation' };
    return { ...step, instruction: 'joinFormation', order: { type: 'formation' } };
  },
};
