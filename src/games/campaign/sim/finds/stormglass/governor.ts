// The relic's governor races in the storm engine. It slows when the ship is where the rings of thunder meet and cancel.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, offset, toward, type Circle, type Point } from '@/engine/sim/vector';
import { knockBack } from '@/space/sim/collision-response';
import { createProp, defineScript, type Prop, type ScriptContext, type ScriptTick } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';
import { withWiderView } from '../wider-view';

export interface GovernorWords {
  line: 'sighted' | 'how' | 'hushed' | 'clapped' | 'late' | 'three';
  cue: 'listen' | 'findHush' | 'here' | 'take';
  option: never;
  outcome: 'taken';
}

/** `misses` counts those of the present peal, which is repeated until it is met. */
const StateSchema = v.object({ peal: count, pealTicks: count, misses: count });
type State = v.InferOutput<typeof StateSchema>;
type Context = ScriptContext<State>;

interface Peal {
  /** The bearing from the governor at which the rings meet. */
  hush: number;
  /** Each strike's bearing and distance from there. The nearer ones flash later. */
  strikes: readonly (readonly [direction: number, metres: number])[];
  line?: GovernorWords['line'];
}

// oxfmt-ignore
const PEALS: readonly Peal[] = [
  { hush: 4.7, strikes: [[0, 160], [3.14, 160]] },
  { hush: 0.3, strikes: [[1.75, 190], [4.89, 190]], line: 'hushed' },
  { hush: 2.2, strikes: [[1, 110], [4.14, 230]], line: 'late' },
  { hush: 4.4, strikes: [[0.3, 240], [3.44, 100]] },
  { hush: 1.2, strikes: [[1.4, 190], [3.5, 190], [5.6, 190]], line: 'three' },
  { hush: 3.5, strikes: [[0.9, 250], [2.4, 120], [5, 190]] },
  { hush: 5.6, strikes: [[0.5, 110], [1.9, 260], [3.4, 210], [4.9, 150]] },
];
const SPAN_METRES = 640;
const HUSH = { metres: 120, radius: 50, growthPerMiss: 12 };
const THUNDER_SPEED = 50;
const LULL_TICKS = seconds(1.2);
const CLAP_SPEED = 260;
const REACH_METRES = 125;

const ticksToCross = (metres: number): number => seconds(metres / THUNDER_SPEED);
const lengthOf = ({ strikes }: Peal): number =>
  LULL_TICKS + Math.max(...strikes.map(([, metres]) => ticksToCross(metres)));

function hushOf({ state, place }: Context, peal: Peal): Circle {
  return {
    ...offset(place, peal.hush, HUSH.metres),
    radius: HUSH.radius + HUSH.growthPerMiss * Math.min(4, state.misses),
  };
}

/** Each strike, with the ticks since it flashed. They are negative while it is still to come. */
function strikesOf(context: Context, peal: Peal): (Point & { ageTicks: number })[] {
  return peal.strikes.map(([direction, metres]) => ({
    ...offset(hushOf(context, peal), direction, metres),
    ageTicks: context.state.pealTicks - lengthOf(peal) + ticksToCross(metres),
  }));
}

function meet(context: ScriptTick<State, GovernorWords>, hush: Circle): void {
  const { state, campaign, flight, effect, say } = context;
  const { player } = campaign.flight;
  state.pealTicks = 0;
  if (distance(player, hush) > hush.radius) {
    effect('thunderclap', player);
    knockBack(flight, player, toward(hush, player), CLAP_SPEED);
    if (++state.misses === 1 && state.peal < 2) say('clapped');
    return;
  }
  effect(`hush${state.peal % 4}`, hush);
  Object.assign(state, { peal: state.peal + 1, misses: 0 });
  const line = PEALS[state.peal]?.line;
  if (line) say(line);
}

const flyballs = (place: Point, peal: number): Prop =>
  createProp('flyballs', place, 34, { share: peal / PEALS.length });

export const governor = defineScript<State, GovernorWords>({
  state: StateSchema,
  rewards: { taken: { salvage: 60 } },
  leashMetres: 250,
  fixtures: ({ place }) => [{ ...place, name: 'base', model: 'governorBase' }],
  scenery: ({ place, outcome }) => (outcome ? [] : [flyballs(place, 0)]),

  begin({ say }) {
    say('sighted');
    return { peal: 0, pealTicks: 0, misses: 0 };
  },

  act({ state, say }) {
    if (state.peal >= PEALS.length) return 'taken';
    say('how');
    return undefined;
  },

  run(context) {
    const { state, encounter, effect } = context;
    const peal = PEALS[state.peal];
    if (!encounter.started || !peal) return undefined;
    state.pealTicks++;
    for (const strike of strikesOf(context, peal)) if (strike.ageTicks === 0) effect('skyBolt', strike);
    if (state.pealTicks >= lengthOf(peal)) meet(context, hushOf(context, peal));
    return undefined;
  },

  show: withWiderView(SPAN_METRES, (context) => {
    const { state, place, encounter } = context;
    const [peal, props] = [PEALS[state.peal], [flyballs(place, state.peal)]];
    if (!encounter.started) return { props, cue: cueAt(place, REACH_METRES, { deed: 'use', words: 'listen' }) };
    if (!peal) return { props, cue: cueAt(place, REACH_METRES, { deed: 'take', words: 'take' }) };
    const share = state.pealTicks / lengthOf(peal);
    for (const strike of strikesOf(context, peal))
      props.push(createProp('thunder', strike, Math.max(0, strike.ageTicks) * TICK_SECONDS * THUNDER_SPEED, { share }));
    const hush = hushOf(context, peal);
    const isShown = state.peal === 0 || state.misses > 0;
    return {
      props,
      cue: isShown
        ? cueAt(hush, hush.radius, { deed: 'stop', words: 'here', share })
        : cueAt(place, 50, { deed: 'read', words: 'findHush' }),
    };
  }),
});
