// Elite: a champion whose armour opens only to a pilot who stays close, and is not hit, for long enough to lock on.

import { clamp } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance } from '@/engine/sim/vector';
import { createMarker } from '@/space/sim/scene';
import type { Raider } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { hullFactorOf } from '../../flight-rules';
import { approachPointsAround } from '../../world/squads';
import { circleAround } from '../../guide/guide-step';
import {
  INBOUND_DISPLAY,
  singleStopRoute,
  leewayOf,
  sendSquadIfDue,
  targetRaiderOf,
  assignPrey,
  routeStopAt,
  type JobTickContext,
  type JobRules,
} from '../job-rules';

const CHAMPION = { hull: 540, guard: 0.985, fromMetres: 560 };
const LOCK = { metres: 420, seconds: 3.6, openTicks: seconds(4.5) };
/** A lock is good for this share of its hull, however strong the guns. */
const HULL_SHARE_PER_LOCK = 1 / 5;

function registerChampion({ attempt, flight }: JobTickContext): void {
  const champion = flight.state.raiders.find(({ model, trick }) => model === attempt.job.champion?.model && trick);
  if (!champion) return;
  champion.hull = champion.maxHull = Math.round(CHAMPION.hull * hullFactorOf(attempt.world));
  attempt.bodyId = champion.id;
}

/** Its timer is the ticks for which it stays bare, and its stage the hull at which it shuts sooner. */
function stepLockOn({ attempt, flight, events }: JobTickContext, champion: Raider): void {
  const { player } = flight.state;
  if (attempt.timer > 0) {
    attempt.timer = champion.hull <= attempt.stage ? 0 : attempt.timer - 1;
    attempt.meter = Math.sign(attempt.timer);
    return;
  }
  const struck = flight.events.some((event) => event.type === 'hit' && event.target === player);
  const gain = distance(champion, player) < LOCK.metres ? leewayOf(attempt) : -1;
  attempt.meter = struck ? 0 : clamp(attempt.meter + (gain * TICK_SECONDS) / LOCK.seconds, 0, 1);
  if (attempt.meter < 1) return;
  Object.assign(attempt, {
    timer: LOCK.openTicks,
    stage: Math.max(0, Math.floor(champion.hull - champion.maxHull * HULL_SHARE_PER_LOCK)),
  });
  events.push({ type: 'job', stage: 'progress', text: 'Locked on' });
}

export const eliteJob: JobRules = {
  route: singleStopRoute,

  timeLimitSeconds: () => 180,

  begin(shift) {
    const { attempt, flight } = shift;
    const { model, trick } = attempt.job.champion ?? { model: 'shooter', trick: 'barrage' };
    const [side = routeStopAt(shift, 0)] = approachPointsAround(shift, flight.state.player, CHAMPION.fromMetres);
    warpIn(flight, model, side, trick);
    attempt.squadTicks = seconds(12);
  },

  feature: (post) => ({
    afterCollisions() {
      const champion = targetRaiderOf(post);
      if (champion) champion.guard = post.attempt.timer > 0 ? 0 : CHAMPION.guard;
    },
  }),

  run(shift) {
    const champion = targetRaiderOf(shift);
    if (shift.attempt.bodyId === 0) registerChampion(shift);
    else if (!champion) return 'won';
    else {
      sendSquadIfDue(shift, champion);
      assignPrey(shift);
      stepLockOn(shift, champion);
    }
    return undefined;
  },

  show(post) {
    const { meter, timer } = post.attempt;
    const champion = targetRaiderOf(post);
    if (!champion) return INBOUND_DISPLAY;
    const place = circleAround(champion, champion.radius);
    const step =
      timer > 0
        ? { text: 'Strike now', word: 'bare', targetId: champion.id }
        : { text: 'Dodge to lock on', word: `${Math.floor(meter * 100)}%` };
    return {
      step: { ...step, place },
      marks: [createMarker('lock', champion, champion.radius + 26, { share: meter })],
    };
  },
};
