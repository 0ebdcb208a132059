// Mine: a lode that heats and blows, and drones that have to be called in before it does.

import { roll } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import { createMarker } from '@/space/sim/scene';
import { addRock } from '@/space/sim/spawn';
import type { Rock } from '@/space/sim/state';
import { startShockwave } from '@/space/sim/shockwaves';
import { ORE_EXPOSED_PER_BLAST, exposedOre, recallDrones } from '../../economy/mining-drones';
import {
  countFault,
  singleStopRoute,
  sendSquadIfDue,
  assignPrey,
  routeStopAt,
  progressText,
  type JobContext,
  type JobTickContext,
  type JobRules,
} from '../job-rules';

const LODE = { radius: 44, hardness: 1000 };
const BLAST = { reach: 200, speed: 480, damage: 14, side: 'raider' } as const;
const HEATING_SECONDS = { min: 10.5, max: 14 };
const HOT_SHARE = 0.7;
/** The blast has run its course by then. */
const BLAST_TICKS = seconds(0.5);
const STANDOFF_METRES = 380;

function lodeOf({ campaign, attempt }: JobContext): Rock | undefined {
  return campaign.flight.rocks.find(({ id }) => id === attempt.bodyId);
}

/** Its stage is the ticks that this heating takes. */
function restartHeating({ attempt, flight }: JobTickContext): void {
  const heating = roll(flight.state.dice, HEATING_SECONDS.min, HEATING_SECONDS.max);
  Object.assign(attempt, { stage: seconds(heating), timer: 0, rounds: attempt.rounds + 1 });
}

export const mineJob: JobRules = {
  route: singleStopRoute,

  begin(shift) {
    const lode = addRock(shift.flight.state, { ...routeStopAt(shift, 0), ...LODE, kind: 'ore' });
    lode.salvage = 0;
    shift.attempt.bodyId = lode.id;
    recallDrones(shift.campaign);
    restartHeating(shift);
  },

  run(shift) {
    const { attempt, campaign, flight } = shift;
    const lode = lodeOf(shift);
    if (!lode) return { failed: 'The lode is gone' };
    if (attempt.done >= attempt.job.count) return 'won';
    sendSquadIfDue(shift, lode);
    assignPrey(shift);
    attempt.meter = ++attempt.timer / attempt.stage;
    if (attempt.timer >= attempt.stage) {
      startShockwave(flight, 'burst', lode, BLAST);
      restartHeating(shift);
    }
    const caught = flight.events.some(
      (event) => event.type === 'hit' && event.cause === 'blast' && event.target.kind === 'drone',
    );
    if (!caught || attempt.timer > BLAST_TICKS) return undefined;
    recallDrones(campaign);
    // What they had taken since the last blast is spilt.
    attempt.rounds--;
    attempt.done = Math.max(0, Math.min(attempt.done, (attempt.rounds - 1) * ORE_EXPOSED_PER_BLAST));
    return countFault(shift, 'Drones caught', 3);
  },

  show(post) {
    const { attempt, campaign } = post;
    const lode = createMarker('lode', lodeOf(post) ?? routeStopAt(post, 0), BLAST.reach, { share: attempt.meter });
    const { mining } = campaign.visit;
    const hot = attempt.meter > HOT_SHARE || (attempt.timer < BLAST_TICKS && attempt.ticks > BLAST_TICKS);
    const spent = hot || exposedOre(attempt) === 0;
    const [out, home] = spent ? ['Call them in!', 'Wait for the blast'] : ['Watch the heat', 'Send the drones'];
    const text = mining ? out : home;
    const order = mining === spent ? ({ type: 'drones' } as const) : null;
    return { step: { text, word: progressText(attempt), place: lode, reach: STANDOFF_METRES, order }, marks: [lode] };
  },
};
