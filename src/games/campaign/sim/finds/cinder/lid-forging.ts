// The relic's lid is crumpled, and is put right at the sun forge by its colour: heated to yellow, held under the
// hammers while it is orange, and quenched at cherry red.

import * as v from 'valibot';
import { amount, count } from '@/engine/save/common-schemas';
import { pick } from '@/engine/sim/dice';
import { lerp, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { offset, type Circle, type Point } from '@/engine/sim/vector';
import {
  createProp,
  defineScript,
  type Cue,
  type Prop,
  type ScriptContext,
  type ScriptTick,
} from '../../discovery/script';
import { cueAt, isShipIn } from '../../discovery/script-helpers';

export interface LidForgingWords {
  line: 'sighted' | 'heat' | 'hammer' | 'cold' | 'melted' | 'flat' | 'cracked';
  cue: 'tongs' | 'heat' | 'hammer' | 'cool' | 'quench';
  option: never;
  outcome: 'taken';
}

const StateSchema = v.object({
  heat: amount,
  /** Set from when it is too cold to work until it is hot again. */
  heating: v.boolean(),
  heats: count,
  dents: count,
  anvil: count,
  hammerTicks: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, LidForgingWords>;

/** From 0, cold, to 1, where it melts. */
export const HEAT = { quenchFrom: 0.2, quenchTo: 0.38, workFrom: 0.48, ready: 0.8, gain: 0.24, loss: 0.045 };
export const DENTS = 9;
const SETBACK_DENTS = 2;
const ANVILS = [0, 1, 2];
const ANVIL = { metres: 122, radius: 48 };
const HAMMER_SECONDS = { first: 2.6, last: 1.9 };
const HEARTH_METRES = 44;
const TROUGH = { metres: 165, radius: 40 };

const hearthOf = ({ x, y }: Point): Circle => ({ x, y, radius: HEARTH_METRES });
const troughOf = (forge: Point): Circle => ({ ...offset(forge, -TURN / 4, TROUGH.metres), radius: TROUGH.radius });
const anvilAt = (forge: Point, anvil: number): Circle => ({
  ...offset(forge, TURN / 4 + (TURN * anvil) / ANVILS.length, ANVIL.metres),
  radius: ANVIL.radius,
});

const hammerTicksOf = ({ state }: ScriptContext<State>): number =>
  seconds(lerp(HAMMER_SECONDS.last, HAMMER_SECONDS.first, state.dents / DENTS));

function spoil({ state, campaign, effect, say }: Tick, how: 'melted' | 'cracked'): void {
  Object.assign(state, { dents: Math.min(DENTS, state.dents + SETBACK_DENTS), heat: 0, heating: true });
  effect(how, campaign.flight.player);
  say(how);
}

function stepHeat(context: Tick): void {
  const { state, campaign, place, say, effect } = context;
  const inFire = isShipIn(campaign, hearthOf(place));
  state.heat = Math.max(0, state.heat + (inFire ? HEAT.gain : -HEAT.loss) * TICK_SECONDS);
  const [tooCold, hotEnough] = state.dents > 0 ? [HEAT.workFrom, HEAT.ready] : [HEAT.quenchFrom, HEAT.workFrom];
  if (inFire && context.encounter.ticks % 20 === 0) effect('bellows', place);
  if (state.heat >= 1) spoil(context, 'melted');
  else if (state.heating && state.heat >= hotEnough) {
    Object.assign(state, { heating: false, hammerTicks: 0 });
    effect('hotEnough', campaign.flight.player);
    if (state.heats++ === 0) say('hammer');
  } else if (!state.heating && state.heat < tooCold) {
    state.heating = true;
    if (state.heats === 1) say('cold');
  }
}

function stepHammer(context: Tick): void {
  const { state, campaign, place, effect, say } = context;
  if (state.dents === 0 || state.heating || ++state.hammerTicks < hammerTicksOf(context)) return;
  const anvil = anvilAt(place, state.anvil);
  const struck = isShipIn(campaign, anvil);
  effect(struck ? 'struck' : 'clang', anvil);
  if (struck && --state.dents === 0) say('flat');
  state.hammerTicks = 0;
  state.anvil = pick(
    campaign.flight.dice,
    ANVILS.filter((other) => other !== state.anvil),
  );
}

function smithy(forge: Point, liftOf: (anvil: number) => number, burning = true): Prop[] {
  return [
    createProp('hearth', forge, HEARTH_METRES, { share: Number(burning), metres: ANVIL.metres }),
    createProp('trough', troughOf(forge), TROUGH.radius),
    ...ANVILS.map((anvil) =>
      createProp('tripHammer', anvilAt(forge, anvil), ANVIL.radius, {
        share: liftOf(anvil),
        direction: TURN / 4 + (TURN * anvil) / ANVILS.length,
      }),
    ),
  ];
}

function cueOf({ state, place }: ScriptContext<State>): Cue<LidForgingWords> {
  const share = 1 - state.dents / (DENTS + 1);
  if (state.heating) return cueAt(place, HEARTH_METRES, { deed: 'fly', words: 'heat', share });
  if (state.dents > 0)
    return cueAt(anvilAt(place, state.anvil), ANVIL.radius, {
      deed: 'fly',
      words: 'hammer',
      count: state.dents,
      share,
    });
  if (state.heat <= HEAT.quenchTo)
    return cueAt(troughOf(place), TROUGH.radius, { deed: 'fly', words: 'quench', share });
  return cueAt(anvilAt(place, 1), 30, { deed: 'stop', words: 'cool', share });
}

const lidOnAnvil = (forge: Point): Prop => createProp('coldLid', anvilAt(forge, 0), 26);

export const lidForging = defineScript<State, LidForgingWords>({
  state: StateSchema,
  rewards: { taken: { salvage: 60 } },
  leashMetres: 400,
  scenery: ({ place, outcome }) => [...smithy(place, () => 0, !outcome), ...(outcome ? [] : [lidOnAnvil(place)])],

  begin({ say }) {
    say('sighted');
    return { heat: 0, heating: true, heats: 0, dents: DENTS, anvil: 1, hammerTicks: 0 };
  },

  act({ say }) {
    say('heat');
    return undefined;
  },

  run(context) {
    const { state, campaign, place, encounter, effect } = context;
    if (!encounter.started) return undefined;
    stepHeat(context);
    stepHammer(context);
    if (state.dents > 0 || state.heating || !isShipIn(campaign, troughOf(place))) return undefined;
    effect('quenched', troughOf(place));
    if (state.heat <= HEAT.quenchTo) return 'taken';
    spoil(context, 'cracked');
    return undefined;
  },

  show(context) {
    const { state, place, campaign, encounter } = context;
    const working = state.dents > 0 && !state.heating;
    const props = smithy(place, (anvil) =>
      working && anvil === state.anvil ? state.hammerTicks / hammerTicksOf(context) : 0,
    );
    if (!encounter.started)
      return {
        props: [...props, lidOnAnvil(place)],
        cue: cueAt(anvilAt(place, 0), 70, { deed: 'take', words: 'tongs' }),
      };
    // Its `metres` is the number of dents.
    props.push(createProp('heldLid', campaign.flight.player, 24, { share: state.heat, metres: state.dents }));
    return { props, cue: cueOf(context) };
  },
});
