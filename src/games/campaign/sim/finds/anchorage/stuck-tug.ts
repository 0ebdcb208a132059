// Tansy's tug, whose magnet has jammed on. It must be shot clear of junk faster than it gathers more, and switched off.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, nearest, offset, SPIRAL_RADIANS, toward, type Point } from '@/engine/sim/vector';
import { addRock } from '@/space/sim/spawn';
import type { Rock } from '@/space/sim/state';
import { createProp, defineScript, type ScriptContext, type ScriptTick } from '../../discovery/script';
import { cueAt, shootCue } from '../../discovery/script-helpers';

export interface StuckTugWords {
  line: 'mayday' | 'more' | 'clear';
  cue: 'junk' | 'lever';
  option: never;
  outcome: 'freed';
}

const StateSchema = v.object({ drawn: count, nextTicks: count, cleared: v.boolean() });
type State = v.InferOutput<typeof StateSchema>;

const JUNK = {
  first: 9,
  heapMetres: 62,
  radius: 19,
  hardness: 3.4,
  speed: 95,
  fromMetres: 400,
  everySeconds: 4.5,
  most: 12,
};
/** Junk within this of the tug covers the lever. */
const CLINGING_METRES = 150;
const SHIP_PULL = { metres: 330, speed: 45 };

function junkOf({ campaign, encounter }: ScriptContext<State>): Rock[] {
  return campaign.flight.rocks.filter(({ id, hull }) => id >= encounter.firstId && hull > 0);
}

const clingingOf = (context: ScriptContext<State>): Rock[] =>
  junkOf(context).filter((rock) => distance(rock, context.place) < CLINGING_METRES);

function addJunk({ campaign }: Pick<ScriptTick<State, StuckTugWords>, 'campaign'>, at: Point): void {
  addRock(campaign.flight, { ...at, kind: 'debris', radius: JUNK.radius, hardness: JUNK.hardness }).salvage = 0;
}

export const stuckTug = defineScript<State, StuckTugWords>({
  state: StateSchema,
  rewards: { freed: { salvage: 90, favour: 1 } },
  leashMetres: 300,
  fixtures: ({ place, outcome }) => (outcome ? [] : [{ ...place, name: 'tug', model: 'stuckTug', heading: 2.2 }]),
  scenery: ({ place, outcome }) => (outcome ? [] : [createProp('magnetField', place, SHIP_PULL.metres)]),

  begin(context) {
    for (let piece = 0; piece < JUNK.first; piece++)
      addJunk(context, offset(context.place, (TURN * piece) / JUNK.first, JUNK.heapMetres));
    context.say('mayday');
    return { drawn: 0, nextTicks: seconds(JUNK.everySeconds), cleared: false };
  },

  feature: (context) => ({
    beforeMove() {
      for (const rock of junkOf(context)) {
        const pull = toward(rock, context.place, distance(rock, context.place) > JUNK.heapMetres ? JUNK.speed : 8);
        Object.assign(rock, { vx: pull.x, vy: pull.y });
      }
    },
    afterMove({ state: { player } }) {
      if (distance(player, context.place) > SHIP_PULL.metres) return;
      const pull = toward(player, context.place, SHIP_PULL.speed * TICK_SECONDS);
      player.x += pull.x;
      player.y += pull.y;
    },
  }),

  run(context) {
    const { state, place, leeway, say, encounter } = context;
    const junk = junkOf(context);
    encounter.started ||=
      junk.some(({ hull, maxHull }) => hull < maxHull / 2) &&
      distance(context.campaign.flight.player, place) < SHIP_PULL.metres;
    if (!state.cleared && clingingOf(context).length === 0) {
      state.cleared = true;
      say('clear');
    }
    if (--state.nextTicks > 0) return undefined;
    state.nextTicks = seconds(JUNK.everySeconds * leeway);
    if (junk.length >= JUNK.most) return undefined;
    addJunk(context, offset(place, state.drawn * SPIRAL_RADIANS, JUNK.fromMetres));
    if (++state.drawn === 2) say('more');
    return undefined;
  },

  show(context) {
    const { place, campaign } = context;
    const clinging = clingingOf(context);
    const piece = nearest(campaign.flight.player, clinging);
    return {
      props: [createProp('magnetField', place, SHIP_PULL.metres)],
      cue: piece
        ? { ...shootCue(piece, 'junk'), count: clinging.length }
        : cueAt(place, 105, { deed: 'use', words: 'lever' }),
    };
  },

  act({ effect, place }) {
    effect('magnetOff', place);
    return 'freed';
  },
});
