// A cellar in a cloud, which bottled lightning burns off. A jar fills when it is towed to lie in a fence's arc.

import * as v from 'valibot';
import { amount, count, point } from '@/engine/save/common-schemas';
import { TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, inFrameOf, nearest, offset, ORIGIN, SPIRAL_RADIANS, type Point } from '@/engine/sim/vector';
import { knockBack } from '@/space/sim/collision-response';
import { fenceChargeAt } from '@/space/sim/features/pylons';
import type { PylonFence } from '@/space/sim/hazards';
import {
  createProp,
  defineScript,
  type Cue,
  type Prop,
  type ScriptContext,
  type ScriptTick,
} from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';
import { currentMap } from '../../world/current-map';
import { touchesLine } from '../scripted-bodies';
import { withWiderView } from '../wider-view';

const NEXT_JAR_LINES = ['longer', 'shorter', 'lively'] as const;

export interface BoltCellarWords {
  line: 'sighted' | 'how' | 'bottled' | 'flat' | (typeof NEXT_JAR_LINES)[number];
  cue: 'jar' | 'wait' | 'dangle' | 'home' | 'door';
  option: never;
  outcome: 'opened';
}

const StateSchema = v.object({
  poured: count,
  jar: v.object(point),
  /** The share of a bolt that is still in the jar. */
  charge: amount,
  hasFilled: v.boolean(),
});
type State = v.InferOutput<typeof StateSchema>;
type Context = ScriptContext<State>;

const SPAN_METRES = 660;
/** Each jar's rope has a length of its own. The last jar kicks. */
const JARS = [
  { ropeMetres: 150, leakSeconds: 14, kickSpeed: 0 },
  { ropeMetres: 235, leakSeconds: 12, kickSpeed: 0 },
  { ropeMetres: 95, leakSeconds: 8, kickSpeed: 0 },
  { ropeMetres: 85, leakSeconds: 9, kickSpeed: 230 },
] as const;
const JAR_METRES = 16;
const CATCH_METRES = 24;
const KICK_TICKS = seconds(0.7);
const HOME_METRES = 135;
/** A ship that is nearer than this to a fence's line had better go on across it. */
const COMMITTED_METRES = 50;

const jarOf = ({ poured }: State): (typeof JARS)[number] => JARS[poured] ?? JARS[3];
const rackOf = (place: Point): Point => offset(place, -TURN / 4, 170);
const fenceOf = ({ campaign, place }: Context): PylonFence | undefined =>
  nearest(place, currentMap(campaign).hazards.fences);

const cloudProp = (place: Point, poured: number): Prop =>
  createProp('cellarCloud', place, HOME_METRES, { share: poured / JARS.length });

function pour({ state, place, effect, say }: ScriptTick<State, BoltCellarWords>): void {
  const line = NEXT_JAR_LINES[state.poured];
  Object.assign(state, { poured: state.poured + 1, charge: 0 });
  effect('uncorked', place);
  if (line) say(line);
}

function carry(context: ScriptTick<State, BoltCellarWords>): void {
  const { state, campaign, flight, place, encounter, leeway, effect, say } = context;
  const { player } = campaign.flight;
  const { leakSeconds, kickSpeed } = jarOf(state);
  if (distance(player, place) < HOME_METRES) return pour(context);
  state.charge = Math.max(0, state.charge - TICK_SECONDS / (leakSeconds * leeway));
  if (state.charge === 0) say('flat');
  if (kickSpeed === 0 || encounter.ticks % KICK_TICKS > 0) return;
  knockBack(flight, player, offset(ORIGIN, (encounter.ticks / KICK_TICKS) * SPIRAL_RADIANS, 1), kickSpeed);
  effect('jarKicks', state.jar);
}

/** Where to go next, by way of a wait on this side if the fence is in between and about to arc. */
function towingCue({ state, campaign, place }: Context, fence: PylonFence): Cue<BoltCellarWords> {
  const line = { x: fence.x, y: fence.y, direction: bearing(...fence.ends) };
  const acrossOf = (at: Point): number => inFrameOf(line, at).across;
  const beside = (metres: number): Point => offset(fence, line.direction + TURN / 4, metres);
  const [ship, jar] = [acrossOf(campaign.flight.player), acrossOf(state.jar)];
  const side = Math.sign(Math.abs(jar) < CATCH_METRES + JAR_METRES ? ship : -jar);
  const goal: Cue<BoltCellarWords> =
    state.charge > 0
      ? cueAt(place, HOME_METRES, { deed: 'fly', words: 'home', share: state.charge })
      : cueAt(beside(side * jarOf(state).ropeMetres), 26, { deed: 'stop', words: 'dangle' });
  const mustWait =
    acrossOf(goal) * ship < 0 && Math.abs(ship) > COMMITTED_METRES && fenceChargeAt(fence, campaign.flight.tick) > 0;
  return mustWait ? cueAt(beside(Math.sign(ship) * 100), 26, { deed: 'stop', words: 'wait' }) : goal;
}

export const boltCellar = defineScript<State, BoltCellarWords>({
  state: StateSchema,
  rewards: { opened: { salvage: 90, goods: { voltglass: 6 }, supplies: { emp: 2 }, fitting: 'trickle' } },
  leashMetres: 500,
  fixtures: ({ place }) => [{ ...place, name: 'cellar', model: 'boltCellar', heading: TURN / 4 }],

  scenery: ({ place, outcome }) =>
    outcome
      ? [cloudProp(place, JARS.length)]
      : [cloudProp(place, 0), createProp('boltJar', rackOf(place), JAR_METRES, { direction: TURN / 4 })],

  begin({ place, say }) {
    say('sighted');
    return { poured: 0, jar: rackOf(place), charge: 0, hasFilled: false };
  },

  act({ state, say }) {
    if (state.poured >= JARS.length) return 'opened';
    say('how');
    return undefined;
  },

  run(context) {
    const { state, campaign, encounter, effect, say } = context;
    const { player, tick } = campaign.flight;
    const fence = fenceOf(context);
    if (!encounter.started || !fence || state.poured >= JARS.length) return undefined;
    const { ropeMetres } = jarOf(state);
    if (distance(player, state.jar) > ropeMetres) state.jar = offset(player, bearing(player, state.jar), ropeMetres);
    if (
      fenceChargeAt(fence, tick) === 1 &&
      touchesLine({ ...state.jar, radius: JAR_METRES }, fence.ends, CATCH_METRES)
    ) {
      if (state.charge === 0) effect('bottled', state.jar);
      if (!state.hasFilled) say('bottled');
      Object.assign(state, { charge: 1, hasFilled: true });
    }
    if (state.charge > 0) carry(context);
    return undefined;
  },

  show: withWiderView(SPAN_METRES, (context) => {
    const { state, campaign, place, encounter } = context;
    const { player } = campaign.flight;
    const [fence, props] = [fenceOf(context), [cloudProp(place, state.poured)]];
    if (state.poured >= JARS.length) return { props, cue: cueAt(place, HOME_METRES, { deed: 'board', words: 'door' }) };
    const rope = encounter.started
      ? { direction: bearing(state.jar, player), metres: jarOf(state).ropeMetres }
      : { direction: TURN / 4 };
    props.push(createProp('boltJar', state.jar, JAR_METRES, { ...rope, share: state.charge }));
    if (!encounter.started || !fence) return { props, cue: cueAt(state.jar, 75, { deed: 'take', words: 'jar' }) };
    return { props, cue: towingCue(context, fence) };
  }),
});
