// Elite: a champion whose armour opens only to a pilot who stays close, and is not hit, for long enough to lock on.

import { clamp } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance } from '@/engine/sim/vector';
import { createMarker } from '@/space/sim/scene';
import type { Raider } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { hullFactorOf } from '../../flight-rules';
import { approachPoints } from '../../world/squads';
import { sendSquadIfDue, findLiveRaider, assignPrey, routeStopAt, chaseTarget } from '../job-helpers';
import type { JobTickContext, JobRules } from '../job-rules';
import { difficultyOf } from '../../assists/queries';

const CHAMPION = { hull: 540, guard: 0.985, fromMetres: 560 };
const LOCK = { metres: 420, seconds: 3.6, openTicks: seconds(4.5) };
/** One lock lets through at most this share of the champion's hull, however strong the guns. */
const HULL_SHARE_PER_LOCK = 1 / 5;

function registerChampion({ campaign, attempt, state, flight }: JobTickContext<'elite'>): void {
  const champion = flight.state.raiders.find(({ model, trick }) => model === attempt.job.champion?.model && trick);
  if (!champion) return;
  champion.hull = champion.maxHull = Math.round(
    CHAMPION.hull * hullFactorOf(attempt.world) * difficultyOf(campaign).toughness,
  );
  state.championId = champion.id;
}

function stepLockOn({ leeway, aided, state, flight, events }: JobTickContext<'elite'>, champion: Raider): void {
  const { player } = flight.state;
  if (state.openTicks > 0) {
    state.openTicks = champion.hull <= state.closesAtHull ? 0 : state.openTicks - 1;
    state.lock = Math.sign(state.openTicks);
    return;
  }
  // With help, Pip holds the lock through a hit.
  const struck = !aided && flight.events.some((event) => event.type === 'hit' && event.target === player);
  const gain = distance(champion, player) < LOCK.metres ? leeway : -1;
  state.lock = struck ? 0 : clamp(state.lock + (gain * TICK_SECONDS) / LOCK.seconds, 0, 1);
  if (state.lock < 1) return;
  state.openTicks = LOCK.openTicks;
  state.closesAtHull = Math.max(0, Math.floor(champion.hull - champion.maxHull * HULL_SHARE_PER_LOCK));
  events.push({ type: 'job', stage: 'progress', notice: 'lockedOn' });
}

export const eliteJob: JobRules<'elite'> = {
  timeLimitSeconds: () => 180,

  begin(context) {
    const { attempt, flight } = context;
    const { model, trick } = attempt.job.champion ?? { model: 'shooter', trick: 'barrage' };
    const [side = routeStopAt(context, 0)] = approachPoints(context, flight.state.player, CHAMPION.fromMetres);
    warpIn(flight, model, side, trick);
    attempt.squadTicks = seconds(12);
    return { kind: 'elite', championId: 0, lock: 0, openTicks: 0, closesAtHull: 0 };
  },

  bodyId: (state) => state.championId,

  feature: (context) => ({
    afterCollisions() {
      const champion = findLiveRaider(context, context.state.championId);
      if (champion) champion.guard = context.state.openTicks > 0 ? 0 : CHAMPION.guard;
    },
  }),

  run(context) {
    const { state } = context;
    const champion = findLiveRaider(context, state.championId);
    if (state.championId === 0) registerChampion(context);
    else if (!champion) return 'won';
    else {
      sendSquadIfDue(context, champion);
      assignPrey(context);
      stepLockOn(context, champion);
    }
    return undefined;
  },

  show(context) {
    const { state } = context;
    const champion = findLiveRaider(context, state.championId);
    if (!champion) return { instruction: 'inbound' };
    const marks = [createMarker('lock', champion, champion.radius + 26, { share: state.lock })];
    const { place, targetId } = chaseTarget(champion);
    if (state.openTicks > 0) return { instruction: 'strikeNow', status: 'bare', place, targetId, marks };
    return { instruction: 'lockOn', status: { id: 'lock', count: Math.floor(state.lock * 100) }, place, marks };
  },
};
