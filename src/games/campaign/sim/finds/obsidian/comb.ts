// The wall's guns have been tuned, as the teeth of the relic's comb. They are plucked in order, from the shortest.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { sin, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import type { Circle, Point } from '@/engine/sim/vector';
import { createProp, defineScript, type Prop, type ScriptTick } from '../../discovery/script';
import { cueAt, isShipIn } from '../../discovery/script-helpers';

const ROUND_LINES = ['bothSides', 'closeLengths', 'sliding', 'risen'] as const;

export interface CombWords {
  line: 'sighted' | 'how' | 'sour' | (typeof ROUND_LINES)[number];
  cue: 'play' | 'shortest' | 'thisOne' | 'take';
  option: never;
  outcome: 'taken';
}

const StateSchema = v.object({
  round: count,
  roundTicks: count,
  plucked: count,
  /** Ticks since the last right note of the round. */
  stuckTicks: count,
  isHinted: v.boolean(),
  /** A wrong tooth does nothing until this runs out. */
  dampedTicks: count,
  sourNotes: count,
});
type State = v.InferOutput<typeof StateSchema>;

/** A tooth's place along its rail, its rail (1 is the upper), and its length. A sliding tooth has a phase for a place. */
type Tooth = readonly [along: number, rail: 1 | -1, metres: number];
interface Tip extends Circle {
  rail: number;
  metres: number;
}

/** Each round's teeth are listed from the shortest. */
// oxfmt-ignore
const ROUNDS: readonly { slides: boolean; teeth: readonly Tooth[] }[] = [
  { slides: false, teeth: [[-40, 1, 70], [120, 1, 120], [-120, 1, 175], [40, 1, 240]] },
  { slides: false, teeth: [[0, 1, 60], [-60, -1, 95], [120, 1, 130], [-120, 1, 170], [60, -1, 215]] },
  { slides: false, teeth: [[125, -1, 70], [-125, 1, 95], [75, 1, 120], [-75, -1, 145], [25, 1, 205], [-25, -1, 235]] },
  { slides: true, teeth: [[0, 1, 65], [2.5, -1, 105], [5, 1, 145], [1.2, -1, 195], [3.7, 1, 240]] },
];
const RAIL_METRES = 150;
const TIP = { rightMetres: 34, wrongMetres: 24 };
const SLIDE = { metres: 125, radiansPerSecond: 0.36 };
const RUN_OUT_TICKS = seconds(1.6);
const DAMPED_TICKS = seconds(2);
const HINT_TICKS = seconds(7);

function tipsOf(place: Point, round: number, roundTicks: number): Tip[] {
  const { slides = false, teeth = [] } = ROUNDS[round] ?? {};
  const slid = roundTicks * TICK_SECONDS * SLIDE.radiansPerSecond;
  return teeth.map(([along, rail, length]) => {
    const metres = length * Math.min(1, roundTicks / RUN_OUT_TICKS);
    const x = place.x + (slides ? SLIDE.metres * sin(along + slid) : along);
    return { x, y: place.y + rail * (RAIL_METRES - metres), radius: TIP.wrongMetres, rail, metres };
  });
}

function propsOf(place: Point, tips: readonly Tip[], plucked: number, share: number): Prop[] {
  return [
    createProp('combRails', place, RAIL_METRES, { share }),
    ...tips.map(({ rail, metres, ...tip }, index) =>
      createProp('combTooth', tip, tip.radius, {
        direction: (rail * TURN) / 4,
        metres,
        share: Number(index < plucked),
      }),
    ),
  ];
}

function pluck({ state, place, effect, say }: ScriptTick<State, CombWords>, tips: readonly Tip[], tip: Tip): void {
  effect(`tooth${state.plucked}`, tip);
  Object.assign(state, { plucked: state.plucked + 1, stuckTicks: 0 });
  if (state.plucked < tips.length) return;
  effect('combRun', place);
  say(ROUND_LINES[state.round] ?? 'risen');
  Object.assign(state, { round: state.round + 1, roundTicks: 0, plucked: 0, isHinted: false });
}

export const comb = defineScript<State, CombWords>({
  state: StateSchema,
  rewards: { taken: { salvage: 60 } },
  leashMetres: 250,
  scenery: ({ place, outcome }) => propsOf(place, outcome ? [] : tipsOf(place, 0, RUN_OUT_TICKS), 0, 0),

  begin({ say }) {
    say('sighted');
    const roundTicks = RUN_OUT_TICKS;
    return { round: 0, roundTicks, plucked: 0, stuckTicks: 0, isHinted: false, dampedTicks: 0, sourNotes: 0 };
  },

  act({ state, say }) {
    if (state.round >= ROUNDS.length) return 'taken';
    say('how');
    return undefined;
  },

  run(context) {
    const { state, campaign, place, encounter, effect, say } = context;
    if (!encounter.started || ++state.roundTicks < RUN_OUT_TICKS) return undefined;
    state.dampedTicks = Math.max(0, state.dampedTicks - 1);
    state.isHinted ||= ++state.stuckTicks >= HINT_TICKS;
    const tips = tipsOf(place, state.round, state.roundTicks);
    const [next, ...later] = tips.slice(state.plucked);
    const wrong = later.find((tip) => isShipIn(campaign, tip));
    if (next && isShipIn(campaign, { ...next, radius: TIP.rightMetres })) pluck(context, tips, next);
    else if (wrong && state.dampedTicks === 0) {
      effect('sourNote', wrong);
      Object.assign(state, { plucked: Math.max(0, state.plucked - 1), dampedTicks: DAMPED_TICKS });
      if (++state.sourNotes === 1) say('sour');
    }
    return undefined;
  },

  show({ state, place, encounter }) {
    const tips = tipsOf(place, state.round, state.roundTicks);
    const props = propsOf(place, tips, state.plucked, state.round / ROUNDS.length);
    const next = tips[state.plucked];
    if (!encounter.started) return { props, cue: cueAt(place, RAIL_METRES, { deed: 'use', words: 'play' }) };
    if (!next)
      return {
        props: [...props, createProp('relicComb', place, 26)],
        cue: cueAt(place, 100, { deed: 'take', words: 'take' }),
      };
    const isTaught = state.round === 0 && state.plucked === 0;
    return {
      props,
      cue:
        state.isHinted || isTaught
          ? cueAt(next, TIP.rightMetres, { deed: 'fly', words: isTaught ? 'shortest' : 'thisOne' })
          : cueAt({ x: place.x, y: place.y + RAIL_METRES }, 0, { deed: 'read', words: 'shortest' }),
    };
  },
});
