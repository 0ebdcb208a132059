// Hunt: each pack has a runner, who has to be chased down before it reaches its jump point.

import { JOBS } from '../../../content/jobs';
import { worldAt } from '@/space/content/worlds';
import { pick } from '@/engine/sim/dice';
import { progress } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, nearest, offset } from '@/engine/sim/vector';
import { createMarker } from '@/space/sim/scene';
import { FLEEING } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { WAKE_METRES } from '../../world/rock-streaming';
import { nextRouteSpot } from '../routes';
import { approachPointsAround, sendSquad } from '../../world/squads';
import { circleAround } from '../../guide/guide-step';
import {
  singleStopRoute,
  JOB_AREA_METRES,
  leewayOf,
  chaseTarget,
  targetRaiderOf,
  countProgress,
  progressText,
  type JobTickContext,
  type JobRules,
} from '../job-rules';

const RUNNER = { model: 'mineLayer', toughness: 1.8, fromMetres: 540, runMetres: 2500, jumpMetres: 110 };
/** What is left of a pack breaks off after this long. */
const MOP_UP_TICKS = seconds(30);
const [WAITING, ARRIVING, CHASING, MOPPING] = [0, 1, 2, 3];

/** A job with no foes is only the world's lightest pack, which is how a new pilot meets raiders. */
function sendPack(shift: JobTickContext): void {
  const { attempt, campaign, flight } = shift;
  const { player, dice } = flight.state;
  const { patrols } = worldAt(campaign.world);
  const [side = player] = approachPointsAround(shift, player);
  const squad = pick(dice, attempt.job.foes === 0 ? patrols.slice(0, 1) : patrols);
  Object.assign(attempt, { stage: MOPPING, timer: 0, bodyId: 0 });
  if (attempt.job.foes > 0) {
    attempt.aim = { ...nextRouteSpot(campaign.world, [player], RUNNER.runMetres) };
    attempt.stage = ARRIVING;
    warpIn(flight, RUNNER.model, offset(player, bearing(player, attempt.aim), RUNNER.fromMetres));
  }
  sendSquad(shift, squad, side, bearing(side, player));
}

function startChase({ attempt, flight }: JobTickContext): void {
  const arrivals = flight.events.filter((event) => event.type === 'arrive').map(({ target }) => target);
  const runner = flight.state.raiders.find((raider) => raider.model === RUNNER.model && arrivals.includes(raider));
  if (!runner) return;
  runner.hull = runner.maxHull = Math.round((runner.maxHull * RUNNER.toughness) / leewayOf(attempt));
  Object.assign(runner, { preyId: FLEEING, post: { ...attempt.aim } });
  Object.assign(attempt, { stage: CHASING, bodyId: runner.id });
}

export const huntJob: JobRules = {
  route: singleStopRoute,

  run(shift) {
    const { attempt, flight } = shift;
    const { raiders, warps } = flight.state;
    if (attempt.stage === WAITING) sendPack(shift);
    else if (attempt.stage === ARRIVING) startChase(shift);
    else if (attempt.stage === CHASING) {
      const runner = targetRaiderOf(shift);
      // Any farther from the ship, it would be put to sleep with the rocks, and be taken for dead.
      const lost = runner && distance(runner, flight.state.player) > WAKE_METRES;
      if (lost || (runner && distance(runner, attempt.aim) < RUNNER.jumpMetres))
        return { failed: 'The runner got away' };
      if (!runner) attempt.stage = MOPPING;
    } else if (
      attempt.job.foes === 0 &&
      raiders.some((raider) => distance(raider, flight.state.player) > JOB_AREA_METRES)
    )
      return { failed: 'You left the pack' };
    else if (raiders.length + warps.length === 0 || (attempt.job.foes > 0 && ++attempt.timer > MOP_UP_TICKS)) {
      attempt.stage = WAITING;
      return countProgress(shift, 'Packs');
    }
    return undefined;
  },

  show(post) {
    const { attempt, campaign } = post;
    const { player, raiders, warps } = campaign.flight;
    const word = progressText(attempt);
    const runner = targetRaiderOf(post);
    if (runner) {
      const share = progress(distance(runner, attempt.aim), RUNNER.runMetres - RUNNER.fromMetres, 0);
      const step = {
        text: 'Catch the runner',
        word: `${Math.floor(share * 100)}% to exit`,
        ...chaseTarget(runner),
      };
      return { step, marks: [createMarker('exit', attempt.aim, RUNNER.jumpMetres, { share })] };
    }
    const raider = nearest(player, raiders);
    const next = attempt.stage === ARRIVING ? warps[0] : (raider ?? warps[0]);
    const place = next ? circleAround(next, next.radius) : null;
    const targetId = next === raider ? raider?.id : undefined;
    return {
      step: {
        text: 'Destroy the pack',
        word,
        place,
        targetId,
        byHand: attempt.job.foes === 0 || attempt.stage === MOPPING ? 'Guns hit hardest ahead.' : JOBS.hunt.how,
      },
      marks: [],
    };
  },
};
