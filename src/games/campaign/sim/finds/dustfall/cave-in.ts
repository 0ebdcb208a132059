// Marl, under a fall of rock. He digs out bay by bay while the ship leapfrogs too few timbers from behind him to ahead.

import * as v from 'valibot';
import { amount, count } from '@/engine/save/common-schemas';
import { TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { gap, inFrameOf, offset, type Circle, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { createProp, defineScript } from '../../discovery/script';
import type { Cue, Prop, ScriptContext, ScriptTick } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';
import { damageFactorOf } from '../../flight-rules';
import { removeCraft } from '../../npc-crafts';

export interface CaveInWords {
  line: 'knocking' | 'orders' | 'reuse' | 'snapped' | 'buried';
  cue: 'timber' | 'prop' | 'pull' | 'round' | 'digging';
  option: never;
  outcome: 'freed';
}

const StateSchema = v.object({
  /** Marl's bay, the share of it that he has dug, and how far its roof has sagged. */
  bay: count,
  dug: amount,
  sag: amount,
  stacked: count,
  carrying: v.boolean(),
  propped: v.array(count),
  falling: v.array(v.object({ bay: count, ticks: count })),
});
type State = v.InferOutput<typeof StateSchema>;
type Context = ScriptContext<State>;
type Tick = ScriptTick<State, CaveInWords>;

const BAYS = [0, 1, 2, 3, 4, 5];
const GALLERY = { direction: 1.2, bayMetres: 62, footMetres: 74 };
const TIMBERS = 2;
const REACH_METRES = 14;
const DIG_SECONDS = 4.5;
const SAG_SECONDS = 10;
/** As he enters this bay, the timber behind him snaps. */
const SNAP_BAY = 3;
const FALL = { ticks: seconds(1.5), metres: 72, damage: 16 };

const bayAt = (place: Point, bay: number): Point =>
  offset(place, GALLERY.direction, (bay - (BAYS.length - 1) / 2) * GALLERY.bayMetres);
/** The timbers stand on alternate sides. */
const sideOf = (bay: number): number => GALLERY.direction + (bay % 2 === 0 ? TURN / 4 : -TURN / 4);
const footOf = (place: Point, bay: number): Circle => ({
  ...offset(bayAt(place, bay), sideOf(bay), GALLERY.footMetres),
  radius: REACH_METRES,
});
const stackOf = (place: Point): Circle => ({ ...offset(bayAt(place, 3), sideOf(0), 165), radius: 2 * REACH_METRES });

/** Marl's own bay comes first, so that the last timber cannot be set where it is no use and cannot be pulled. */
const wantingOf = ({ bay, propped }: State): number[] =>
  [propped.includes(bay) ? bay + 1 : bay].filter((one) => one < BAYS.length && !propped.includes(one));
const spareOf = ({ bay, propped }: State): number[] => propped.filter((one) => one < bay);

function unprop(state: State, bay: number): void {
  state.propped = state.propped.filter((one) => one !== bay);
  state.falling.push({ bay, ticks: FALL.ticks });
}

function handleTimber({ state, campaign, place, effect }: Tick): void {
  const { player } = campaign.flight;
  const bays = state.carrying ? wantingOf(state) : spareOf(state);
  const bay = bays.find((one) => gap(footOf(place, one), player) < 0);
  const atStack = !state.carrying && state.stacked > 0 && gap(stackOf(place), player) < 0;
  if (bay === undefined && !atStack) return;
  if (bay === undefined) state.stacked--;
  else if (state.carrying) state.propped.push(bay);
  else unprop(state, bay);
  state.carrying = !state.carrying;
  effect(state.carrying ? 'timberLifted' : 'timberSet', player);
}

function dropRoofs({ state, campaign, flight, place, fixture, effect }: Tick): void {
  const { player } = campaign.flight;
  for (const fall of state.falling) {
    if (--fall.ticks > 0) continue;
    const blast = { ...bayAt(place, fall.bay), radius: FALL.metres };
    if (gap(blast, player) < 0)
      applyDamage(flight, player, { damage: FALL.damage * damageFactorOf(campaign.world), cause: 'fall' });
    removeCraft(campaign.flight, fixture(`bay${fall.bay}`)?.id ?? 0);
    effect('roofFalls', blast);
  }
  state.falling = state.falling.filter(({ ticks }) => ticks > 0);
}

function enterNextBay({ state, place, effect, say }: Tick): void {
  Object.assign(state, { bay: state.bay + 1, dug: 0, sag: 0 });
  effect('knock', bayAt(place, state.bay));
  if (state.bay === 1) say('reuse');
  if (state.bay !== SNAP_BAY) return;
  unprop(state, SNAP_BAY - 1);
  effect('timberSnaps', footOf(place, SNAP_BAY - 1));
  say('snapped');
}

/** A cue on the far side of the gallery leads round its open end first. */
function routed({ campaign, place, fixture }: Context, cue: Cue<CaveInWords>): Cue<CaveInWords> {
  const rear = bayAt(place, BAYS.find((bay) => fixture(`bay${bay}`)) ?? 0);
  const frame = { ...rear, direction: GALLERY.direction };
  const [ship, goal] = [inFrameOf(frame, campaign.flight.player), inFrameOf(frame, cue)];
  if (ship.across > 0 === goal.across > 0) return cue;
  const lean = ship.along > -GALLERY.bayMetres ? 0.35 : -0.35;
  const corner = offset(rear, GALLERY.direction + TURN / 2 - Math.sign(ship.across) * lean, 115);
  return cueAt(corner, 24, { deed: 'fly', words: 'round' });
}

function nextCue(context: Context): Cue<CaveInWords> {
  const { state, place } = context;
  const [[wanting], [spare]] = [wantingOf(state), spareOf(state)];
  const flyTo = (at: Point, words: CaveInWords['cue']): Cue<CaveInWords> =>
    routed(context, cueAt(at, 30, { deed: 'fly', words }));
  if (wanting !== undefined && state.carrying) return flyTo(footOf(place, wanting), 'prop');
  if (!state.carrying && state.stacked > 0) return flyTo(stackOf(place), 'timber');
  if (!state.carrying && spare !== undefined) return flyTo(footOf(place, spare), 'pull');
  return cueAt(bayAt(place, state.bay), 38, { deed: 'read', words: 'digging', share: state.dug });
}

const knocking = (place: Point, metres: number): Prop => createProp('knocking', bayAt(place, 0), 30, { metres });
const stack = (place: Point, timbers: number): Prop =>
  createProp('timberStack', stackOf(place), 24, { share: timbers });

export const caveIn = defineScript<State, CaveInWords>({
  state: StateSchema,
  rewards: { freed: { salvage: 60, goods: { ochre: 4 }, favour: 1 } },
  leashMetres: 300,
  fixtures: ({ place, outcome }) =>
    outcome
      ? []
      : BAYS.map((bay) => ({ ...bayAt(place, bay), name: `bay${bay}`, model: 'galleryBay', heading: bay * 2 })),
  scenery: ({ place, outcome }) => [
    createProp('mineRails', bayAt(place, -1), 0, { direction: GALLERY.direction, metres: 480 }),
    ...(outcome ? [] : [knocking(place, 520), stack(place, TIMBERS)]),
  ],

  begin({ say }) {
    say('knocking');
    return { bay: 0, dug: 0, sag: 0, stacked: TIMBERS, carrying: false, propped: [], falling: [] };
  },

  act({ state, place, effect, say }) {
    Object.assign(state, { stacked: state.stacked - 1, carrying: true });
    effect('timberLifted', stackOf(place));
    say('orders');
    return undefined;
  },

  run(context) {
    const { state, place, encounter, leeway, effect, say } = context;
    if (!encounter.started) return undefined;
    handleTimber(context);
    dropRoofs(context);
    if (state.propped.includes(state.bay)) state.dug += TICK_SECONDS / DIG_SECONDS;
    else state.sag += TICK_SECONDS / (SAG_SECONDS * leeway);
    if (state.sag >= 1) {
      effect('roofFalls', bayAt(place, state.bay));
      say('buried');
      return 'failed';
    }
    if (state.dug >= 1) enterNextBay(context);
    if (state.bay < BAYS.length) return undefined;
    for (const bay of BAYS.slice(-2)) effect('roofFalls', bayAt(place, bay));
    return 'freed';
  },

  show(context) {
    const { state, place, campaign, encounter } = context;
    const { player } = campaign.flight;
    const props = [
      createProp('mineRails', bayAt(place, -1), 0, { direction: GALLERY.direction, metres: 480 }),
      stack(place, state.stacked),
    ];
    if (!encounter.started)
      return {
        props: [...props, knocking(place, 520)],
        cue: cueAt(stackOf(place), 80, { deed: 'take', words: 'timber' }),
      };
    const timberAt = (bay: number, share: number): Prop =>
      createProp('timber', footOf(place, bay), 30, { direction: sideOf(bay) + TURN / 2, share });
    const sag = state.propped.includes(state.bay) ? 0 : state.sag;
    props.push(
      ...state.propped.map((bay) => timberAt(bay, 1)),
      ...wantingOf(state).map((bay) => timberAt(bay, 0)),
      ...state.falling.map(({ bay, ticks }) =>
        createProp('danger', bayAt(place, bay), FALL.metres, { share: 1 - ticks / FALL.ticks }),
      ),
      createProp('minersLamp', bayAt(place, state.bay + state.dug * 0.6 - 0.3), 30, { share: sag }),
    );
    if (state.carrying) props.push(createProp('carriedTimber', player, 30, { direction: player.heading }));
    return { props, cue: nextCue(context) };
  },
});
