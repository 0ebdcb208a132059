// Hunt: each pack has a runner, who has to be chased down before it reaches its jump point.

import { pick } from '@/engine/sim/dice';
import { inverseLerp } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, nearest, offset, spiral } from '@/engine/sim/vector';
import { createMarker } from '@/space/sim/scene';
import { FLEEING } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { circleAround } from '../../guide/guide-step';
import { WAKE_METRES } from '../../world/rock-streaming';
import { approachPoints, patrolsOf, sendSquad } from '../../world/squads';
import { JOB_AREA_METRES, chaseTarget, findLiveRaider, reportProgress } from '../job-helpers';
import type { JobTickContext, JobRules } from '../job-rules';
import { nextWaypoint } from '../routes';

const RUNNER = { model: 'mineLayer', toughness: 1.8, fromMetres: 540, runMetres: 2500, jumpMetres: 110 };
/** What is left of a pack breaks off after this long. */
const MOP_UP_TICKS = seconds(30);
const NET_TICKS = seconds(0.5);
/** A swarm's packs in turn: how many swarmers, from how many sides, and who comes with them. */
const SWARMS = [
  { swarmers: 9, sides: 1, with: [] },
  { swarmers: 14, sides: 2, with: ['chaser', 'chaser'] },
  { swarmers: 18, sides: 3, with: ['shooter', 'splitter'] },
] as const;
const SWARMER_SPACING_METRES = 26;

function sendSwarm(context: JobTickContext<'hunt'>): void {
  const { state, flight } = context;
  const { player } = flight.state;
  const swarm = SWARMS[Math.min(state.packsBeaten, SWARMS.length - 1)] ?? SWARMS[0];
  const sides = approachPoints(context, player).slice(0, swarm.sides);
  const [first = player] = sides;
  for (let index = 0; index < swarm.swarmers; index++) {
    const side = sides[index % swarm.sides] ?? first;
    warpIn(flight, 'gnat', spiral(side, index, Math.sqrt(index) * SWARMER_SPACING_METRES));
  }
  sendSquad(context, { formation: 'pack', raiders: swarm.with }, first, bearing(first, player));
  state.phase = 'moppingUp';
}

/** A job with no foes is only the world's lightest pack, which is how a new pilot meets raiders. */
function sendPack(context: JobTickContext<'hunt'>): void {
  const { attempt, state, campaign, flight } = context;
  const { player, dice } = flight.state;
  const patrols = patrolsOf(campaign);
  const [side = player] = approachPoints(context, player);
  const squad = pick(dice, attempt.job.foes === 0 ? patrols.slice(0, 1) : patrols);
  state.phase = 'moppingUp';
  state.mopUpTicks = state.runnerId = 0;
  if (attempt.job.foes > 0) {
    state.exit = { ...nextWaypoint(campaign, [player], RUNNER.runMetres) };
    state.phase = 'arriving';
    warpIn(flight, RUNNER.model, offset(player, bearing(player, state.exit), RUNNER.fromMetres));
  }
  sendSquad(context, squad, side, bearing(side, player));
}

function startChase({ leeway, state, flight }: JobTickContext<'hunt'>): void {
  const arrivals = flight.events.filter((event) => event.type === 'arrive').map(({ target }) => target);
  const runner = flight.state.raiders.find((raider) => raider.model === RUNNER.model && arrivals.includes(raider));
  if (!runner) return;
  runner.hull = runner.maxHull = Math.round((runner.maxHull * RUNNER.toughness) / leeway);
  Object.assign(runner, { preyId: FLEEING, post: { ...state.exit } });
  state.phase = 'chasing';
  state.runnerId = runner.id;
}

export const huntJob: JobRules<'hunt'> = {
  begin: () => ({ kind: 'hunt', packsBeaten: 0, phase: 'waiting', mopUpTicks: 0, runnerId: 0, exit: { x: 0, y: 0 } }),

  bodyId: (state) => state.runnerId,

  run(context) {
    const { attempt, state, flight } = context;
    const { player, raiders, warps } = flight.state;
    const hasRunners = attempt.job.foes > 0;
    if (state.phase === 'waiting') (attempt.job.swarm ? sendSwarm : sendPack)(context);
    else if (state.phase === 'arriving') startChase(context);
    else if (state.phase === 'chasing') {
      const runner = findLiveRaider(context, state.runnerId);
      // With help, Brakk has a net on the runner.
      if (runner && context.aided) runner.slowedTicks = Math.max(runner.slowedTicks, NET_TICKS);
      // Any farther from the ship, the runner would be dropped from the flight, which would count as a kill.
      const lost = runner && distance(runner, player) > WAKE_METRES;
      if (lost || (runner && distance(runner, state.exit) < RUNNER.jumpMetres)) return 'runnerEscaped';
      if (!runner) state.phase = 'moppingUp';
    } else if (!hasRunners && raiders.some((raider) => distance(raider, player) > JOB_AREA_METRES)) return 'leftPack';
    else if (raiders.length + warps.length === 0 || (hasRunners && ++state.mopUpTicks > MOP_UP_TICKS)) {
      state.phase = 'waiting';
      return reportProgress(context, ++state.packsBeaten, 'packs');
    }
    return undefined;
  },

  show(context) {
    const { attempt, state, campaign } = context;
    const { player, raiders, warps } = campaign.flight;

    const runner = findLiveRaider(context, state.runnerId);
    if (runner) {
      const share = inverseLerp(distance(runner, state.exit), RUNNER.runMetres - RUNNER.fromMetres, 0);
      const status = { id: 'toExit', count: Math.floor(share * 100) } as const;
      const marks = [createMarker('exit', state.exit, RUNNER.jumpMetres, { share })];
      return { instruction: 'catchRunner', status, ...chaseTarget(runner), marks };
    }
    const raider = nearest(player, raiders);
    const next = state.phase === 'arriving' ? warps[0] : (raider ?? warps[0]);
    const place = next && circleAround(next, next.radius);
    const targetId = next === raider ? raider?.id : undefined;
    const advice = attempt.job.foes === 0 || state.phase === 'moppingUp' ? 'aimAhead' : 'hunt';
    return { instruction: 'destroyPack', done: state.packsBeaten, place, targetId, advice };
  },
};
