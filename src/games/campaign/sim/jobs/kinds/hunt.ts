// Hunt: each pack has a runner, who has to be chased down before it reaches its jump point.

import { JOB_TEXT } from '../../../text/story/jobs';
import { pick } from '@/engine/sim/dice';
import { progress } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, nearest, offset } from '@/engine/sim/vector';
import { createMarker } from '@/space/sim/scene';
import { FLEEING } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { WAKE_METRES } from '../../world/rock-streaming';
import { nextWaypoint } from '../routes';
import { approachPointsAround, patrolsOf, sendSquad } from '../../world/squads';
import { circleAround } from '../../guide/guide-step';
import {
  singleStopRoute,
  JOB_AREA_METRES,
  leewayOf,
  chaseTarget,
  findLiveRaider,
  reportProgress,
  progressText,
  type JobTickContext,
  type JobRules,
} from '../job-rules';
import type { HuntState } from '../job-states';

const RUNNER = { model: 'mineLayer', toughness: 1.8, fromMetres: 540, runMetres: 2500, jumpMetres: 110 };
/** What is left of a pack breaks off after this long. */
const MOP_UP_TICKS = seconds(30);

/** A job with no foes is only the world's lightest pack, which is how a new pilot meets raiders. */
function sendPack(context: JobTickContext<HuntState>): void {
  const { attempt, state, campaign, flight } = context;
  const { player, dice } = flight.state;
  const patrols = patrolsOf(campaign);
  const [side = player] = approachPointsAround(context, player);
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

function startChase({ attempt, state, flight }: JobTickContext<HuntState>): void {
  const arrivals = flight.events.filter((event) => event.type === 'arrive').map(({ target }) => target);
  const runner = flight.state.raiders.find((raider) => raider.model === RUNNER.model && arrivals.includes(raider));
  if (!runner) return;
  runner.hull = runner.maxHull = Math.round((runner.maxHull * RUNNER.toughness) / leewayOf(attempt));
  Object.assign(runner, { preyId: FLEEING, post: { ...state.exit } });
  state.phase = 'chasing';
  state.runnerId = runner.id;
}

export const huntJob: JobRules<HuntState> = {
  route: singleStopRoute,

  begin: () => ({ kind: 'hunt', packsBeaten: 0, phase: 'waiting', mopUpTicks: 0, runnerId: 0, exit: { x: 0, y: 0 } }),

  bodyId: (state) => state.runnerId,

  run(context) {
    const { attempt, state, flight } = context;
    const { raiders, warps } = flight.state;
    if (state.phase === 'waiting') sendPack(context);
    else if (state.phase === 'arriving') startChase(context);
    else if (state.phase === 'chasing') {
      const runner = findLiveRaider(context, state.runnerId);
      // Any farther from the ship, the runner would be dropped from the flight, which would count as a kill.
      const lost = runner && distance(runner, flight.state.player) > WAKE_METRES;
      if (lost || (runner && distance(runner, state.exit) < RUNNER.jumpMetres))
        return { failed: 'The runner got away' };
      if (!runner) state.phase = 'moppingUp';
    } else if (
      attempt.job.foes === 0 &&
      raiders.some((raider) => distance(raider, flight.state.player) > JOB_AREA_METRES)
    )
      return { failed: 'You left the pack' };
    else if (raiders.length + warps.length === 0 || (attempt.job.foes > 0 && ++state.mopUpTicks > MOP_UP_TICKS)) {
      state.phase = 'waiting';
      return reportProgress(context, ++state.packsBeaten, 'Packs');
    }
    return undefined;
  },

  show(context) {
    const { attempt, state, campaign } = context;
    const { player, raiders, warps } = campaign.flight;
    const word = progressText(context, state.packsBeaten);
    const runner = findLiveRaider(context, state.runnerId);
    if (runner) {
      const share = progress(distance(runner, state.exit), RUNNER.runMetres - RUNNER.fromMetres, 0);
      const step = {
        text: 'Catch the runner',
        word: `${Math.floor(share * 100)}% to exit`,
        ...chaseTarget(runner),
      };
      return { step, marks: [createMarker('exit', state.exit, RUNNER.jumpMetres, { share })] };
    }
    const raider = nearest(player, raiders);
    const next = state.phase === 'arriving' ? warps[0] : (raider ?? warps[0]);
    const place = next ? circleAround(next, next.radius) : null;
    const targetId = next === raider ? raider?.id : undefined;
    return {
      step: {
        text: 'Destroy the pack',
        word,
        place,
        targetId,
        byHand:
          attempt.job.foes === 0 || state.phase === 'moppingUp' ? 'Guns hit hardest ahead.' : JOB_TEXT.hunt.brief(),
      },
      marks: [],
    };
  },
};
