// An outlaw who fights as a shell game: he hides under one of three coats, shuffles them, and must be picked out.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { pick } from '@/engine/sim/dice';
import { cos, TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { warpIn } from '@/space/sim/warps';
import { createProp, defineScript, type Prop, type ScriptContext, type ScriptTick } from '../../discovery/script';
import { cueAt, isShipIn, liveRaider, shootCue, spawnRaider } from '../../discovery/script-helpers';

export interface TamWords {
  line: 'patter' | 'rules' | 'wrong' | 'right' | 'again' | 'hint';
  cue: 'challenge' | 'watch' | 'pickOne' | 'thisOne' | 'shoot';
  option: never;
  outcome: 'beaten';
}

const SEATS = [0, 1, 2] as const;
const seat = v.picklist(SEATS);
const StateSchema = v.object({
  phase: v.picklist(['waiting', 'showing', 'shuffling', 'picking', 'fighting']),
  phaseTicks: count,
  wins: count,
  swapsLeft: count,
  /** The seat that Tam is in, and the one that sits out the present swap. */
  tam: seat,
  still: seat,
  tamId: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, TamWords>;

const ROUNDS = 3;
const TABLE_METRES = 150;
const COAT_METRES = 27;
const PICK_METRES = 58;
const SHOW_TICKS = seconds(2);
const HINT_TICKS = seconds(7);

const seatAt = (table: Point, index: number): Point =>
  offset(table, TURN / 4 + (TURN * index) / SEATS.length, TABLE_METRES);

/** Each round is dealt faster. */
function swapTicks({ state, leeway }: ScriptContext<State>): number {
  return seconds((0.95 - 0.2 * state.wins) * leeway);
}

/** Two coats swing round the point between their seats. */
function coatAt(context: ScriptContext<State>, index: number): Point {
  const { state, place } = context;
  const from = seatAt(place, index);
  if (state.phase !== 'shuffling' || index === state.still) return from;
  const to = seatAt(place, SEATS.length - index - state.still);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const eased = (1 - cos((Math.PI * state.phaseTicks) / swapTicks(context))) / 2;
  return offset(middle, bearing(middle, from) + Math.PI * eased, distance(middle, from));
}

function enter(state: State, phase: State['phase']): void {
  Object.assign(state, { phase, phaseTicks: 0 });
}

function deal({ state, campaign }: Tick): void {
  const { dice } = campaign.flight;
  Object.assign(state, { tam: pick(dice, SEATS), still: pick(dice, SEATS), swapsLeft: 4 + 2 * state.wins });
  enter(state, 'showing');
}

function finishSwap({ state, campaign, effect, place }: Tick): void {
  const other = SEATS.find((one) => one !== state.tam && one !== state.still);
  if (state.tam !== state.still && other !== undefined) state.tam = other;
  state.still = pick(
    campaign.flight.dice,
    SEATS.filter((one) => one !== state.still),
  );
  effect('swish', place);
  enter(state, --state.swapsLeft > 0 ? 'shuffling' : 'picking');
}

function liftCoat(context: Tick, index: number): void {
  const { state, place, flight, effect, say } = context;
  const at = seatAt(place, index);
  effect('coatLifted', at);
  if (index === state.tam) {
    state.tamId = spawnRaider(
      context,
      'twoCoatTam',
      offset(at, bearing(flight.state.player, at), 70),
      context.leeway,
    ).id;
    if (state.wins === 0) say('right');
    return enter(state, 'fighting');
  }
  say('wrong');
  for (const side of [0, TURN / 2]) warpIn(flight, 'chaser', offset(place, side, place.radius));
  deal(context);
}

function stepPick(context: Tick): void {
  const { state, campaign, place, say } = context;
  if (state.phaseTicks === HINT_TICKS) say('hint');
  // A ship that happens to lie at a seat as the shuffle ends has a moment to move off.
  const lifted = SEATS.find((one) => isShipIn(campaign, { ...seatAt(place, one), radius: PICK_METRES }));
  if (lifted !== undefined && state.phaseTicks > seconds(1)) liftCoat(context, lifted);
}

function coats(context: ScriptContext<State>): Prop[] {
  const { state } = context;
  if (state.phase === 'fighting') return [];
  const metres = state.phase === 'picking' ? PICK_METRES : 0;
  const isOpen = (index: number): boolean =>
    index === state.tam && (state.phase === 'showing' || state.phase === 'waiting');
  return SEATS.map((index) =>
    createProp('coat', coatAt(context, index), COAT_METRES, { share: Number(isOpen(index)), metres }),
  );
}

export const twoCoatTam = defineScript<State, TamWords>({
  state: StateSchema,
  rewards: { beaten: { salvage: 150, gun: 'ricochet', favour: 2 } },

  scenery: ({ place, outcome }) => [
    createProp('cardTable', place, TABLE_METRES, { share: Number(outcome === null) }),
    ...(outcome ? [] : SEATS.map((index) => createProp('coat', seatAt(place, index), COAT_METRES))),
  ],

  begin({ say }) {
    say('patter');
    return { phase: 'waiting', phaseTicks: 0, wins: 0, swapsLeft: 0, tam: 0, still: 0, tamId: 0 };
  },

  act(context) {
    context.say('rules');
    deal(context);
    return undefined;
  },

  run(context) {
    const { state, campaign } = context;
    state.phaseTicks++;
    if (state.phase === 'showing' && state.phaseTicks >= SHOW_TICKS) enter(state, 'shuffling');
    else if (state.phase === 'shuffling' && state.phaseTicks >= swapTicks(context)) finishSwap(context);
    else if (state.phase === 'picking') stepPick(context);
    if (state.phase !== 'fighting' || liveRaider(campaign, state.tamId)) return undefined;
    if (++state.wins === ROUNDS) return 'beaten';
    context.say('again');
    deal(context);
    return undefined;
  },

  show(context) {
    const { state, place, campaign } = context;
    const props = [createProp('cardTable', place, TABLE_METRES, { share: 1 }), ...coats(context)];
    const tam = liveRaider(campaign, state.tamId);
    if (tam) return { props, cue: shootCue(tam, 'shoot') };
    if (state.phase === 'waiting') return { props, cue: cueAt(place, 90, { deed: 'hail', words: 'challenge' }) };
    if (state.phase === 'picking' && state.phaseTicks >= HINT_TICKS)
      return { props, cue: cueAt(seatAt(place, state.tam), PICK_METRES, { deed: 'fly', words: 'thisOne' }) };
    return {
      props,
      cue: cueAt(place, 40, {
        deed: 'stop',
        words: state.phase === 'picking' ? 'pickOne' : 'watch',
        share: state.wins / ROUNDS,
      }),
    };
  },
});
