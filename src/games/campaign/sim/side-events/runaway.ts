// A tug with a stuck throttle trails a line. Hooked on, the ship is dragged about, and pulls against it until it stalls.

import * as v from 'valibot';
import { amount, count, point } from '@/engine/save/common-schemas';
import { roll } from '@/engine/sim/dice';
import { cos, lerp, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, ORIGIN } from '@/engine/sim/vector';
import { craftHull } from '@/space/sim/flight-context';
import { speedOf } from '@/space/sim/motion';
import type { Craft } from '@/space/sim/state';
import { createProp, defineScript, type ScriptTick } from '../discovery/script';
import { cueAt } from '../discovery/script-helpers';
import { findCraft, flyCraft } from '../npc-crafts';
import { greet, HostSchema, type ByHost } from './hosts';
import { moveTo, roomNear } from './open-space';
import { cruiseOf } from './player-ship';

export interface RunawayWords {
  line: ByHost<'hello' | 'thrown' | 'thanks'> | 'pull';
  cue: 'hook' | 'pull';
  option: never;
  outcome: 'stopped';
}

const StateSchema = v.object({
  host: HostSchema,
  tugId: count,
  goal: v.object(point),
  hook: v.object(point),
  hooked: v.boolean(),
  /** From 1 down to 0, when it stalls. */
  steam: amount,
  bucksLeft: count,
  /** It bolts for this long after it has thrown the ship, and cannot be hooked. */
  boltTicks: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, RunawayWords>;

const LINE = { metres: 125, snapMetres: 240, dragMetresPerTick: 14 };
const HOOK_METRES = 56;
const PULL = { seconds: 15, leastSpeed: 50, leastCosine: 0.5 };
const BUCKS = 2;
const BOLT_TICKS = seconds(1.3);
/** Shares of the ship's cruising speed. */
const PACE = { spent: 0.35, full: 0.8, bolting: 1.5 };
const RANGE_METRES = 300;

function flyTug(context: Tick, tug: Craft): void {
  const { state, campaign, place, flight, encounter } = context;
  const pace = state.boltTicks > 0 ? PACE.bolting : lerp(PACE.spent, PACE.full, state.steam);
  const throttle = (cruiseOf(context) * pace) / craftHull(flight.rules, tug.model).cruise;
  const metres = flyCraft(context, tug, state.goal, { throttle });
  if (metres > 110 && encounter.ticks % seconds(6) > 0) return;
  const across = bearing(place, tug) + TURN / 2 + roll(campaign.flight.dice, -1.1, 1.1);
  state.goal = roomNear(campaign, offset(place, across, RANGE_METRES), 60);
}

function unhook({ state, effect, campaign }: Tick): void {
  Object.assign(state, { hooked: false, boltTicks: BOLT_TICKS });
  effect('lineThrown', campaign.flight.player);
}

function isPulling({ campaign: { flight } }: Pick<Tick, 'campaign'>, tug: Craft): boolean {
  const { player } = flight;
  const way = bearing(ORIGIN, { x: player.vx, y: player.vy });
  return speedOf(player) > PULL.leastSpeed && cos(way - bearing(tug, player)) > PULL.leastCosine;
}

function stepHooked(context: Tick, tug: Craft): void {
  const { state, campaign, encounter, effect, say } = context;
  const { player } = campaign.flight;
  moveTo(state.hook, player);
  if (distance(player, tug) > LINE.snapMetres) return unhook(context);
  if (!isPulling(context, tug)) return;
  state.steam = Math.max(0, state.steam - TICK_SECONDS / PULL.seconds);
  if (encounter.ticks % seconds(0.3) === 0) effect('straining', tug);
  if (state.bucksLeft === 0 || state.steam > state.bucksLeft / (BUCKS + 1)) return;
  if (state.bucksLeft-- === BUCKS) say(`thrown${state.host}`);
  unhook(context);
}

function stepLoose({ state, campaign, encounter, effect, say }: Tick, tug: Craft): void {
  const { player, kit } = campaign.flight;
  state.boltTicks = Math.max(0, state.boltTicks - 1);
  if (distance(state.hook, tug) > LINE.metres) moveTo(state.hook, offset(tug, bearing(tug, state.hook), LINE.metres));
  if (state.boltTicks > 0 || kit.handsOff || distance(player, state.hook) > HOOK_METRES) return;
  state.hooked = true;
  effect('hookedOn', player);
  if (!encounter.started) say('pull');
  encounter.started = true;
}

export const runaway = defineScript<State, RunawayWords>({
  state: StateSchema,
  rewards: { stopped: { salvage: 45, favour: 1 } },

  begin(context) {
    const { x, y, id } = context.addCraft('runawayTug', context.place);
    const start = { goal: { x, y }, hook: { x, y }, hooked: false, steam: 1, bucksLeft: BUCKS, boltTicks: 0 };
    return { host: greet(context), tugId: id, ...start };
  },

  feature: ({ state }) => ({
    afterMove({ state: flight }) {
      const tug = findCraft(flight, state.tugId);
      const slack = tug && state.hooked ? distance(tug, flight.player) - LINE.metres : 0;
      if (!tug || slack <= 0) return;
      moveTo(
        flight.player,
        offset(flight.player, bearing(flight.player, tug), Math.min(slack, LINE.dragMetresPerTick)),
      );
    },
  }),

  run(context) {
    const { state, campaign, effect, say } = context;
    const tug = findCraft(campaign.flight, state.tugId);
    if (!tug) return 'failed';
    flyTug(context, tug);
    if (state.hooked) stepHooked(context, tug);
    else stepLoose(context, tug);
    if (state.steam > 0) return undefined;
    effect('stalled', tug);
    say(`thanks${state.host}`);
    return 'stopped';
  },

  show(context) {
    const { state, campaign } = context;
    const { player } = campaign.flight;
    const tug = findCraft(campaign.flight, state.tugId);
    if (!tug) return {};
    const line = createProp('towLine', tug, tug.radius, {
      direction: bearing(tug, state.hook),
      metres: distance(tug, state.hook),
      share: Number(state.hooked && isPulling(context, tug)),
    });
    const share = 1 - state.steam;
    return {
      props: [line],
      cue: state.hooked
        ? cueAt(offset(player, bearing(tug, player), 120), 30, { deed: 'fly', words: 'pull', share })
        : cueAt(state.hook, HOOK_METRES * 0.7, { deed: 'fly', words: 'hook', share }),
    };
  },
});
