// The relic's case lies in the cavern's ice. It is cut out in straight strokes, each skated from end to end.
// Icicles fall, and once its four sides are cut the block begins to turn.

import * as v from 'valibot';
import { count, point, real } from '@/engine/save/common-schemas';
import { atan2, lerp } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, inFrameOf, offset, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { predictPosition, speedOf } from '@/space/sim/motion';
import {
  createProp,
  defineScript,
  type Cue,
  type Prop,
  type ScriptContext,
  type ScriptTick,
} from '../../discovery/script';
import { cueAt, isShipIn } from '../../discovery/script-helpers';

export interface IceCarvingWords {
  line: 'sighted' | 'skid' | 'icicles' | 'turning' | 'across';
  cue: 'runUp' | 'skate' | 'take';
  option: never;
  outcome: 'taken';
}

const StateSchema = v.object({
  cuts: count,
  /** The way along the line that a stroke is going, or 0 between strokes. */
  way: v.picklist([-1, 0, 1]),
  skids: count,
  /** How far the block has turned, in radians. */
  spin: real,
  /** How far along its line the ship was a tick ago. */
  along: real,
  icicles: v.array(v.object({ ...point, ticks: count })),
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, IceCarvingWords>;

interface Line extends Point {
  direction: number;
  halfMetres: number;
}

const BLOCK = { halfWidth: 96, halfHeight: 72, halfDiagonal: 120 };
const DIAGONAL = atan2(BLOCK.halfHeight, BLOCK.halfWidth);
/** The block's four sides, then its corners, and then a cross to split it. */
const LINES: readonly Line[] = [
  { x: 0, y: BLOCK.halfHeight, direction: 0, halfMetres: BLOCK.halfWidth },
  { x: -BLOCK.halfWidth, y: 0, direction: Math.PI / 2, halfMetres: BLOCK.halfHeight },
  { x: 0, y: -BLOCK.halfHeight, direction: 0, halfMetres: BLOCK.halfWidth },
  { x: BLOCK.halfWidth, y: 0, direction: Math.PI / 2, halfMetres: BLOCK.halfHeight },
  ...[
    { right: 1, up: 1 },
    { right: -1, up: -1 },
    { right: -1, up: 1 },
    { right: 1, up: -1 },
  ].map(({ right, up }) => ({
    x: (right * BLOCK.halfWidth) / 2,
    y: (up * BLOCK.halfHeight) / 2,
    direction: -right * up * DIAGONAL,
    halfMetres: BLOCK.halfDiagonal * 0.7,
  })),
  { x: 0, y: 0, direction: DIAGONAL, halfMetres: BLOCK.halfDiagonal },
  { x: 0, y: 0, direction: -DIAGONAL, halfMetres: BLOCK.halfDiagonal },
];
const SIDES = 4;
const CROSS_FROM_CUTS = 8;
/** In radians a second, for each cut from the last side on. */
const SPIN_PER_CUT = 0.035;
const LANE = { metres: 24, perSkid: 2, most: 44, runUpMetres: 55, minSpeed: 55 };
const ICICLE = { fromCuts: 2, radius: 42, fallTicks: seconds(1.5), damage: 26, leadSeconds: 0.5 };
const ICICLE_SECONDS = { first: 3.4, last: 2 };

function lineOf(block: Point, index: number, spin: number): Line | undefined {
  const line = LINES[index];
  if (!line) return undefined;
  const middle = offset(offset(block, spin, line.x), spin + Math.PI / 2, line.y);
  return { ...line, ...middle, direction: line.direction + spin };
}

/** Each skid widens the groove. */
const laneOf = ({ state, leeway }: ScriptContext<State>): number =>
  Math.min(LANE.most, (LANE.metres + LANE.perSkid * state.skids) * leeway);

function stepStroke(context: Tick, line: Line): void {
  const { state, campaign, encounter, effect, say } = context;
  const { player } = campaign.flight;
  const { along, across } = inFrameOf(line, player);
  const biting = Math.abs(across) < laneOf(context) && speedOf(player) > LANE.minSpeed;
  const entered = Math.abs(state.along) >= line.halfMetres && Math.abs(along) < line.halfMetres;
  if (state.way === 0 && biting && entered) state.way = state.along < 0 ? 1 : -1;
  state.along = along;
  if (state.way === 0) return;
  if (along * state.way >= line.halfMetres) {
    Object.assign(state, { cuts: state.cuts + 1, way: 0, along: 0 });
    encounter.started = true;
    effect('iceCut', player);
    if (state.cuts === ICICLE.fromCuts) say('icicles');
    if (state.cuts === SIDES) say('turning');
    if (state.cuts === CROSS_FROM_CUTS) say('across');
    if (state.cuts === LINES.length) effect('blockSplits', context.place);
  } else if (!biting || along * state.way < -line.halfMetres) {
    state.way = 0;
    effect('skid', player);
    if (state.skids++ === 0) say('skid');
  } else if (encounter.ticks % 6 === 0) effect('blade', player);
}

function stepIcicles({ state, campaign, flight, place, encounter, effect }: Tick): void {
  const { player } = campaign.flight;
  for (const icicle of state.icicles) {
    if (++icicle.ticks < ICICLE.fallTicks) continue;
    effect('icicleLands', icicle);
    if (distance(icicle, player) < ICICLE.radius) applyDamage(flight, player, { damage: ICICLE.damage, cause: 'fall' });
  }
  state.icicles = state.icicles.filter(({ ticks }) => ticks < ICICLE.fallTicks);
  const everyTicks = seconds(lerp(ICICLE_SECONDS.first, ICICLE_SECONDS.last, state.cuts / LINES.length));
  const shaken = state.cuts >= ICICLE.fromCuts && state.cuts < LINES.length && isShipIn(campaign, place);
  if (shaken && encounter.ticks % everyTicks === 0)
    state.icicles.push({ ...predictPosition(player, ICICLE.leadSeconds), ticks: 0 });
}

function cueOf(context: ScriptContext<State>, line: Line): Cue<IceCarvingWords> {
  const { state, campaign } = context;
  const { player } = campaign.flight;
  const { along, across } = inFrameOf(line, player);
  const sliding = inFrameOf(line, { x: player.x + player.vx / 2, y: player.y + player.vy / 2 }).across;
  const linedUp = Math.abs(along) >= line.halfMetres && Math.max(Math.abs(across), Math.abs(sliding)) < laneOf(context);
  const way = state.way || (along < 0 ? 1 : -1);
  const skating = state.way !== 0 || linedUp;
  const end = offset(line, line.direction, (line.halfMetres + LANE.runUpMetres) * (skating ? way : -way));
  return cueAt(end, 22, { deed: 'fly', words: skating ? 'skate' : 'runUp' });
}

function blockOf(place: Point, { cuts, spin }: Pick<State, 'cuts' | 'spin'>): Prop[] {
  const grooves = LINES.slice(0, cuts).flatMap((_, index) => lineOf(place, index, spin) ?? []);
  return [
    createProp('iceBlock', place, BLOCK.halfWidth, {
      metres: BLOCK.halfHeight,
      share: cuts / LINES.length,
      direction: spin,
    }),
    ...grooves.map((line) => createProp('groove', line, 0, { direction: line.direction, metres: line.halfMetres })),
  ];
}

export const iceCarving = defineScript<State, IceCarvingWords>({
  state: StateSchema,
  rewards: { taken: { salvage: 60 } },
  leashMetres: 350,
  scenery: ({ place, outcome }) =>
    outcome
      ? [createProp('iceHole', place, BLOCK.halfWidth, { metres: BLOCK.halfHeight })]
      : blockOf(place, { cuts: 0, spin: 0 }),

  begin({ say }) {
    say('sighted');
    return { cuts: 0, way: 0, skids: 0, spin: 0, along: 0, icicles: [] };
  },

  run(context) {
    const { state, place } = context;
    state.spin += Math.max(0, state.cuts - SIDES + 1) * SPIN_PER_CUT * TICK_SECONDS;
    const line = lineOf(place, state.cuts, state.spin);
    if (line) stepStroke(context, line);
    stepIcicles(context);
    return undefined;
  },

  show(context) {
    const { state, place } = context;
    const line = lineOf(place, state.cuts, state.spin);
    const props = blockOf(place, state);
    if (!line) return { props, cue: cueAt(place, 90, { deed: 'take', words: 'take' }) };
    const share = state.way === 0 ? 0 : 0.5 + (state.along * state.way) / (2 * line.halfMetres);
    const backward = state.way === 0 ? state.along > 0 : state.way < 0;
    const direction = line.direction + (backward ? Math.PI : 0);
    props.push(
      createProp('cutLine', line, laneOf(context), { direction, metres: line.halfMetres, share }),
      ...state.icicles.map((icicle) =>
        createProp('icicle', icicle, ICICLE.radius, { share: icicle.ticks / ICICLE.fallTicks }),
      ),
    );
    return { props, cue: cueOf(context, line) };
  },

  act: () => 'taken',
});
