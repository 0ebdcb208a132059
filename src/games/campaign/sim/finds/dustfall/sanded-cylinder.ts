// The relic's cylinder lies under sand. The ship's wash sweeps three pictures clear, while dust devils lay the sand back.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { sin } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, gap, nearest, offset, SPIRAL_RADIANS, type Circle, type Point } from '@/engine/sim/vector';
import { createProp, defineScript } from '../../discovery/script';
import type { Prop, ScriptContext, ScriptTick } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';

export interface SandedCylinderWords {
  line: 'sighted' | 'awake' | 'stillAwake' | 'asleep' | 'devil';
  cue: 'sweep' | 'listen' | 'cylinder';
  option: never;
  outcome: 'taken';
}

const PATCHES = 64;
const StateSchema = v.object({
  picture: count,
  sand: v.pipe(v.array(v.boolean()), v.length(PATCHES)),
  /** While a clear picture plays its bar of the tune. */
  playTicks: count,
  /** For each dust devil, until it forms again. */
  devilTicks: v.array(count),
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, SandedCylinderWords>;

const PICTURES = ['awake', 'stillAwake', 'asleep'] as const;
const FACE_METRES = 175;
const WASH_METRES = 20;
/** So few patches may be left on a picture that counts as clear. */
const SPECKS = 4;
const PLAY_TICKS = seconds(4);
const DEVIL = { radius: 30, rate: 0.42, formTicks: seconds(2), burstTicks: seconds(6) };

/** Patches lie as a sunflower's seeds do, evenly over the face. */
const patchAt = (place: Point, patch: number): Point =>
  offset(place, patch * SPIRAL_RADIANS, FACE_METRES * 0.94 * Math.sqrt((patch + 0.5) / PATCHES));
const allSand = (): boolean[] => Array.from({ length: PATCHES }, () => true);
const patchesOf = (place: Point, sand: readonly boolean[]): Point[] =>
  sand.flatMap((covered, patch) => (covered ? [patchAt(place, patch)] : []));

function devilAt({ place, encounter }: ScriptContext<State>, devil: number): Circle {
  const phase = encounter.ticks * TICK_SECONDS * DEVIL.rate + devil * 5;
  const reach = FACE_METRES * 0.72;
  return { x: place.x + reach * sin(phase), y: place.y + reach * sin(phase * 1.6 + devil), radius: DEVIL.radius };
}

function blow(context: Tick): void {
  const { state, campaign, place, leeway, effect } = context;
  const { player } = campaign.flight;
  state.devilTicks = state.devilTicks.map((ticks, index) => {
    if (ticks > 0) return ticks - 1;
    const devil = devilAt(context, index);
    if (gap(devil, player) > 0) return 0;
    effect('devilBursts', devil);
    return Math.round(DEVIL.burstTicks * leeway);
  });
  const devils = state.devilTicks.flatMap((ticks, index) => (ticks === 0 ? [devilAt(context, index)] : []));
  state.sand = state.sand.map((covered, patch) => {
    const at = patchAt(place, patch);
    if (distance(at, player) > player.radius + WASH_METRES)
      return covered || devils.some((devil) => distance(devil, at) < devil.radius);
    if (covered) effect('swept', at);
    return false;
  });
}

/** Each picture brings one more devil. */
function turnCylinder({ state, place, effect, say }: Tick): void {
  if (++state.picture === PICTURES.length) return;
  const devilTicks = Array.from({ length: state.picture }, () => DEVIL.formTicks);
  Object.assign(state, { sand: allSand(), devilTicks });
  effect('cylinderTurns', place);
  if (state.picture === 1) say('devil');
}

function faceProps(place: Point, picture: number, sand: readonly boolean[], share = 0): Prop[] {
  return [
    createProp('cylinderFace', place, FACE_METRES, { direction: picture, share }),
    ...patchesOf(place, sand).map((at) => createProp('sandPatch', at, 40)),
  ];
}

/** The wind has bared a few patches. */
const firstSand = (): boolean[] => allSand().map((_, patch) => ![7, 15, 20, 28, 36, 41].includes(patch));

export const sandedCylinder = defineScript<State, SandedCylinderWords>({
  state: StateSchema,
  rewards: { taken: { salvage: 60 } },
  leashMetres: 250,
  scenery: ({ place, outcome }) => (outcome ? faceProps(place, 2, []) : faceProps(place, 0, firstSand())),

  begin({ say }) {
    say('sighted');
    return { picture: 0, sand: firstSand(), playTicks: 0, devilTicks: [] };
  },

  act: ({ state }) => (state.picture === PICTURES.length ? 'taken' : undefined),

  run(context) {
    const { state, place, encounter, effect, say } = context;
    const picture = PICTURES[state.picture];
    if (!picture) return undefined;
    if (state.playTicks > 0) {
      if (--state.playTicks === 0) turnCylinder(context);
      return undefined;
    }
    blow(context);
    const left = state.sand.filter(Boolean).length;
    encounter.started ||= left < PATCHES / 2;
    if (left > SPECKS) return undefined;
    Object.assign(state, { sand: state.sand.map(() => false), playTicks: PLAY_TICKS, devilTicks: [] });
    effect(`bar${state.picture}`, place);
    say(picture);
    return undefined;
  },

  show(context) {
    const { state, place, campaign } = context;
    if (state.picture === PICTURES.length)
      return {
        props: [...faceProps(place, 2, []), createProp('relicCylinder', place, 26)],
        cue: cueAt(place, 110, { deed: 'take', words: 'cylinder' }),
      };
    const played = state.playTicks > 0 ? 1 - state.playTicks / PLAY_TICKS : 0;
    const props = [
      ...faceProps(place, state.picture, state.sand, played),
      ...state.devilTicks.flatMap((ticks, devil) =>
        ticks > DEVIL.formTicks
          ? []
          : createProp('dustDevil', devilAt(context, devil), DEVIL.radius, { share: 1 - ticks / DEVIL.formTicks }),
      ),
    ];
    if (played > 0) return { props, cue: cueAt(place, FACE_METRES, { deed: 'stop', words: 'listen', share: played }) };
    const patches = patchesOf(place, state.sand);
    const next = nearest(campaign.flight.player, patches);
    const left = patches.length - SPECKS;
    return { props, cue: next && cueAt(next, 14, { deed: 'fly', words: 'sweep', count: left }) };
  },
});
