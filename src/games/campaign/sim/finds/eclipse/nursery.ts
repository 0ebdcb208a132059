// The last secret. Crumb's egg hums Oriel's tune, and hatches for a ship that flies it back through five bells.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { offset, type Point } from '@/engine/sim/vector';
import { createProp, defineScript, type Prop, type ScriptContext, type ScriptTick } from '../../discovery/script';
import { cueAt, isShipIn } from '../../discovery/script-helpers';
import { removeCraft } from '../../npc-crafts';

export interface NurseryWords {
  line: 'sighted' | 'wound' | 'wrong' | 'knock' | 'whole' | 'crack' | 'note';
  cue: 'play' | 'listen' | 'bell';
  option: never;
  outcome: 'hatched';
}

const StateSchema = v.object({
  phase: v.picklist(['waiting', 'humming', 'playing', 'hatching']),
  phaseTicks: count,
  verse: count,
  played: count,
  /** The bell that rang last, which is silent until another has. */
  lastBell: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, NurseryWords>;

const BELLS = [0, 1, 2, 3, 4];
const NO_BELL = BELLS.length;
const FIRST_PHRASE = [2, 1, 3, 0];
const SECOND_PHRASE = [2, 4, 3, 2];
/** The last verse is the whole tune. */
const VERSES = [FIRST_PHRASE, SECOND_PHRASE, [...FIRST_PHRASE, ...SECOND_PHRASE]];
const BELL = { metres: 190, radius: 46 };
const EGG_METRES = 58;
const HUM = { pauseTicks: seconds(1.8), noteTicks: seconds(0.8) };
const HINT_TICKS = seconds(4);
const HATCH = { crackTicks: seconds(4), ticks: seconds(21) };

const bellAt = (place: Point, bell: number): Point =>
  offset(place, TURN / 4 + (TURN * 2 * bell) / BELLS.length, BELL.metres);
const verseOf = ({ verse }: State): readonly number[] => VERSES[verse] ?? [];
const hummedNote = ({ phaseTicks }: State): number => (phaseTicks - HUM.pauseTicks) / HUM.noteTicks;

function enter(state: State, phase: State['phase']): void {
  Object.assign(state, { phase, phaseTicks: 0, played: 0 });
}

function hum({ state, place, effect }: Tick): void {
  const note = hummedNote(state);
  const bell = verseOf(state)[note];
  if (bell !== undefined) effect(`bell${bell}`, bellAt(place, bell));
  if (note >= verseOf(state).length) enter(state, 'playing');
}

function play({ state, place, campaign, effect, say }: Tick): void {
  const bell = BELLS.find((one) => isShipIn(campaign, { ...bellAt(place, one), radius: BELL.radius }));
  const wanted = verseOf(state)[state.played];
  if (bell === undefined || (bell === state.lastBell && bell !== wanted)) return;
  effect(`bell${bell}`, bellAt(place, bell));
  Object.assign(state, { lastBell: bell, phaseTicks: 0 });
  if (bell !== wanted) {
    say('wrong');
    return enter(state, 'humming');
  }
  if (++state.played < verseOf(state).length) return;
  effect('eggKnocks', place);
  say(++state.verse === VERSES.length ? 'crack' : state.verse === 1 ? 'knock' : 'whole');
  enter(state, state.verse === VERSES.length ? 'hatching' : 'humming');
}

function bellsOf(place: Point, ringing?: number): Prop[] {
  return BELLS.map((bell) =>
    createProp('nurseryBell', bellAt(place, bell), BELL.radius, { share: Number(bell === ringing), direction: bell }),
  );
}

function hatchingProps({ state, place }: ScriptContext<State>): Prop[] {
  if (state.phaseTicks < HATCH.crackTicks) return [createProp('nest', place, EGG_METRES, { share: 1 })];
  const share = (state.phaseTicks - HATCH.crackTicks) / (HATCH.ticks - HATCH.crackTicks);
  return [createProp('eggshell', place, EGG_METRES), createProp('hatchling', place, BELL.metres, { share })];
}

export const nursery = defineScript<State, NurseryWords>({
  state: StateSchema,
  rewards: { hatched: { salvage: 400 } },
  leashMetres: 300,
  fixtures: ({ place, outcome }) => (outcome ? [] : [{ ...place, name: 'egg', model: 'crumbsEgg', heading: TURN / 4 }]),
  scenery: ({ place, outcome }) => [
    ...bellsOf(place),
    ...(outcome
      ? [createProp('eggshell', place, EGG_METRES)]
      : [createProp('nest', place, EGG_METRES), createProp('trail', place, 240, { metres: 900 })]),
  ],

  begin({ say }) {
    say('sighted');
    return { phase: 'waiting', phaseTicks: 0, verse: 0, played: 0, lastBell: NO_BELL };
  },

  act({ state, say }) {
    say('wound');
    enter(state, 'humming');
    return undefined;
  },

  run(context) {
    const { state, place, campaign, effect, say, fixture } = context;
    state.phaseTicks++;
    if (state.phase === 'humming') hum(context);
    else if (state.phase === 'playing') play(context);
    if (state.phase !== 'hatching') return undefined;
    if (state.phaseTicks === HATCH.crackTicks) {
      removeCraft(campaign.flight, fixture('egg')?.id ?? 0);
      effect('hatches', place);
      say('note');
    }
    return state.phaseTicks >= HATCH.ticks ? 'hatched' : undefined;
  },

  show(context) {
    const { state, place } = context;
    const { phase, verse, played } = state;
    if (phase === 'hatching') return { props: [...bellsOf(place), ...hatchingProps(context)] };
    const ringing =
      phase === 'humming' ? verseOf(state)[Math.floor(hummedNote(state))] : played > 0 ? state.lastBell : undefined;
    const props = [createProp('nest', place, EGG_METRES, { share: verse / VERSES.length }), ...bellsOf(place, ringing)];
    if (phase === 'waiting') return { props, cue: cueAt(place, 130, { deed: 'use', words: 'play' }) };
    const next = verseOf(state)[played];
    const spanMetres = 4 * BELL.metres;
    if (phase === 'playing' && next !== undefined && state.phaseTicks >= HINT_TICKS)
      return { props, spanMetres, cue: cueAt(bellAt(place, next), BELL.radius, { deed: 'fly', words: 'bell' }) };
    return {
      props,
      spanMetres,
      cue: phase === 'humming' ? cueAt(place, 125, { deed: 'stop', words: 'listen' }) : undefined,
    };
  },
});
