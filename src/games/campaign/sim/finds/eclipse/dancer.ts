// The relic's dancer moves as the ship's reflection, by another rule in each of three figures, and must be led to her marks.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { seconds } from '@/engine/sim/ticks';
import { distance, offset, ORIGIN, vectorBetween, type Point } from '@/engine/sim/vector';
import { createProp, defineScript, type ScriptContext } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';

export interface DancerWords {
  line: 'sighted' | 'mirror' | 'opposite' | 'turned' | 'hint';
  cue: 'bow' | 'step' | 'take';
  option: never;
  outcome: 'taken';
}

const StateSchema = v.object({ steps: count, stepTicks: count, restTicks: count });
type State = v.InferOutput<typeof StateSchema>;

interface Figure {
  line: DancerWords['line'];
  /** From the ship's place to hers, and back, about the floor's middle. */
  follow(ship: Point): Point;
  lead(dancer: Point): Point;
  /** The bearing of each mark. */
  marks: readonly number[];
}

const mirrored = ({ x, y }: Point): Point => ({ x: -x, y });
const opposite = ({ x, y }: Point): Point => ({ x: -x, y: -y });
const FIRST_FIGURE: Figure = { line: 'mirror', follow: mirrored, lead: mirrored, marks: [0.5, 3.6, 5.6, 2.4] };
const FIGURES: readonly Figure[] = [
  FIRST_FIGURE,
  { line: 'opposite', follow: opposite, lead: opposite, marks: [1.4, 4.9, 2.9, 0.2] },
  {
    line: 'turned',
    follow: ({ x, y }) => ({ x: -y, y: x }),
    lead: ({ x, y }) => ({ x: y, y: -x }),
    marks: [4.2, 1, 5.5, 2.7],
  },
];
const MARKS_PER_FIGURE = 4;
const STEPS = FIGURES.length * MARKS_PER_FIGURE;
const FLOOR_METRES = 205;
const MARK = { metres: 150, radius: 40, restTicks: seconds(0.7) };
const HINT_TICKS = seconds(6);

const figureOf = ({ steps }: State): Figure => FIGURES[Math.floor(steps / MARKS_PER_FIGURE)] ?? FIRST_FIGURE;
const markOf = (state: State): Point =>
  offset(ORIGIN, figureOf(state).marks[state.steps % MARKS_PER_FIGURE] ?? 0, MARK.metres);
const onFloor = (place: Point, { x, y }: Point): Point => ({ x: place.x + x, y: place.y + y });

function dancerAt({ state, place, campaign }: ScriptContext<State>): Point {
  return onFloor(place, figureOf(state).follow(vectorBetween(place, campaign.flight.player)));
}

export const dancer = defineScript<State, DancerWords>({
  state: StateSchema,
  rewards: { taken: { salvage: 90 } },
  leashMetres: 200,
  scenery: ({ place, outcome }) => [
    createProp('danceFloor', place, FLOOR_METRES, { share: Number(outcome !== null) }),
    ...(outcome ? [] : [createProp('dancer', place, 26)]),
  ],

  begin({ say }) {
    say('sighted');
    return { steps: 0, stepTicks: 0, restTicks: 0 };
  },

  act({ state, say }) {
    if (state.steps === STEPS) return 'taken';
    say(FIRST_FIGURE.line);
    return undefined;
  },

  run(context) {
    const { state, place, encounter, leeway, say, effect } = context;
    if (!encounter.started || state.steps === STEPS) return undefined;
    if (++state.stepTicks === HINT_TICKS && state.steps === 0) say('hint');
    const mark = onFloor(place, markOf(state));
    state.restTicks = distance(dancerAt(context), mark) < MARK.radius * leeway ? state.restTicks + 1 : 0;
    if (state.restTicks < MARK.restTicks) return undefined;
    effect(`chime${state.steps % MARKS_PER_FIGURE}`, mark);
    Object.assign(state, { steps: state.steps + 1, stepTicks: 0, restTicks: 0 });
    if (state.steps % MARKS_PER_FIGURE === 0 && state.steps < STEPS) say(figureOf(state).line);
    return undefined;
  },

  show(context) {
    const { state, place, encounter } = context;
    const floor = createProp('danceFloor', place, FLOOR_METRES, { share: state.steps / STEPS });
    if (!encounter.started || state.steps === STEPS) {
      const step = encounter.started
        ? ({ deed: 'take', words: 'take' } as const)
        : ({ deed: 'hail', words: 'bow' } as const);
      return { props: [floor, createProp('dancer', place, 26)], cue: cueAt(place, 110, step) };
    }
    const mark = createProp('danceMark', onFloor(place, markOf(state)), MARK.radius, {
      share: state.restTicks / MARK.restTicks,
    });
    const lead = onFloor(place, figureOf(state).lead(markOf(state)));
    return {
      spanMetres: 4 * FLOOR_METRES,
      props: [floor, mark, createProp('dancer', dancerAt(context), 26, { share: 1 })],
      cue: state.stepTicks >= HINT_TICKS ? cueAt(lead, MARK.radius * 0.7, { deed: 'stop', words: 'step' }) : undefined,
    };
  },
});
