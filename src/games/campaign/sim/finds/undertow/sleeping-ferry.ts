// Odo, asleep in his ferry. He wakes only at the end of his route, so the ship's bow wave must nudge him to each stop.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { roll } from '@/engine/sim/dice';
import { clamp, lerp, TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, gap, offset, ORIGIN, toward, type Circle, type Point } from '@/engine/sim/vector';
import { knockBack } from '@/space/sim/collision-response';
import type { Craft, Ship } from '@/space/sim/state';
import { createProp, defineScript } from '../../discovery/script';
import type { Cue, Prop, RestContext, ScriptTick } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';
import { findCraft, removeCraft } from '../../npc-crafts';
import { gyreOf } from './gyre';

export interface SleepingFerryWords {
  line: 'sighted' | 'castOff' | 'firstStop' | 'secondStop' | 'thirdStop';
  cue: 'untie' | 'behind' | 'nudge';
  option: never;
  outcome: 'woken';
}

const StateSchema = v.object({ puntId: count, stop: count, breathTicks: count });
type State = v.InferOutput<typeof StateSchema>;

/** From the gyre's centre: along the inner bank, and then to and fro across the current. */
const STOPS = [
  { direction: 4.88, metres: 380 },
  { direction: 4.93, metres: 935 },
  { direction: 4.4, metres: 380 },
  { direction: 4.7, metres: 935 },
] as const;
const STOP_METRES = 60;
/** The wave pushes harder the deeper the punt is in it, and leans a near miss toward the stop. */
const BOW_WAVE = { metres: 70, speedPerMetre: 3.6, grip: 0.12, lean: 0.35, alignedRadians: 0.75 };
const PUNT_DRAG = 0.975;
const SNORE = { everyTicks: seconds(5), metres: 165, shoveSpeed: 420, scootSpeed: 190 };
const VIEW_METRES = 620;

function stopsOf(context: Pick<RestContext, 'campaign' | 'place'>): Circle[] {
  const gyre = gyreOf(context);
  return STOPS.map(({ direction, metres }) => ({ ...offset(gyre, direction, metres), radius: STOP_METRES }));
}

/** `lit` is the stop to make for. */
function jetties(context: Pick<RestContext, 'campaign' | 'place'>, lit: (stop: number) => boolean): Prop[] {
  const gyre = gyreOf(context);
  return stopsOf(context).map((stop, index) => {
    const direction = bearing(gyre, stop) + (distance(gyre, stop) < gyre.radius ? TURN / 2 : 0);
    return createProp('jetty', stop, stop.radius, { direction, share: Number(lit(index)) });
  });
}

function nudge(punt: Craft, ship: Ship, stop: Point): void {
  const depth = BOW_WAVE.metres - gap(punt, ship);
  const away = bearing(ship, punt);
  const astray = wrapAngle(bearing(punt, stop) - away);
  const direction = away + (Math.abs(astray) < TURN / 4 ? astray * BOW_WAVE.lean : 0);
  const push = offset(ORIGIN, direction, depth * BOW_WAVE.speedPerMetre);
  punt.vx = depth > 0 ? lerp(punt.vx, push.x, BOW_WAVE.grip) : punt.vx * PUNT_DRAG;
  punt.vy = depth > 0 ? lerp(punt.vy, push.y, BOW_WAVE.grip) : punt.vy * PUNT_DRAG;
  if (depth > 0) punt.heading = wrapAngle(punt.heading + wrapAngle(direction - punt.heading) * 0.03);
}

/** A snore throws the ship back. After the first crossing he also rolls onto the tiller. */
function snore({ state, campaign, flight, effect }: ScriptTick<State, SleepingFerryWords>, punt: Craft): void {
  const { player, dice } = campaign.flight;
  state.breathTicks = 0;
  effect('snore', punt);
  if (distance(player, punt) < SNORE.metres) knockBack(flight, player, toward(punt, player), SNORE.shoveSpeed);
  if (state.stop < 2) return;
  punt.heading = wrapAngle(punt.heading + roll(dice, -2, 2));
  knockBack(flight, punt, offset(ORIGIN, punt.heading, 1), SNORE.scootSpeed);
}

/** It leads round the edge of the bow wave, and then in. */
function pushCue(punt: Craft, ship: Ship, stop: Point): Cue<SleepingFerryWords> {
  const [side, behind] = [bearing(punt, ship), bearing(stop, punt)];
  const astray = wrapAngle(behind - side);
  const touching = punt.radius + ship.radius;
  if (Math.abs(astray) < BOW_WAVE.alignedRadians)
    return cueAt(offset(punt, behind, touching + 8), 16, { deed: 'fly', words: 'nudge' });
  const round = offset(punt, side + clamp(astray, -0.9, 0.9), touching + BOW_WAVE.metres + 25);
  return cueAt(round, 20, { deed: 'fly', words: 'behind' });
}

export const sleepingFerry = defineScript<State, SleepingFerryWords>({
  state: StateSchema,
  rewards: { woken: { salvage: 90, favour: 1 } },
  leashMetres: 1400,
  fixtures: ({ place, outcome }) => (outcome ? [] : [{ ...place, name: 'punt', model: 'mooredPunt', heading: -0.4 }]),

  scenery: (context) => [
    ...jetties(context, () => context.outcome !== null),
    ...(context.outcome ? [] : [createProp('slumber', context.place, 24, { metres: 420 })]),
  ],

  begin({ say }) {
    say('sighted');
    return { puntId: 0, stop: 0, breathTicks: 0 };
  },

  act({ state, campaign, place, fixture, addCraft, say }) {
    const moored = fixture('punt');
    removeCraft(campaign.flight, moored?.id ?? 0);
    state.puntId = Object.assign(addCraft('driftingPunt', place), { heading: moored?.heading ?? 0 }).id;
    say('castOff');
    return undefined;
  },

  run(context) {
    const { state, campaign, leeway, effect, say } = context;
    const [punt, stop] = [findCraft(campaign.flight, state.puntId), stopsOf(context)[state.stop]];
    if (!punt || !stop) return state.puntId === 0 ? undefined : 'failed';
    nudge(punt, campaign.flight.player, stop);
    if (state.stop > 0 && ++state.breathTicks >= SNORE.everyTicks * leeway) snore(context, punt);
    if (distance(punt, stop) > stop.radius) return undefined;
    effect('ferryBell', stop);
    Object.assign(state, { stop: state.stop + 1, breathTicks: 0 });
    if (state.stop === STOPS.length) return 'woken';
    say((['firstStop', 'secondStop'] as const)[state.stop - 1] ?? 'thirdStop');
    return undefined;
  },

  show(context) {
    const { state, campaign, place, leeway } = context;
    const [punt, stop] = [findCraft(campaign.flight, state.puntId), stopsOf(context)[state.stop]];
    const props = [
      ...jetties(context, (index) => index === state.stop),
      createProp('slumber', punt ?? place, 24, { metres: punt ? 130 : 420 }),
    ];
    if (!punt || !stop) return { props, cue: cueAt(place, 130, { deed: 'use', words: 'untie' }) };
    const route = { direction: bearing(punt, stop), metres: distance(punt, stop) - stop.radius };
    props.push(
      createProp('ferryRoute', punt, punt.radius + BOW_WAVE.metres, route),
      createProp('breath', punt, SNORE.metres, { share: state.breathTicks / (SNORE.everyTicks * leeway) }),
    );
    return { props, spanMetres: VIEW_METRES, cue: pushCue(punt, campaign.flight.player, stop) };
  },
});
