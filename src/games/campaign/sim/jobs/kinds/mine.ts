// Mine: a lode that heats and blows, and drones that have to be called in before it does.

import { roll } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import { createMarker } from '@/space/sim/scene';
import { startShockwave } from '@/space/sim/shockwaves';
import { addRock } from '@/space/sim/spawn';
import type { Rock } from '@/space/sim/state';
import { ORE_EXPOSED_PER_BLAST, exposedOre, recallDrones } from '../../economy/mining-drones';
import { reportFault, sendSquadIfDue, assignPrey, routeStopAt } from '../job-helpers';
import type { JobContext, JobTickContext, AttemptContext, JobRules } from '../job-rules';

const LODE = { radius: 44, hardness: 1000 };
const BLAST = { reach: 200, speed: 480, damage: 14, side: 'raider' } as const;
const HEATING_SECONDS = { min: 10.5, max: 14 };
const HOT_SHARE = 0.7;
/** How long a blast lasts. */
const BLAST_TICKS = seconds(0.5);
const STANDOFF_METRES = 380;

function lodeOf({ campaign, state }: JobContext<'mine'>): Rock | undefined {
  return campaign.flight.rocks.find(({ id }) => id === state.lodeId);
}

function rollHeatingTicks({ campaign }: AttemptContext): number {
  return seconds(roll(campaign.flight.dice, HEATING_SECONDS.min, HEATING_SECONDS.max));
}

/** Whether the lode's own blast has newly caught the drones. Drones that are sent straight back into it count once. */
function catchesDrones({ state, flight }: JobTickContext<'mine'>, lode: Rock): boolean {
  const blast = flight.state.waves.find(({ kind, x, y }) => kind === 'burst' && x === lode.x && y === lode.y);
  if (!blast) state.caught = false;
  if (!blast || state.caught) return false;
  state.caught = flight.events.some(
    (event) =>
      event.type === 'hit' &&
      event.cause === 'blast' &&
      event.target.kind === 'drone' &&
      blast.crossed.includes(event.target.id),
  );
  return state.caught;
}

export const mineJob: JobRules<'mine'> = {
  begin(context) {
    const lode = addRock(context.flight.state, { ...routeStopAt(context, 0), ...LODE, kind: 'ore' });
    lode.salvage = 0;
    recallDrones(context.campaign);
    const cold = { heatTicks: 0, blastAtTicks: rollHeatingTicks(context), heat: 0 };
    return { kind: 'mine', lodeId: lode.id, mined: 0, seams: 1, catches: 0, caught: false, ...cold };
  },

  bodyId: (state) => state.lodeId,

  run(context) {
    const { attempt, state, campaign, flight } = context;
    const lode = lodeOf(context);
    if (!lode) return 'lodeLost';
    if (state.mined >= attempt.job.count) return 'won';
    sendSquadIfDue(context, lode);
    assignPrey(context);
    state.heat = ++state.heatTicks / state.blastAtTicks;
    // With help, Pip calls the drones in.
    if (context.aided && state.heat > HOT_SHARE && campaign.visit.mining) recallDrones(campaign);
    if (state.heatTicks >= state.blastAtTicks) {
      startShockwave(flight, 'burst', lode, BLAST);
      state.blastAtTicks = rollHeatingTicks(context);
      state.heatTicks = 0;
      state.seams++;
    }
    if (!catchesDrones(context, lode)) return undefined;
    recallDrones(campaign);
    // What the drones had taken since the last blast is spilt.
    state.seams--;
    state.mined = Math.max(0, Math.min(state.mined, (state.seams - 1) * ORE_EXPOSED_PER_BLAST));
    return reportFault(context, ++state.catches, 'dronesCaught');
  },

  show(context) {
    const { attempt, state, campaign } = context;
    const lode = createMarker('lode', lodeOf(context) ?? routeStopAt(context, 0), BLAST.reach, { share: state.heat });
    const { mining } = campaign.visit;
    const hot = state.heat > HOT_SHARE || (state.heatTicks < BLAST_TICKS && attempt.ticks > BLAST_TICKS);
    const spent = hot || exposedOre(state) === 0;
    const [out, home] = spent ? (['recallDrones', 'awaitBlast'] as const) : (['watchHeat', 'sendDrones'] as const);
    const order = mining === spent ? ({ type: 'drones' } as const) : undefined;
    const instruction = mining ? out : home;
    return { instruction, done: state.mined, place: lode, reach: STANDOFF_METRES, order, marks: [lode] };
  },
};
