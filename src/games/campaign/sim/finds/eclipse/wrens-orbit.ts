// Wren laps a small hole with empty tanks, too fast to catch. Cans of fuel are dropped for the hole to carry down to her.

import * as v from 'valibot';
import { amount, count, real } from '@/engine/save/common-schemas';
import { TURN, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { createProp, defineScript, type ScriptContext, type ScriptTick } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';
import { findCraft } from '../../npc-crafts';

export interface WrenWords {
  line: 'sighted' | 'how' | 'missed' | 'caught' | 'again' | 'burn';
  cue: 'drop' | 'falling';
  option: never;
  outcome: 'lifted';
}

const StateSchema = v.object({
  wrenId: count,
  angle: real,
  orbitMetres: amount,
  /** The falling can's distance from the hole, or 0. */
  canMetres: amount,
  /** The bearing from the hole of the place to drop from. */
  dropAngle: real,
  catches: count,
  misses: count,
});
type State = v.InferOutput<typeof StateSchema>;

const CANS = 4;
const ORBIT = { firstMetres: 190, lowestMetres: 115, liftMetres: 42, decaySpeed: 1.4, speed: 300 };
const DROP = { metres: 440, radius: 105, fallSpeed: 130 };
/** She can swerve this far for a can, and a little farther after each miss. */
const CATCH = { metres: 75, perMiss: 14 };

const spinOf = ({ orbitMetres }: State): number => ORBIT.speed / orbitMetres;
const catchMetres = ({ state, leeway }: ScriptContext<State>): number =>
  (CATCH.metres + CATCH.perMiss * state.misses) * leeway;
const dropPlace = ({ state, place }: ScriptContext<State>): Point => offset(place, state.dropAngle, DROP.metres);

/** Returns whether she has all the fuel that she needs. */
function stepCan(context: ScriptTick<State, WrenWords>): boolean {
  const { state, place, say, effect } = context;
  state.canMetres -= DROP.fallSpeed * TICK_SECONDS;
  if (state.canMetres > state.orbitMetres) return false;
  const can = offset(place, state.dropAngle, state.orbitMetres);
  state.canMetres = 0;
  if (distance(can, offset(place, state.angle, state.orbitMetres)) > catchMetres(context)) {
    if (++state.misses === 1 && state.catches === 0) say('missed');
    effect('canLost', can);
    return false;
  }
  effect('canCaught', can);
  // Each can is dropped from a new side, so that the timing is learnt afresh.
  Object.assign(state, {
    misses: 0,
    orbitMetres: state.orbitMetres + ORBIT.liftMetres,
    dropAngle: state.dropAngle + TURN / 7,
  });
  if (++state.catches < CANS - 1) say(state.catches === 1 ? 'caught' : 'again');
  return state.catches === CANS;
}

export const wrensOrbit = defineScript<State, WrenWords>({
  state: StateSchema,
  rewards: { lifted: { salvage: 110, favour: 2 } },
  leashMetres: 300,
  scenery: ({ campaign, place, outcome }) =>
    outcome
      ? []
      : [
          createProp('orbitWake', place, ORBIT.firstMetres, { direction: campaign.flight.tick * TICK_SECONDS * 1.6 }),
          createProp('trail', place, 380, { direction: 2.4, metres: 800 }),
        ],

  begin({ campaign, place, addCraft, say }) {
    const dropAngle = bearing(place, campaign.flight.player);
    const wren = addCraft('wrenInOrbit', offset(place, dropAngle + TURN / 2, ORBIT.firstMetres));
    say('sighted');
    return {
      wrenId: wren.id,
      angle: dropAngle + TURN / 2,
      orbitMetres: ORBIT.firstMetres,
      canMetres: 0,
      dropAngle,
      catches: 0,
      misses: 0,
    };
  },

  act({ state, say, effect, campaign }) {
    if (state.catches + state.misses === 0) say('how');
    effect('canDropped', campaign.flight.player);
    state.canMetres = DROP.metres;
    return undefined;
  },

  run(context) {
    const { state, place, campaign, encounter, say } = context;
    const wren = findCraft(campaign.flight, state.wrenId);
    if (!wren) return 'failed';
    state.angle = wrapAngle(state.angle + spinOf(state) * TICK_SECONDS);
    if (encounter.started) state.orbitMetres -= ORBIT.decaySpeed * TICK_SECONDS;
    const next = offset(place, state.angle, state.orbitMetres);
    // Her speed closes on her place in the orbit, and so makes up for the hole's pull.
    Object.assign(wren, {
      vx: (next.x - wren.x) * 12,
      vy: (next.y - wren.y) * 12,
      heading: state.angle + TURN / 4,
      thrust: state.catches / 2,
    });
    if (state.orbitMetres < ORBIT.lowestMetres) {
      say('burn');
      return 'failed';
    }
    return state.canMetres > 0 && stepCan(context) ? 'lifted' : undefined;
  },

  show(context) {
    const { state, place } = context;
    const { orbitMetres, dropAngle, canMetres, angle } = state;
    // A can that is dropped as she crosses this stretch will meet her.
    const lead = (spinOf(state) * (DROP.metres - orbitMetres)) / DROP.fallSpeed;
    const stretch = { direction: dropAngle - lead, metres: catchMetres(context) };
    const props = [
      createProp('orbitWake', place, orbitMetres, { direction: angle }),
      createProp('dropWindow', place, orbitMetres, stretch),
      createProp('dropLine', place, orbitMetres, { direction: dropAngle, metres: DROP.metres }),
      ...(canMetres > 0 ? [createProp('fuelCan', offset(place, dropAngle, canMetres), 13)] : []),
    ];
    const progress = { share: state.catches / CANS, count: CANS - state.catches };
    const step =
      canMetres > 0 ? ({ deed: 'fly', words: 'falling' } as const) : ({ deed: 'use', words: 'drop' } as const);
    const cue = cueAt<WrenWords>(dropPlace(context), DROP.radius, { ...step, ...progress });
    return { props, cue, spanMetres: 2 * (DROP.metres + orbitMetres) };
  },
});
