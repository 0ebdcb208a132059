// A plumb bob hangs between the pulls of two holes, and slides to whichever is nearer. The ship's own small pull must
// hold it at the still point until that opens.

import * as v from 'valibot';
import { amount, count, real } from '@/engine/save/common-schemas';
import { clamp, sin } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { inFrameOf, offset, type Point } from '@/engine/sim/vector';
import { createProp, defineScript, type ScriptContext } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';

export interface BalanceWords {
  line: 'sighted' | 'how' | 'slipped' | 'tide';
  cue: 'bob' | 'pull' | 'inside';
  option: never;
  outcome: 'opened';
}

/** `along` is the bob's distance from the still point, toward the eastern hole. */
const StateSchema = v.object({ along: real, held: amount, slips: count });
type State = v.InferOutput<typeof StateSchema>;

/** The line between the two holes. */
const AXIS = 0.0755;
const BOB = { restMetres: 170, lostMetres: 270, radius: 16 };
/** The bob's speed, for each metre that it lies off the point, and that the ship lies to one side of it. */
const PULL = { holes: 0.5, ship: 0.55, shipReachMetres: 340 };
/** The holes' pulls swell in turn, more as the door opens. */
const TIDE = { speed: 62, radiansPerSecond: 0.8 };
const STILL_METRES = 52;
const HOLD_SECONDS = 32;

const bobAt = (place: Point, along: number): Point => offset(place, AXIS, along);

function tideOf({ state, encounter, leeway }: ScriptContext<State>): number {
  return ((TIDE.speed * (0.3 + state.held)) / leeway) * sin(encounter.ticks * TICK_SECONDS * TIDE.radiansPerSecond);
}

export const balance = defineScript<State, BalanceWords>({
  state: StateSchema,
  rewards: { opened: { salvage: 150, fitting: 'keel', goods: { circuits: 6 }, chartMetres: 4000 } },
  leashMetres: 200,
  scenery: ({ place, outcome }) =>
    outcome
      ? [createProp('lostProperty', place, 150, { share: 1 })]
      : [
          createProp('balanceBeam', place, STILL_METRES, { direction: AXIS, metres: BOB.lostMetres }),
          createProp('glint', bobAt(place, BOB.restMetres), BOB.radius),
          createProp('trail', place, 80, { direction: -1.6, metres: 800 }),
        ],

  begin({ say }) {
    say('sighted');
    return { along: BOB.restMetres, held: 0, slips: 0 };
  },

  act({ state, say }) {
    if (state.held === 1) return 'opened';
    say('how');
    return undefined;
  },

  run(context) {
    const { state, place, campaign, encounter, leeway, say, effect } = context;
    if (!encounter.started || state.held === 1) return undefined;
    const ship = inFrameOf({ ...bobAt(place, state.along), direction: AXIS }, campaign.flight.player);
    const shipPull =
      Math.abs(ship.across) < PULL.shipReachMetres ? clamp(ship.along, -PULL.shipReachMetres, PULL.shipReachMetres) : 0;
    state.along += (PULL.holes * state.along + PULL.ship * shipPull + tideOf(context)) * TICK_SECONDS;
    if (Math.abs(state.along) > BOB.lostMetres) {
      effect('bobSlips', bobAt(place, state.along));
      if (++state.slips === 1) say('slipped');
      Object.assign(state, { along: (Math.sign(state.along) * BOB.restMetres) / 2, held: state.held / 2 });
    }
    if (Math.abs(state.along) > STILL_METRES * leeway) return undefined;
    const before = state.held;
    state.held = Math.min(1, before + TICK_SECONDS / HOLD_SECONDS);
    if (before < 0.5 && state.held >= 0.5) say('tide');
    if (state.held === 1) effect('stillOpens', place);
    return undefined;
  },

  show(context) {
    const { state, place, encounter, leeway } = context;
    const hoard = createProp('lostProperty', place, 150, { share: state.held });
    if (state.held === 1) return { props: [hoard], cue: cueAt(place, 110, { deed: 'board', words: 'inside' }) };
    const bob = bobAt(place, state.along);
    const beam = createProp('balanceBeam', place, STILL_METRES * leeway, {
      direction: AXIS,
      metres: BOB.lostMetres,
      share: state.held,
    });
    const props = [hoard, beam, createProp('plumbBob', bob, BOB.radius, { share: Number(encounter.started) })];
    if (!encounter.started) return { props, cue: cueAt(place, 110, { deed: 'use', words: 'bob' }) };
    const counterweight = clamp(-1.6 * state.along - tideOf(context) / PULL.ship, -BOB.lostMetres, BOB.lostMetres);
    return {
      props,
      cue: cueAt(offset(bobAt(place, counterweight), AXIS - Math.PI / 2, 90), 24, { deed: 'fly', words: 'pull' }),
    };
  },
});
