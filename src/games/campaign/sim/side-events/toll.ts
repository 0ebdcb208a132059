// Someone has put a barrier across open space, and shuttles are queuing at it. His guards may be cardboard.

import * as v from 'valibot';
import { count, real } from '@/engine/save/common-schemas';
import { pick, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, nearest, offset, type Point } from '@/engine/sim/vector';
import type { Craft } from '@/space/sim/state';
import { createProp, defineScript, type Cue, type ScriptContext, type ScriptTick } from '../discovery/script';
import { cueAt, isFightOver, isShipIn, ownRaiders, shootCue, spawnRaider } from '../discovery/script-helpers';
import { payFactorOf } from '../flight-rules';
import { flyCraft, removeCraft } from '../npc-crafts';
import { patrolsOf } from '../world/squads';
import { greet, HostSchema, type ByHost } from './hosts';
import { moveTo, roomNear } from './open-space';
import { isDashing } from './player-ship';

const OPTIONS = ['pay', 'share', 'ram'] as const;

export interface TollWords {
  line: ByHost<'hello' | 'pay' | 'share' | 'ram'> | 'cardboard' | 'guards';
  cue: ByHost<'hail'> | 'ram' | 'fight';
  option: (typeof OPTIONS)[number];
  outcome: (typeof OPTIONS)[number];
}

const StateSchema = v.object({
  host: HostSchema,
  /** The way that the queue faces. */
  heading: real,
  phase: v.picklist(['waiting', 'ramming', 'fighting', 'open']),
  answer: v.picklist(OPTIONS),
  openTicks: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, TollWords>;

const BARRIER = { halfMetres: 125, ramMetres: 75 };
const QUEUE = [85, 150, 215];
const QUEUE_TOLL = 20;
const CARDBOARD_CHANCE = 0.45;
const OPEN_TICKS = seconds(3);
const GUARD_MODELS = ['tollGuard', 'cardboardGuard'];

const boothAt = (place: Point, heading: number): Point => offset(place, heading + TURN / 4, BARRIER.halfMetres);

function craftsOf({ campaign, encounter }: ScriptContext<State>, models: readonly string[]): Craft[] {
  return campaign.flight.crafts.filter(({ id, model }) => encounter.craftIds.includes(id) && models.includes(model));
}

function breakBarrier(context: Tick): void {
  const { state, campaign, place, effect, say } = context;
  const guards = craftsOf(context, GUARD_MODELS);
  const armed = guards.some(({ model }) => model === 'tollGuard');
  effect('barrierBroken', place);
  say(armed ? 'guards' : 'cardboard');
  state.phase = 'fighting';
  for (const guard of guards) {
    removeCraft(campaign.flight, guard.id);
    if (armed) spawnRaider(context, 'shooter', guard);
    else effect('cardboardFell', guard);
  }
  if (!armed) return;
  for (const model of pick(campaign.flight.dice, patrolsOf(campaign)).raiders)
    spawnRaider(context, model, offset(place, state.heading + roll(campaign.flight.dice, 1, 2), 380));
}

function cueOf(context: ScriptContext<State>): Cue<TollWords> | undefined {
  const { state, campaign, place } = context;
  if (state.phase === 'ramming') return cueAt(place, BARRIER.ramMetres, { deed: 'dash', words: 'ram' });
  const raiders = ownRaiders(context);
  const raider = nearest(campaign.flight.player, raiders);
  if (state.phase !== 'waiting') return raider && { ...shootCue(raider, 'fight'), count: raiders.length };
  const price = Math.round(QUEUE_TOLL * payFactorOf(campaign.world));
  const options = [{ id: 'pay', price }, { id: 'share' }, { id: 'ram' }] as const;
  return cueAt(boothAt(place, state.heading), 120, { deed: 'hail', words: `hail${state.host}`, options });
}

export const toll = defineScript<State, TollWords>({
  state: StateSchema,
  rewards: { pay: { favour: 3 }, share: { salvage: 30 }, ram: { salvage: 45, favour: 1 } },

  begin(context) {
    const { campaign, place } = context;
    const { dice, player } = campaign.flight;
    moveTo(place, roomNear(campaign, place, BARRIER.halfMetres + 40));
    const heading = bearing(place, player) + TURN / 4;
    const guard = roll(dice) < CARDBOARD_CHANCE ? 'cardboardGuard' : 'tollGuard';
    context.addCraft('tollBooth', boothAt(place, heading)).heading = heading;
    for (const side of [1, -1])
      context.addCraft(guard, offset(place, heading + side * 0.85, 175)).heading = heading + TURN / 2;
    for (const metres of QUEUE) context.addCraft('queuedShuttle', offset(place, heading, -metres)).heading = heading;
    return { host: greet(context), heading, phase: 'waiting', answer: 'pay', openTicks: 0 };
  },

  run(context) {
    const { state, campaign, place, effect, say } = context;
    const shuttles = craftsOf(context, ['queuedShuttle']);
    shuttles.forEach((shuttle, index) => {
      const metres = state.phase === 'open' ? 900 : -(QUEUE[index] ?? 0);
      flyCraft(context, shuttle, offset(place, state.heading, metres));
      if (state.phase !== 'open') shuttle.heading = state.heading;
    });
    const atBarrier = isShipIn(campaign, { ...place, radius: BARRIER.ramMetres });
    if (state.phase === 'ramming' && atBarrier && isDashing(context)) breakBarrier(context);
    else if (state.phase === 'fighting' && isFightOver(context)) state.phase = 'open';
    if (state.phase !== 'open') return undefined;
    if (state.openTicks++ === 0) {
      say(`${state.answer}${state.host}`);
      effect(state.answer === 'share' ? 'till' : 'horns', place);
    }
    return state.openTicks > OPEN_TICKS ? state.answer : undefined;
  },

  show(context) {
    const { state, place } = context;
    const broken = state.answer === 'ram' && state.phase !== 'ramming';
    const barrier = createProp('tollBarrier', boothAt(place, state.heading), 34, {
      direction: state.heading - TURN / 4,
      metres: BARRIER.halfMetres * (broken ? 0.6 : 2),
      share: Math.min(1, state.openTicks / seconds(0.6)),
    });
    return { props: [barrier], cue: cueOf(context) };
  },

  act({ state }, option) {
    if (option) Object.assign(state, { answer: option, phase: option === 'ram' ? 'ramming' : 'open' });
    return undefined;
  },
});
