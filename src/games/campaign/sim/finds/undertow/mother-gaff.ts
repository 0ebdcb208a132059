// An outlaw who fishes for ships from a hide. Her line, once knotted round enough posts, reels her out instead.

import * as v from 'valibot';
import { count, point } from '@/engine/save/common-schemas';
import { TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, inFrameOf, minBy, offset, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import type { Gun } from '@/space/sim/rules';
import { fireGun } from '@/space/sim/shots';
import { createProp, defineScript } from '../../discovery/script';
import type { Cue, Prop, ScriptContext, ScriptTick } from '../../discovery/script';
import { cueAt, liveRaider, shootCue } from '../../discovery/script-helpers';
import { damageFactorOf } from '../../flight-rules';
import { beginBout, boutFields, stepBout } from '../bouts';

export interface MotherGaffWords {
  line: 'bait' | 'hooked' | 'hauled' | 'twoPosts' | 'threePosts' | 'slipped' | 'landed';
  cue: 'bait' | 'wrap' | 'shoot';
  option: never;
  outcome: 'beaten';
}

const POSTS = [0, 1, 2] as const;
const postIndex = v.picklist(POSTS);
const StateSchema = v.object({
  ...boutFields,
  phase: v.picklist(['waiting', 'casting', 'hooked', 'fighting']),
  hookedTicks: count,
  lure: v.object(point),
  knots: v.array(postIndex),
  /** Ticks since the last knot was tied, and how often the knots have slipped. */
  knotTicks: count,
  slips: count,
  /** The post that the line is bent round, and which way, or 0 while the line is straight. */
  bendPost: postIndex,
  bendSide: v.picklist([-1, 0, 1]),
});
type State = v.InferOutput<typeof StateSchema>;
type Context = ScriptContext<State>;
type Tick = ScriptTick<State, MotherGaffWords>;

const HIDE_METRES = 235;
const JAWS_METRES = 170;
const POST_METRES = 140;
const KNOT = { radians: 2, holdSeconds: 6, secondsPerSlip: 2 };
/** She reels steadily, and every so often strikes. */
const REEL = { speed: 55, strikeSpeed: 230, everyTicks: seconds(3.4), strikeTicks: seconds(0.55) };
const LURE_SPEED = 330;
const BITE_DAMAGE = 30;
/** Once she is hauled out, she is tied this near to the last knot. */
const TETHER = { metres: 120, speed: 520 };
const FLOAT_GUN: Gun = {
  kind: 'surge',
  damage: 6,
  speed: 210,
  range: 560,
  shotRadius: 7,
  reloadSeconds: 0,
  fan: 1,
  spread: 0,
};

const jawsOf = (place: Point): Point => offset(place, TURN / 4, JAWS_METRES);
const postAt = (place: Point, post: number): Point => offset(place, (TURN * post) / 3 - TURN / 4, POST_METRES);
const baitOf = (place: Point): Point => offset(place, TURN / 4, 10);
const freePosts = ({ knots }: State): State['knots'] => POSTS.filter((post) => !knots.includes(post));
const holdTicks = ({ state, leeway }: Context): number =>
  seconds(KNOT.holdSeconds * leeway + state.slips * KNOT.secondsPerSlip);
const isStriking = ({ hookedTicks }: State): boolean =>
  hookedTicks % REEL.everyTicks >= REEL.everyTicks - REEL.strikeTicks;

/** Where the line was last made fast. */
function anchorOf({ state, place }: Context): Point {
  const post = state.knots.at(-1);
  return post === undefined ? jawsOf(place) : postAt(place, post);
}

/** A point's place along the line from the anchor through a post, and to the left of it. */
function pastPost(context: Context, post: number, at: Point): { along: number; across: number } {
  const centre = postAt(context.place, post);
  return inFrameOf({ ...centre, direction: bearing(anchorOf(context), centre) }, at);
}

function bendRadians(context: Context): number {
  const { state, place, campaign } = context;
  const post = postAt(place, state.bendPost);
  return state.bendSide * wrapAngle(bearing(post, campaign.flight.player) - bearing(anchorOf(context), post));
}

function windLine(context: Tick): void {
  const { state, campaign, place, effect } = context;
  const { player } = campaign.flight;
  if (state.bendSide === 0) {
    for (const post of freePosts(state)) {
      const now = pastPost(context, post, player);
      const before = pastPost(context, post, { x: player.lastX, y: player.lastY });
      if (now.along > 0 && now.across > 0 !== before.across > 0)
        Object.assign(state, { bendPost: post, bendSide: now.across > 0 ? 1 : -1 });
    }
  } else if (bendRadians(context) < 0) state.bendSide = 0;
  else if (bendRadians(context) >= KNOT.radians) {
    Object.assign(state, { knots: [...state.knots, state.bendPost], bendSide: 0, knotTicks: 0 });
    effect('knotTied', postAt(place, state.bendPost));
  }
}

function stepHooked(context: Tick): 'failed' | undefined {
  const { state, campaign, flight, place, fixture, effect, say } = context;
  const [{ player }, hide] = [campaign.flight, fixture('hide')];
  const power = damageFactorOf(campaign.world);
  const wasStriking = isStriking(state);
  state.hookedTicks++;
  if (isStriking(state) && !wasStriking) effect('reelStrikes', jawsOf(place));
  if (hide && wasStriking && !isStriking(state) && state.boutsWon > 0) {
    const aim = { ...jawsOf(place), direction: bearing(jawsOf(place), player), power };
    fireGun(flight, { id: hide.id, kind: 'raider' }, { ...FLOAT_GUN, fan: state.boutsWon, spread: 0.4 }, aim);
  }
  if (hide && state.knots.length === 0 && state.hookedTicks > REEL.everyTicks && gap(hide, player) < 4) {
    applyDamage(flight, player, { damage: BITE_DAMAGE * power, cause: 'ram' });
    effect('jawsSnap', jawsOf(place));
    say('landed');
    return 'failed';
  }
  windLine(context);
  if (state.knots.length > state.boutsWon) {
    state.phase = 'fighting';
    beginBout(context, 'motherGaff', offset(jawsOf(place), -TURN / 4, 30));
    effect('hauledOut', jawsOf(place));
    if (state.boutsWon === 0) say('hauled');
  } else if (state.knots.length > 0 && ++state.knotTicks > holdTicks(context)) {
    effect('knotSlips', anchorOf(context));
    if (state.slips++ === 0) say('slipped');
    Object.assign(state, { knots: [], bendSide: 0 });
  }
  return undefined;
}

function hook({ state, campaign, effect }: Tick): void {
  Object.assign(state, { phase: 'hooked', hookedTicks: 0, knots: [], bendSide: 0 });
  effect('hookSets', campaign.flight.player);
}

function lineThrough(points: readonly Point[], strain: number): Prop[] {
  return points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    return createProp('fishingLine', from, 0, {
      direction: bearing(from, to),
      metres: distance(from, to),
      share: strain,
    });
  });
}

function wrapCue(context: Context): Cue<MotherGaffWords> {
  const { state, place, campaign } = context;
  const { player } = campaign.flight;
  const nearestPost = minBy(freePosts(state), (post) => distance(postAt(place, post), player)) ?? 0;
  const post = state.bendSide === 0 ? nearestPost : state.bendPost;
  const side = state.bendSide || (pastPost(context, post, player).across > 0 ? -1 : 1);
  const centre = postAt(place, post);
  return cueAt(offset(centre, bearing(centre, player) + side * 1.15, 100), 22, {
    deed: 'fly',
    words: 'wrap',
    count: state.boutsWon + 1 - state.knots.length,
  });
}

const baited = (place: Point, lure: Point): Prop[] => [
  ...lineThrough([jawsOf(place), lure], 0),
  createProp('lure', lure, 16),
];

export const motherGaff = defineScript<State, MotherGaffWords>({
  state: StateSchema,
  rewards: { beaten: { salvage: 150, gun: 'harpoon', favour: 2 } },
  leashMetres: 400,

  fixtures: ({ place }) => [
    { ...offset(place, TURN / 4, HIDE_METRES), name: 'hide', model: 'anglersHide', heading: -TURN / 4 },
    ...POSTS.map((post) => ({ ...postAt(place, post), name: `post${post}`, model: 'mooringPost' })),
  ],

  scenery: ({ place, outcome }) =>
    outcome
      ? POSTS.map((post) => createProp('knot', postAt(place, post), 24))
      : [...baited(place, baitOf(place)), createProp('trail', place, 40, { direction: -0.3, metres: 560 })],

  begin({ place, say }) {
    say('bait');
    const line = { knots: [], knotTicks: 0, slips: 0, bendPost: POSTS[0], bendSide: 0 as const };
    return { ...line, phase: 'waiting', hookedTicks: 0, lure: baitOf(place), raiderId: 0, boutsWon: 0 };
  },

  act(context) {
    hook(context);
    context.say('hooked');
    return undefined;
  },

  feature: (context) => ({
    afterMove({ state: { player } }) {
      const { state, place, campaign, leeway } = context;
      const [gaff, anchor] = [liveRaider(campaign, state.raiderId), anchorOf(context)];
      if (gaff && distance(gaff, anchor) > TETHER.metres) {
        const metres = Math.min(distance(gaff, anchor) - TETHER.metres, TETHER.speed * TICK_SECONDS);
        Object.assign(gaff, offset(gaff, bearing(gaff, anchor), metres));
      }
      if (state.phase !== 'hooked') return;
      const speed = (isStriking(state) ? REEL.strikeSpeed : REEL.speed) / leeway;
      const goal = state.bendSide === 0 ? anchor : postAt(place, state.bendPost);
      Object.assign(player, offset(player, bearing(player, goal), speed * TICK_SECONDS));
    },
  }),

  run(context) {
    const { state, campaign, place, say } = context;
    const { player } = campaign.flight;
    if (state.phase === 'hooked') return stepHooked(context);
    if (state.phase === 'casting') {
      state.lure = offset(state.lure, bearing(state.lure, player), LURE_SPEED * TICK_SECONDS);
      if (distance(state.lure, player) < player.radius) hook(context);
    }
    const bout = state.phase === 'fighting' && stepBout(context);
    if (bout === 'withdrawn') {
      Object.assign(state, { phase: 'casting', lure: jawsOf(place), knots: [] });
      say(state.boutsWon === 1 ? 'twoPosts' : 'threePosts');
    }
    return bout === 'beaten' ? bout : undefined;
  },

  show(context) {
    const { state, place, campaign } = context;
    const { player } = campaign.flight;
    if (state.phase === 'casting') return { props: baited(place, state.lure) };
    if (state.phase === 'waiting')
      return { props: baited(place, state.lure), cue: cueAt(state.lure, 70, { deed: 'take', words: 'bait' }) };
    const gaff = liveRaider(campaign, state.raiderId);
    const tied = state.knots.map((post) => postAt(place, post));
    const share = gaff ? 0 : 1 - state.knotTicks / holdTicks(context);
    const knots = tied.map((post) => createProp('knot', post, 24, { share }));
    if (gaff) return { props: [...lineThrough([...tied, gaff], 1), ...knots], cue: shootCue(gaff, 'shoot') };
    const bends = state.bendSide === 0 ? [] : [postAt(place, state.bendPost)];
    const props = [
      ...lineThrough([jawsOf(place), ...tied, ...bends, player], Number(isStriking(state))),
      ...knots,
      ...bends.map((post) => createProp('bend', post, 34, { share: bendRadians(context) / KNOT.radians })),
    ];
    return { props, cue: wrapCue(context) };
  },
});
