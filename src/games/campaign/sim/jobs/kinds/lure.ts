// Lure: no gun hurts the Leviathan. Dodged often enough it forgets its fear of holes, and can be made to lunge into one.

import { clamp } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, minBy, offset, ORIGIN, sweep, toward, type Point } from '@/engine/sim/vector';
import { avoidZones } from '@/space/sim/ai/obstacle-avoidance';
import { isClearOfGravityWells, distanceForPullSpeed, gravityWellOf } from '@/space/sim/currents';
import { applyDamage } from '@/space/sim/damage';
import type { BlackHole } from '@/space/sim/hazards';
import { steer } from '@/space/sim/helm';
import { createMarker } from '@/space/sim/scene';
import { addCraft } from '@/space/sim/spawn';
import type { Craft } from '@/space/sim/state';
import type { Job } from '../../../content/jobs';
import { tuningOf } from '../../../content/rulesets';
import { damageFactorOf } from '../../flight-rules';
import { circleAround } from '../../guide/guide-step';
import { findCraft } from '../../npc-crafts';
import { currentMap } from '../../world/current-map';
import { originalMap, SHELTER } from '../../world/map';
import { approachPoints } from '../../world/squads';
import { isSheltered } from '../../world/station';
import { routeStopAt } from '../job-helpers';
import type { JobContext, JobTickContext, JobRules } from '../job-rules';
import type { JobStates } from '../job-states';
import { waypointsOf } from '../routes';

const STALK = { metres: 400, circling: 0.35, hurryMetres: 750, fearMetres: 300, restTicks: seconds(2.4) };
const LUNGE = { fromMetres: 560, speed: 660, beyondMetres: 260, furiousMetres: 1550, damage: 48 };
const WARNING_TICKS = seconds(1.4);
/** A hole swallows the Leviathan once its centre is this near the hole's edge. */
const SWALLOW_METRES = 85;
/** The card marks where the hole pulls this hard: just outside the zone that the Leviathan fears, and then inside it. */
const GOADING_PULL = 25;
const BAIT_PULL = 95;
const LAIR_METRES = 1700;

function holeFor(world: number, { site }: Job): BlackHole {
  const { holes } = originalMap(world).hazards;
  const hole = holes[site % holes.length];
  if (!hole) throw new Error(`World ${world} has no hole to lure anything into.`);
  return hole;
}

function isFurious({ attempt, state }: JobContext<'lure'>): boolean {
  return state.anger >= attempt.job.count;
}

function enterPhase(state: JobStates['lure'], phase: typeof state.phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

/** Until it is furious the Leviathan pulls up short of any hole, and it never enters the shelter. */
function lungeEnd(context: JobContext<'lure'>, beast: Craft): Point {
  const { campaign } = context;
  const { player } = campaign.flight;
  const furious = isFurious(context);
  const path = toward(beast, player, furious ? LUNGE.furiousMetres : distance(beast, player) + LUNGE.beyondMetres);
  const zones = [SHELTER, ...(furious ? [] : currentMap(campaign).wells)];
  const share = Math.min(1, ...zones.map((zone) => sweep(beast, path, zone)));
  return { x: beast.x + path.x * share, y: beast.y + path.y * share };
}

function stepStalking(context: JobTickContext<'lure'>, beast: Craft): void {
  const { state, flight, campaign } = context;
  const { player } = flight.state;
  const away = distance(beast, player);
  const circling = (state.anger % 2 === 0 ? 1 : -1) * STALK.circling;
  const wanted = offset(player, bearing(player, beast) + circling, STALK.metres);
  const { wells } = currentMap(campaign);
  const feared = wells.map((well) => circleAround(well, well.radius + STALK.fearMetres));
  const zones = [circleAround(SHELTER, SHELTER.radius + beast.radius), ...feared];
  const course = avoidZones(beast, toward(beast, wanted, Math.min(1, distance(beast, wanted) / 300)), zones, 100);
  const hull = { ...tuningOf(context.campaign).crafts.leviathan, turbo: 1.8 };
  steer(beast, hull, { x: course.x, y: course.y, turbo: away > STALK.hurryMetres, brake: false });
  const unreachable =
    isSheltered(campaign) || (!isFurious(context) && !isClearOfGravityWells(flight.rules.hazards.holes, player));
  const climbing = wells.some((well) => distance(well, beast) < well.radius + STALK.fearMetres / 2);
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

function stepLunge(context: JobTickContext<'lure'>, beast: Craft): void {
  const { attempt, leeway, state, flight, events } = context;
  const { player } = flight.state;
  const step = LUNGE.speed * TICK_SECONDS;
  const way = toward(beast, state.lungeEnd, LUNGE.speed);
  Object.assign(beast, { vx: way.x, vy: way.y, thrust: 2 });
  if (state.phase === 'lunging' && gap(beast, player) < step) {
    state.phase = 'biting';
    const damage = (LUNGE.damage * damageFactorOf(attempt.world)) / leeway;
    applyDamage(flight, player, { x: player.x, y: player.y, damage, cause: 'ram', byId: beast.id });
  }
  const spent = distance(beast, state.lungeEnd) <= step || state.phaseTicks * step > LUNGE.furiousMetres;
  if (state.phase === 'lunging' && !spent) return;
  // A bite ends the lunge, and soothes it, unless Pip is helping to taunt it.
  const soothed = state.phase === 'biting' && !context.aided;
  const furious = isFurious(context);
  state.anger = clamp(state.anger + (soothed ? -1 : 1), 0, attempt.job.count);
  if (state.phase === 'lunging' && !furious)
    events.push({ type: 'job', stage: 'progress', notice: isFurious(context) ? 'furious' : 'dodged' });
  Object.assign(beast, { vx: 0, vy: 0 });
  enterPhase(state, 'stalking');
}

export const lureJob: JobRules<'lure'> = {
  route({ world }, job) {
    const well = gravityWellOf(holeFor(world, job));
    const costOf = (start: Point): number =>
      Math.abs(distance(start, well) - well.radius - LAIR_METRES) + distance(start, ORIGIN) / 5;
    return [minBy(waypointsOf(world), costOf) ?? ORIGIN];
  },

  timeLimitSeconds: () => 240,

  begin(context) {
    const { flight, events } = context;
    const [side = routeStopAt(context, 0)] = approachPoints(context, flight.state.player, 650);
    const { id, x, y } = addCraft(flight, 'leviathan', side);
    events.push({ type: 'swallowed', x, y });
    return { kind: 'lure', leviathanId: id, anger: 0, phase: 'stalking', phaseTicks: 0, lungeEnd: { x: 0, y: 0 } };
  },

  bodyId: (state) => state.leviathanId,

  run(context) {
    const { state, flight, events } = context;
    const beast = findCraft(flight.state, state.leviathanId);
    if (!beast) return 'leviathanLost';
    state.phaseTicks++;
    if (state.phase === 'stalking') stepStalking(context, beast);
    else if (state.phase !== 'warning') stepLunge(context, beast);
    else if (state.phaseTicks >= WARNING_TICKS) {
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
    const furious = isFurious(context);
    const baitMetres = distanceForPullSpeed(hole, furious ? BAIT_PULL : GOADING_PULL);
    const bait = createMarker('spot', offset(hole, bearing(hole, beast), baitMetres), 40);
    const temper = createMarker('temper', beast, beast.radius * 1.35, { share: state.anger / attempt.job.count });
    const mood = furious ? ({ status: 'furious' } as const) : { done: state.anger };
    if (state.phase === 'stalking')
      return { instruction: furious ? 'bait' : 'goad', ...mood, place: bait, marks: [temper, bait] };
    const path = createMarker('lunge', beast, beast.radius, {
      share: state.phase === 'warning' ? state.phaseTicks / WARNING_TICKS : 1,
      direction: bearing(beast, state.lungeEnd),
      metres: distance(beast, state.lungeEnd) + beast.radius,
    });
    return { instruction: 'dodge', ...mood, marks: [temper, path] };
  },
};
