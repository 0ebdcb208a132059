// An outlaw who knits loops of live wire round the ship. Her shawl stops all fire until the ship's own wire loops her.

import * as v from 'valibot';
import { count, point, real } from '@/engine/save/common-schemas';
import { atan2, clamp, TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import type { Raider } from '@/space/sim/state';
import {
  createProp,
  defineScript,
  type Display,
  type Prop,
  type ScriptContext,
  type ScriptTick,
} from '../../discovery/script';
import { cueAt, liveRaider, shootCue, spawnRaider } from '../../discovery/script-helpers';
import { driveToward, hurtShip, stepToward } from '../scripted-bodies';
import { withWiderView } from '../wider-view';

export interface GrannyWords {
  line: 'sighted' | 'castOn' | 'caught' | 'yourTurn' | 'looped' | 'purl' | 'cable';
  cue: 'interrupt' | 'getOut' | 'loopHer' | 'shoot';
  option: never;
  outcome: 'beaten';
}

const StateSchema = v.object({
  phase: v.picklist(['waiting', 'knitting', 'counting', 'unravelled']),
  phaseTicks: count,
  round: count,
  loopsLeft: count,
  /** Her loop's centre, and the bearing from it at which she began. */
  loop: v.object({ ...point, from: real }),
  /** The wire that the ship trails, oldest point first. */
  wire: v.array(v.object(point)),
  raiderId: count,
  hasCaught: v.boolean(),
});
type State = v.InferOutput<typeof StateSchema>;
type Context = ScriptContext<State>;
type Tick = ScriptTick<State, GrannyWords>;

const SPAN_METRES = 580;
const ROUNDS = 3;
const LOOP = { metres: 160, seconds: 4.8, fasterSeconds: 0.45, followSpeed: 330, pinnedShare: 0.45 };
const SHOCK = { touch: 9, caught: 26, jamTicks: seconds(3) };
const WIRE = { stepMetres: 26, points: 46, closedShare: 0.94 };
const KNITTING_SPEED = 640;
const COUNTING = { seconds: 9, speedPerRound: 28, metres: 130 };
const UNRAVELLED_TICKS = seconds(9);
const LEAD = { radians: 1.25, metres: 125 };

const spinOf = ({ loopsLeft }: State): number => (loopsLeft % 2 === 0 ? -1 : 1);
const loopShareOf = ({ state, leeway }: Context): number =>
  Math.min(1, state.phaseTicks / seconds((LOOP.seconds - LOOP.fasterSeconds * state.round) * leeway));

function enter(state: State, phase: State['phase']): void {
  Object.assign(state, { phase, phaseTicks: 0, wire: [] });
}

function castOn({ state, campaign }: Tick, granny: Raider, loops: number): void {
  const { x, y } = campaign.flight.player;
  Object.assign(state, { loopsLeft: loops, loop: { x, y, from: bearing({ x, y }, granny) } });
  enter(state, 'knitting');
}

/** The most that the newest stretch of a wire turns round a point, in signed radians. */
function windingRound(centre: Point, wire: readonly Point[]): number {
  const bearings = wire.map((at) => bearing(centre, at)).toReversed();
  let [sum, most] = [0, 0];
  for (const [index, older] of bearings.slice(1).entries()) {
    sum += wrapAngle((bearings[index] ?? older) - older);
    if (Math.abs(sum) > Math.abs(most)) most = sum;
  }
  return most;
}

function knit(context: Tick, granny: Raider): void {
  const { state, campaign, place, effect, say } = context;
  const { player, kit } = campaign.flight;
  const { loop } = state;
  const share = loopShareOf(context);
  // The loop stays on her own ground, so that she can be flown away from.
  if (share < LOOP.pinnedShare && distance(player, place) < place.radius)
    Object.assign(loop, stepToward(loop, player, LOOP.followSpeed));
  const along = wrapAngle(spinOf(state) * (bearing(loop, player) - loop.from) - Math.PI) + Math.PI;
  const isOnWire = Math.abs(distance(loop, player) - LOOP.metres) < player.radius / 2 && along < share * TURN;
  if (isOnWire) hurtShip(context, SHOCK.touch, 'lightning');
  if (share < 1) return;
  effect('loopShuts', loop);
  if (distance(loop, player) < LOOP.metres) {
    hurtShip(context, SHOCK.caught, 'lightning');
    for (const mount of kit.mounts) mount.reloadTicks = SHOCK.jamTicks;
    if (!state.hasCaught) say('caught');
    state.hasCaught = true;
  }
  if (state.loopsLeft > 1) return castOn(context, granny, state.loopsLeft - 1);
  if (state.round === 0) say('yourTurn');
  enter(state, 'counting');
}

function countStitches(context: Tick, granny: Raider): void {
  const { state, campaign, leeway, effect, say } = context;
  const { x, y } = campaign.flight.player;
  const last = state.wire.at(-1);
  if (!last || distance(last, { x, y }) >= WIRE.stepMetres) state.wire = [...state.wire, { x, y }].slice(-WIRE.points);
  if (Math.abs(windingRound(granny, state.wire)) >= TURN * WIRE.closedShare) {
    effect('unravels', granny);
    if (granny.hull === granny.maxHull) say('looped');
    enter(state, 'unravelled');
  } else if (state.phaseTicks >= seconds(COUNTING.seconds * leeway)) castOn(context, granny, 1);
}

function fight(context: Tick, granny: Raider): void {
  const { state, say } = context;
  const isRoundLost = granny.hull / granny.maxHull < 1 - (state.round + 1) / ROUNDS;
  if (!isRoundLost && state.phaseTicks < UNRAVELLED_TICKS) return;
  if (isRoundLost) say(++state.round === 1 ? 'purl' : 'cable');
  castOn(context, granny, isRoundLost ? state.round + 1 : 1);
}

function wireProps(points: readonly Point[]): Prop[] {
  return points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    const share = (index + 1) / points.length;
    return createProp('shipWire', from, 0, { direction: bearing(from, to), metres: distance(from, to), share });
  });
}

function showKnitting(context: Context): Display<GrannyWords> {
  const { loop } = context.state;
  const [share, spin] = [loopShareOf(context), spinOf(context.state)];
  const direction = loop.from + spin * share * Math.PI;
  const props = [createProp('knittedLoop', loop, LOOP.metres, { share, direction })];
  if (share < LOOP.pinnedShare) return { props };
  const exit = offset(loop, loop.from - spin * 0.55, LOOP.metres + 70);
  return { props, cue: cueAt(exit, 30, { deed: 'fly', words: 'getOut' }) };
}

const knitting = (place: Point, isHome: boolean): Prop =>
  createProp('knitting', place, 28, { share: Number(isHome), metres: 620 });

export const grannyKnot = defineScript<State, GrannyWords>({
  state: StateSchema,
  rewards: { beaten: { salvage: 150, gun: 'snare', favour: 2 } },
  leashMetres: 450,
  scenery: ({ place, outcome }) => [knitting(place, outcome === null)],

  begin({ place: { x, y }, say }) {
    say('sighted');
    const loop = { x, y, from: 0 };
    return { phase: 'waiting', phaseTicks: 0, round: 0, loopsLeft: 0, loop, wire: [], raiderId: 0, hasCaught: false };
  },

  act(context) {
    const granny = spawnRaider(context, 'grannyKnot', context.place, context.leeway);
    context.state.raiderId = granny.id;
    context.say('castOn');
    castOn(context, granny, 1);
    return undefined;
  },

  feature(context) {
    const { state, campaign, place, encounter } = context;
    const granny = liveRaider(campaign, state.raiderId);
    if (!granny || state.phase === 'unravelled') return {};
    const needle = state.loop.from + spinOf(state) * loopShareOf(context) * TURN;
    const stroll = offset(place, encounter.ticks / seconds(2), COUNTING.metres);
    return {
      beforeMove() {
        if (state.phase === 'knitting') driveToward(granny, offset(state.loop, needle, LOOP.metres), KNITTING_SPEED);
        else driveToward(granny, stroll, COUNTING.speedPerRound * state.round);
        Object.assign(granny, { guard: 1, reloadTicks: seconds(1) });
      },
      // Her own steering has just dropped her guard, and turned her to the ship.
      afterCollisions() {
        granny.guard = 1;
        if (state.phase === 'knitting') granny.heading = atan2(granny.y - granny.lastY, granny.x - granny.lastX);
      },
    };
  },

  run(context) {
    const { state, campaign } = context;
    if (state.phase === 'waiting') return undefined;
    const granny = liveRaider(campaign, state.raiderId);
    if (!granny) return 'beaten';
    state.phaseTicks++;
    ({ knitting: knit, counting: countStitches, unravelled: fight })[state.phase](context, granny);
    return undefined;
  },

  show: withWiderView(SPAN_METRES, (context) => {
    const { state, campaign, place } = context;
    const { player } = campaign.flight;
    const granny = liveRaider(campaign, state.raiderId);
    const scarf = knitting(place, state.phase === 'waiting');
    if (!granny) return { props: [scarf], cue: cueAt(place, 130, { deed: 'hail', words: 'interrupt' }) };
    if (state.phase === 'unravelled') return { props: [scarf], cue: shootCue(granny, 'shoot') };
    if (state.phase === 'knitting') {
      const { props = [], cue } = showKnitting(context);
      return { props: [scarf, ...props], cue };
    }
    const wound = windingRound(granny, state.wire);
    const ahead = offset(granny, bearing(granny, player) + (wound < -1 ? -1 : 1) * LEAD.radians, LEAD.metres);
    const dial = createProp('stitchDial', granny, 52, { share: clamp(Math.abs(wound) / TURN, 0, 1) });
    return {
      props: [scarf, dial, ...wireProps([...state.wire, player])],
      cue: cueAt(ahead, 22, { deed: 'fly', words: 'loopHer' }),
    };
  }),
});
