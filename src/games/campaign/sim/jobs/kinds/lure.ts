// Lure: no gun hurts the Leviathan. Dodged often enough it forgets its fear of holes, and can be made to lunge into one.

import { CRAFTS } from '@/space/content/crafts';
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
import { jobSpotsOf } from '../routes';
import { approachPointsAround } from '../../world/squads';
import type { JobAttempt } from '../../state';
import { isSheltered } from '../../world/station';
import { circleAround } from '../../guide/guide-step';
import {
  jobCraftOf,
  leewayOf,
  routeStopAt,
  progressText,
  withJobCraft,
  type JobTickContext,
  type JobRules,
} from '../job-rules';

const STALK = { metres: 400, circling: 0.35, hurryMetres: 750, fearMetres: 300, restTicks: seconds(2.4) };
const LUNGE = {
  fromMetres: 560,
  tellTicks: seconds(1.4),
  speed: 660,
  beyondMetres: 260,
  furiousMetres: 1550,
  damage: 48,
};
/** The core takes it once its middle is this near the core's edge. */
const SWALLOW_METRES = 85;
/** The card marks where the hole pulls this hard: just outside what it fears, and then inside. */
const GOADING_PULL = 25;
const BAIT_PULL = 95;
const LAIR_METRES = 1700;
const [STALKING, SHOWING, LUNGING, BITTEN] = [0, 1, 2, 3];

function holeFor(world: number, { site }: Job): BlackHole {
  const { holes } = mapOf(world).hazards;
  const hole = holes[site % holes.length];
  if (!hole) throw new Error(`World ${world} has no hole to lure anything into.`);
  return hole;
}

function isFurious({ done, job }: JobAttempt): boolean {
  return done >= job.count;
}

/** Until it is furious it pulls up short of any hole, and it never enters the shelter. */
function lungeEnd({ attempt, campaign }: JobTickContext, beast: Craft): Point {
  const { player } = campaign.flight;
  const furious = isFurious(attempt);
  const path = toward(beast, player, furious ? LUNGE.furiousMetres : distance(beast, player) + LUNGE.beyondMetres);
  const zones = [SHELTER, ...(furious ? [] : mapOf(campaign.world).wells)];
  const share = Math.min(1, ...zones.map((zone) => sweep(beast, path, zone)));
  return { x: beast.x + path.x * share, y: beast.y + path.y * share };
}

function stepStalking(shift: JobTickContext, beast: Craft): void {
  const { attempt, flight, campaign } = shift;
  const { player } = flight.state;
  const away = distance(beast, player);
  const wanted = offset(
    player,
    bearing(player, beast) + (attempt.done % 2 === 0 ? 1 : -1) * STALK.circling,
    STALK.metres,
  );
  const feared = mapOf(campaign.world).wells.map((well) => circleAround(well, well.radius + STALK.fearMetres));
  const course = avoidZones(
    beast,
    toward(beast, wanted, Math.min(1, distance(beast, wanted) / 300)),
    [circleAround(SHELTER, SHELTER.radius + beast.radius), ...feared],
    100,
  );
  const hull = { ...CRAFTS.leviathan, turbo: 1.8 };
  steer(beast, hull, { x: course.x, y: course.y, turbo: away > STALK.hurryMetres, brake: false });
  const unreachable =
    isSheltered(campaign) || (!isFurious(attempt) && !isClearOfGravityWells(flight.rules.hazards.holes, player));
  const climbing = mapOf(campaign.world).wells.some(
    (well) => distance(well, beast) < well.radius + STALK.fearMetres / 2,
  );
  // It rests only within reach of the ship and clear of the pull, which leaves time to line up after a miss.
  if (away > LUNGE.fromMetres || unreachable || climbing) attempt.timer = Math.min(attempt.timer, STALK.restTicks / 2);
  if (attempt.timer < STALK.restTicks) return;
  // It stops dead, so that the path that it shows is the path that it takes.
  Object.assign(beast, { vx: 0, vy: 0, thrust: 0, heading: bearing(beast, player) });
  Object.assign(attempt, { stage: SHOWING, timer: 0, aim: lungeEnd(shift, beast) });
  flight.events.push({ type: 'tell', x: beast.x, y: beast.y, attack: 'charge' });
}

function stepLunge(shift: JobTickContext, beast: Craft): void {
  const { attempt, flight, events } = shift;
  const { player } = flight.state;
  const step = LUNGE.speed * TICK_SECONDS;
  const way = toward(beast, attempt.aim, LUNGE.speed);
  Object.assign(beast, { vx: way.x, vy: way.y, thrust: 2 });
  if (attempt.stage === LUNGING && gap(beast, player) < step) {
    attempt.stage = BITTEN;
    const damage = (LUNGE.damage * damageFactorOf(attempt.world)) / leewayOf(attempt);
    applyDamage(flight, player, { x: player.x, y: player.y, damage, cause: 'ram', byId: beast.id });
  }
  const spent = distance(beast, attempt.aim) <= step || attempt.timer * step > LUNGE.furiousMetres;
  if (attempt.stage === LUNGING && !spent) return;
  // A bite ends the lunge, and soothes it.
  const furious = isFurious(attempt);
  attempt.done = clamp(attempt.done + (attempt.stage === BITTEN ? -1 : 1), 0, attempt.job.count);
  if (attempt.stage === LUNGING && !furious)
    events.push({ type: 'job', stage: 'progress', text: isFurious(attempt) ? 'It is furious' : 'Dodged' });
  Object.assign(beast, { vx: 0, vy: 0 });
  Object.assign(attempt, { stage: STALKING, timer: 0 });
}

export const lureJob: JobRules = {
  route(world, job) {
    const well = gravityWellOf(holeFor(world, job));
    const costOf = (spot: Point): number =>
      Math.abs(distance(spot, well) - well.radius - LAIR_METRES) + distance(spot, ORIGIN) / 5;
    return [minBy(jobSpotsOf(world), costOf) ?? ORIGIN];
  },

  timeLimitSeconds: () => 240,

  begin(shift) {
    const { attempt, flight, events } = shift;
    const [side = routeStopAt(shift, 0)] = approachPointsAround(shift, flight.state.player, 650);
    const beast = addCraft(flight, 'leviathan', side);
    attempt.bodyId = beast.id;
    events.push({ type: 'swallowed', x: beast.x, y: beast.y });
  },

  run(shift) {
    const { attempt, flight, events } = shift;
    const beast = jobCraftOf(shift);
    if (!beast) return { failed: 'It has gone' };
    attempt.timer++;
    if (attempt.stage === STALKING) stepStalking(shift, beast);
    else if (attempt.stage !== SHOWING) stepLunge(shift, beast);
    else if (attempt.timer >= LUNGE.tellTicks) {
      Object.assign(attempt, { stage: LUNGING, timer: 0 });
      flight.events.push({ type: 'charge', x: beast.x, y: beast.y });
    } else Object.assign(beast, { vx: 0, vy: 0 });
    const hole = flight.rules.hazards.holes.find((one) => distance(one, beast) < one.radius + SWALLOW_METRES);
    if (!hole) return undefined;
    events.push({ type: 'swallowed', x: hole.x, y: hole.y });
    return 'won';
  },

  show: withJobCraft((post, beast) => {
    const { attempt } = post;
    const hole = holeFor(attempt.world, attempt.job);
    const spot = createMarker(
      'spot',
      offset(hole, bearing(hole, beast), distanceForPullSpeed(hole, isFurious(attempt) ? BAIT_PULL : GOADING_PULL)),
      40,
    );
    const marks = [
      createMarker('temper', beast, beast.radius * 1.35, { share: attempt.done / attempt.job.count }),
      spot,
    ];
    const word = isFurious(attempt) ? 'furious' : progressText(attempt);
    if (attempt.stage === STALKING)
      return {
        step: { text: isFurious(attempt) ? 'Back to the hole' : 'Goad it by the hole', word, place: spot },
        marks,
      };
    const path = createMarker('lunge', beast, beast.radius, {
      share: attempt.stage === SHOWING ? attempt.timer / LUNGE.tellTicks : 1,
      direction: bearing(beast, attempt.aim),
      metres: distance(beast, attempt.aim) + beast.radius,
    });
    return { step: { text: 'Dodge!', word, place: null }, marks: [...marks.slice(0, 1), path] };
  }),
};
