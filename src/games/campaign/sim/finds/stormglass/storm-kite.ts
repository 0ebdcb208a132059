// Zia hangs from a kite in a storm. Each bolt that the ship takes in her place runs down a cable, and turns her winch.

import * as v from 'valibot';
import { amount, count } from '@/engine/save/common-schemas';
import { clamp, inverseLerp, lerp, sin, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { createProp, defineScript, type Prop, type ScriptContext, type ScriptTick } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';
import { driveToward, showRay, touchesLine } from '../scripted-bodies';
import { withWiderView } from '../wider-view';

export interface StormKiteWords {
  line: 'mayday' | 'clipOn' | 'earthed' | 'struck' | 'gusts' | 'roaming' | 'cutLoose';
  cue: 'cable' | 'block';
  option: never;
  outcome: 'landed';
}

const StateSchema = v.object({
  /** The bolts that the ship has taken, less one for each that struck Zia. */
  earthed: count,
  struck: count,
  strikes: count,
  cloudTicks: count,
  flownTicks: count,
  /** The share of the line that is wound in. It follows `earthed` at the winch's pace. */
  wound: amount,
});
type State = v.InferOutput<typeof StateSchema>;
type Context = ScriptContext<State>;

const SPAN_METRES = 570;
/** The kite is still at first, then swings, and at last the clouds move too. Each stage lasts so many bolts. */
const STAGE_BOLTS = 4;
const STAGES = [
  { seconds: 4.2, drift: 0 },
  { seconds: 3.6, drift: 0 },
  { seconds: 3.4, drift: 0.9 },
] as const;
const BOLTS = STAGE_BOLTS * STAGES.length;
const MOST_STRUCK = 4;
const LINE = { winchMetres: 150, longest: 250, shortest: 120, woundPerSecond: 0.1 };
const SWING = { radians: 0.6, radiansPerSecond: 0.85 };
const CLOUD = { metres: 205, radius: 50, bearings: [0.3, 1.9, 3.1, 1.2, 2.7, 0.1, 1.6, 3.3, 2, 0.5, 2.5] };
const ROD_METRES = 22;
const STAND_SHARE = 0.5;

const winchOf = (place: Point): Point => offset(place, -TURN / 4, LINE.winchMetres);
const stageOf = ({ earthed }: State): (typeof STAGES)[number] => STAGES[Math.floor(earthed / STAGE_BOLTS)] ?? STAGES[2];
const chargeOf = ({ state, leeway }: Context): number => state.cloudTicks / seconds(stageOf(state).seconds * leeway);
const kiteAt = (place: Point, wound: number, swing = 0): Point =>
  offset(winchOf(place), TURN / 4 + swing, lerp(LINE.longest, LINE.shortest, wound));

function swingOf({ wound, flownTicks }: State): number {
  const gustiness = lerp(0.12, 1, inverseLerp(wound, (STAGE_BOLTS - 1) / BOLTS, STAGE_BOLTS / BOLTS));
  return SWING.radians * gustiness * sin(flownTicks * TICK_SECONDS * SWING.radiansPerSecond);
}

function cloudOf(context: Context): Point {
  const { state, place } = context;
  const start = CLOUD.bearings[state.strikes % CLOUD.bearings.length] ?? 0;
  const drift = stageOf(state).drift * chargeOf(context) * (start < TURN / 4 ? 1 : -1);
  return offset(kiteAt(place, state.wound), start + drift, CLOUD.metres);
}

const isShielding = (context: Context, kite: Point): boolean =>
  touchesLine(context.campaign.flight.player, [cloudOf(context), kite], ROD_METRES);

function strike(context: ScriptTick<State, StormKiteWords>, kite: Point): void {
  const { state, campaign, place, effect, say } = context;
  const { player } = campaign.flight;
  const [cloud, isEarthed] = [cloudOf(context), isShielding(context, kite)];
  showRay(context, 'arc', isEarthed ? [cloud, player, winchOf(place)] : [cloud, kite]);
  effect(isEarthed ? 'boltEarthed' : 'boltStrikes', isEarthed ? player : kite);
  state.earthed = Math.max(0, state.earthed + (isEarthed ? 1 : -1));
  Object.assign(state, { strikes: state.strikes + 1, cloudTicks: 0 });
  if (!isEarthed && ++state.struck === 1) say('struck');
  if (!isEarthed) return;
  if (state.earthed === 1) say('earthed');
  if (state.earthed === STAGE_BOLTS) say('gusts');
  if (state.earthed === 2 * STAGE_BOLTS) say('roaming');
}

const lineProp = (look: string, from: Point, to: Point, share = 0): Prop =>
  createProp(look, from, 0, { direction: bearing(from, to), metres: distance(from, to), share });

function skyOf(place: Point, kite: Point): Prop[] {
  return [createProp('overcast', place, 330), lineProp('kiteLine', winchOf(place), kite)];
}

export const stormKite = defineScript<State, StormKiteWords>({
  state: StateSchema,
  rewards: { landed: { salvage: 90, favour: 1 } },
  leashMetres: 300,

  fixtures: ({ place, outcome }) => [
    { ...winchOf(place), name: 'winch', model: 'kiteWinch', heading: TURN / 4 },
    ...(outcome ? [] : [{ ...kiteAt(place, 0), name: 'kite', model: 'stormKite', heading: TURN / 4 }]),
  ],

  scenery: ({ place, outcome }) =>
    outcome ? [createProp('furledKite', winchOf(place), 28)] : skyOf(place, kiteAt(place, 0)),

  begin({ say }) {
    say('mayday');
    return { earthed: 0, struck: 0, strikes: 0, cloudTicks: 0, flownTicks: 0, wound: 0 };
  },

  act({ say }) {
    say('clipOn');
    return undefined;
  },

  feature: ({ state, place, fixture }) => ({
    beforeMove() {
      const kite = fixture('kite');
      if (!kite) return;
      driveToward(kite, kiteAt(place, state.wound, swingOf(state)), 200);
      kite.heading = bearing(winchOf(place), kite);
    },
  }),

  run(context) {
    const { state, encounter, fixture, say } = context;
    const kite = fixture('kite');
    state.flownTicks++;
    if (!encounter.started || !kite) return undefined;
    const pace = LINE.woundPerSecond * TICK_SECONDS;
    state.wound = clamp(state.earthed / BOLTS, Math.max(0, state.wound - pace), state.wound + pace);
    if (state.earthed >= BOLTS) return state.wound >= 1 ? 'landed' : undefined;
    state.cloudTicks++;
    if (chargeOf(context) >= 1) strike(context, kite);
    if (state.struck < MOST_STRUCK) return undefined;
    say('cutLoose');
    return 'failed';
  },

  show: withWiderView(SPAN_METRES, (context) => {
    const { state, campaign, place, encounter, fixture } = context;
    const [winch, kite] = [winchOf(place), fixture('kite') ?? kiteAt(place, 0)];
    const props = skyOf(place, kite);
    if (!encounter.started) return { props, cue: cueAt(winch, 110, { deed: 'take', words: 'cable' }) };
    props.push(createProp('earthCable', winch, 28, { share: state.wound, metres: 700 }));
    if (state.earthed >= BOLTS) return { props };
    const [cloud, share] = [cloudOf(context), chargeOf(context)];
    const isBlocked = isShielding(context, kite);
    const leader = lineProp(
      isBlocked ? 'earthedLeader' : 'leader',
      cloud,
      isBlocked ? campaign.flight.player : kite,
      share,
    );
    const stand = offset(kite, bearing(kite, cloud), distance(kite, cloud) * STAND_SHARE);
    return {
      props: [...props, createProp('thundercloud', cloud, CLOUD.radius, { share }), leader],
      cue: cueAt(stand, 30, { deed: 'fly', words: 'block', count: BOLTS - state.earthed, share }),
    };
  }),
});
