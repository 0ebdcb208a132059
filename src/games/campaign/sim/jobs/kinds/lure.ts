// Lure: no gun hurts the Leviathan. Dodged often enough it forgets its fear of holes, and can be made to lunge into one.

import type { Job } from '../../../content/jobs';
import { clamp } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, minBy, offset, ORIGIN, sweep, toward, type Point } from '@/engine/sim/vector';
import { isClearOfGravityWells, distanceForPullSpeed, gravityWellOf } from '@/space/sim/currents';
import { applyDamage } from '@/space/sim/damage';
import type { BlackHole } from '@/space/sim/hazards';
import { steer } from '@/space/sim/helm';
import { avoidZones } from '@/space/sim/ai/obstacle-avoidance';
import { createMarker } from '@/space/sim/scene';
import { addCraft } from '@/space/sim/spawn';
import type { Craft } from '@/space/sim/state';
import { mapOf, SHELTER } from '../../world/map';
import { damageFactorOf } from '../../flight-rules';
import { waypointsOf } from '../routes';
import { approachPointsAround } from '../../world/squads';
import { isSheltered } from '../../world/station';
import { circleAround } from '../../guide/guide-step';
import { leewayOf, routeStopAt, progressText, type JobContext, type JobTickContext, type JobRules } from '../job-rules';
import { findCraft } from '../../npc-crafts';
import type { LureState } from '../job-states';
import { currentMap } from '../../world/current-map';
import { tuningOf } from '../../../content/rulesets';

const STALK = { metres: 400, circling: 0.35, hurryMetres: 750, fearMetres: 300, restTicks: seconds(2.4) };
const LUNGE = {
  fromMetres: 560,
  tellTicks: seconds(1.4),
  speed: 660,
  beyondMetres: 260,
  furiousMetres: 1550,
  damage: 48,
};
/** A hole swallows the Leviathan once its centre is this near the hole's edge. */
const SWALLOW_METRES = 85;
/** The card marks where the hole pulls this hard: just outside the zone that the Leviathan fears, and then inside it. */
const GOADING_PULL = 25;
const BAIT_PULL = 95;
const LAIR_METRES = 1700;

function holeFor(world: number, { site }: Job): BlackHole {
  const { holes } = mapOf(world).hazards;
  const hole = holes[site % holes.length];
  if (!hole) throw new Error(`World ${world} has no hole to lure anything into.`);
  return hole;
}

function isFurious({ attempt, state }: JobContext<LureState>): boolean {
  return state.anger >= attempt.job.count;
}

function enterPhase(state: LureState, phase: LureState['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

/** Until it is furious the Leviathan pulls up short of any hole, and it never enters the shelter. */
function lungeEnd(context: JobContext<LureState>, beast: Craft): Point {
  const { campaign } = context;
  const { player } = campaign.flight;
  const furious = isFurious(context);
  const path = toward(beast, player, furious ? LUNGE.furiousMetres : distance(beast, player) + LUNGE.beyondMetres);
  const zones = [SHELTER, ...(furious ? [] : currentMap(campaign).wells)];
  const share = Math.min(1, ...zones.map((zone) => sweep(beast, path, zone)));
  return { x: beast.x + path.x * share, y: beast.y + path.y * share };
}

function stepStalking(context: JobTickContext<LureState>, beast: Craft): void {
  const { state, flight, campaign } = context;
  const { player } = flight.state;
  const away = distance(beast, player);
  const wanted = offset(
    player,
    bearing(player, beast) + (state.anger % 2 === 0 ? 1 : -1) * STALK.circling,
    STALK.metres,
  );
  const feared = currentMap(campaign).wells.map((well) => circleAround(well, well.radius + STALK.fearMetres));
  const course = avoidZones(
    beast,
    toward(beast, wanted, Math.min(1, distance(beast, wanted) / 300)),
    [circleAround(SHELTER, SHELTER.radius + beast.radius), ...feared],
    100,
  );
  const hull = { ...tuningOf(context.campaign).crafts.leviathan, turbo: 1.8 };
  steer(beast, hull, { x: course.x, y: course.y, turbo: away > STALK.hurryMetres, brake: false });
  const unreachable =
    isSheltered(campaign) || (!isFurious(context) && !isClearOfGravityWells(flight.rules.hazards.holes, player));
  const climbing = currentMap(campaign).wells.some(
    (well) => distance(well, beast) < well.radius + STALK.fearMetres / 2,
  );
  // The Leviathan rests only within reach of the ship and clear of the pull, which leaves time to line up after a miss.
  if (away > LUNGE.fromMetres || unreachable || climbing)
    state.phaseTicks = Math.min(state.phaseTicks, STALK.restTicks / 2);
  if (state.phaseTicks < STALK.restTicks) return;
  // It stops dead, so that the path that it shows is the path that it takes.
  Object.assign(beast, { vx: 0, vy: 0, thrust: 0, heading: bearing(beast, player) });
  state.lungeEnd = lungeEnd(context, beast);
  enterPhase(state, 'warning');
  flight.events.push({ type: 'tell', x: beast.x, y: beast.y, attack: 'charge' });
}

function stepLunge(context: JobTickContext<LureState>, beast: Craft): void {
  const { attempt, state, flight, events } = context;
  const { player } = flight.state;
  const step = LUNGE.speed * TICK_SECONDS;
  const way = toward(beast, state.lungeEnd, LUNGE.speed);
  Object.assign(beast, { vx: way.x, vy: way.y, thrust: 2 });
  if (state.phase === 'lunging' && gap(beast, player) < step) {
    state.phase = 'biting';
    const damage = (LUNGE.damage * damageFactorOf(attempt.world)) / leewayOf(attempt);
    applyDamage(flight, player, { x: player.x, y: player.y, damage, cause: 'ram', byId: beast.id });
  }
  const spent = distance(beast, state.lungeEnd) <= step || state.phaseTicks * step > LUNGE.furiousMetres;
  if (state.phase === 'lunging' && !spent) return;
  // A bite ends the lunge, and soothes it.
  const furious = isFurious(context);
  state.anger = clamp(state.anger + (state.phase === 'biting' ? -1 : 1), 0, attempt.job.count);
  if (state.phase === 'lunging' && !furious)
    events.push({ type: 'job', stage: 'progress', text: isFurious(context) ? 'It is furious' : 'Dodged' });
  Object.assign(beast, { vx: 0, vy: 0 });
  enterPhase(state, 'stalking');
}

export const lureJob: JobRules<LureState> = {
  route({ world }, job) {
    const well = gravityWellOf(holeFor(world, job));
    const costOf = (start: Point): number =>
      Math.abs(distance(start, well) - well.radius - LAIR_METRES) + distance(start, ORIGIN) / 5;
    return [minBy(waypointsOf(world), costOf) ?? ORIGIN];
  },

  timeLimitSeconds: () => 240,

  begin(context) {
    const { flight, events } = context;
    const [side = routeStopAt(context, 0)] = approachPointsAround(context, flight.state.player, 650);
    const beast = addCraft(flight, 'leviathan', side);
    events.push({ type: 'swallowed', x: beast.x, y: beast.y });
    return {
      kind: 'lure',
      leviathanId: beast.id,
      anger: 0,
      phase: 'stalking',
      phaseTicks: 0,
      lungeEnd: { x: 0, y: 0 },
    };
  },

  bodyId: (state) => state.leviathanId,

  run(context) {
    const { state, flight, events } = context;
    const beast = findCraft(flight.state, state.leviathanId);
    if (!beast) return { failed: 'It has gone' };
    state.phaseTicks++;
    if (state.phase === 'stalking') stepStalking(context, beast);
    else if (state.phase !== 'warning') stepLunge(context, beast);
    else if (state.phaseTicks >= LUNGE.tellTicks) {
      enterPhase(state, 'lunging');
      flight.events.push({ type: 'charge', x: beast.x, y: beast.y });
    } else Object.assign(beast, { vx: 0, vy: 0 });
    const hole = flight.rules.hazards.holes.find((one) => distance(one, beast) < one.radius + SWALLOW_METRES);
    if (!hole) return undefined;
    events.push({ type: 'swallowed', x: hole.x, y: hole.y });
    return 'won';
  },

  show(context) {
    const { attempt, state } = context;
    const beast = findCraft(context.campaign.flight, state.leviathanId);
    if (!beast) return undefined;
    const hole = holeFor(attempt.world, attempt.job);
    const bait = createMarker(
      'spot',
      offset(hole, bearing(hole, beast), distanceForPullSpeed(hole, isFurious(context) ? BAIT_PULL : GOADING_PULL)),
      40,
    );
    const marks = [
      createMarker('temper', beast, beast.radius * 1.35, { share: state.anger / attempt.job.count }),
      bait,
    ];
    const word = isFurious(context) ? 'furious' : progressText(context, state.anger);
    if (state.phase === 'stalking')
      return {
        step: { text: isFurious(context) ? 'Back to the hole' : 'Goad it by the hole', word, place: bait },
        marks,
      };
    const path = createMarker('lunge', beast, beast.radius, {
      share: state.phase === 'warning' ? state.phaseTicks / LUNGE.tellTicks : 1,
      direction: bearing(beast, state.lungeEnd),
      metres: distance(beast, state.lungeEnd) + beast.radius,
    });
    return { step: { text: 'Dodge!', word, place: null }, marks: [...marks.slice(0, 1), path] };
  },
};
