// Corvin creeps from cover to cover, but only in the dark. The searchlights on his way will follow a ship that comes near.

import * as v from 'valibot';
import { amount, count, point } from '@/engine/save/common-schemas';
import { sin } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, nearest, offset, type Point } from '@/engine/sim/vector';
import {
  createProp,
  defineScript,
  type Cue,
  type Prop,
  type ScriptContext,
  type ScriptTick,
} from '../../discovery/script';
import { cueAt, fillWhile } from '../../discovery/script-helpers';
import { driveToward, hurtShip, showRay, stepToward } from '../scripted-bodies';
import { withWiderView } from '../wider-view';

export interface DeserterWords {
  line: 'sighted' | 'plan' | 'following' | 'spotted' | 'shotAt' | 'second' | 'third' | 'pinned';
  cue: 'whisper' | 'tease' | 'lead';
  option: never;
  outcome: 'across';
}

/** `alarm` fills while the light is on the ship, and its tower then fires. */
const LightSchema = v.object({ ...point, isChasing: v.boolean(), alarm: amount });
const StateSchema = v.object({
  leg: count,
  /** The share of the present leg that he has crossed. */
  crossed: amount,
  isBolting: v.boolean(),
  lights: v.array(LightSchema),
  spotted: count,
  hasLured: v.boolean(),
  shots: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Light = State['lights'][number];
type Context = ScriptContext<State>;
type Tick = ScriptTick<State, DeserterWords>;

const SPAN_METRES = 660;
/** Where each leg's lights keep watch, as shares of the leg. */
const WATCHES = [[0.6], [0.5, 0.85], [0.45, 0.68, 0.9]];
/** His way runs clockwise round the clearing. */
const WAY = { metres: 170, fromRadians: 4, legRadians: 1.62, legSeconds: 14, boltSeconds: 1.6 };
const LIGHT = { radius: 52, noticeMetres: 125, loseMetres: 270, speed: 72, speedPerLeg: 9, waryMetres: 100 };
const TOWER = { metres: 300, alarmSeconds: 1.1, damage: 14 };
const MOST_SPOTTED = 4;
const DECOY = { metres: 75, orbitMetres: 125, leadRadians: 1.2 };

const wayBearing = (legs: number): number => WAY.fromRadians - WAY.legRadians * legs;
const wayPoint = (place: Point, legs: number): Point => offset(place, wayBearing(legs), WAY.metres);
const corvinOf = ({ state, place }: Context): Point => wayPoint(place, state.leg + state.crossed);
const towerOf = (place: Point, index: number): Point => offset(place, 2.4 - 1.7 * index, TOWER.metres);
const lightAt = (at: Point): Light => ({ ...at, isChasing: false, alarm: 0 });

function watchOf({ state, place, encounter }: Context, index: number): Point {
  const legs = state.leg + (WATCHES[state.leg]?.[index] ?? 0);
  return offset(place, wayBearing(legs), WAY.metres + 30 * sin(encounter.ticks * TICK_SECONDS * 1.2 + index * 2));
}

function stepLight(context: Tick, light: Light, index: number): void {
  const { state, campaign, place, encounter, leeway, effect, say } = context;
  const { player } = campaign.flight;
  const away = distance(light, player);
  const isChasing = encounter.started && away < (light.isChasing ? LIGHT.loseMetres : LIGHT.noticeMetres);
  if (isChasing && !light.isChasing) effect('lightNotices', light);
  if (isChasing && !state.hasLured) say('following');
  state.hasLured ||= isChasing;
  const speed = (LIGHT.speed + LIGHT.speedPerLeg * state.leg) / leeway;
  Object.assign(light, stepToward(light, isChasing ? player : watchOf(context, index), speed), { isChasing });
  light.alarm = fillWhile(light.alarm, isChasing && away < LIGHT.radius, TOWER.alarmSeconds);
  if (light.alarm < 1) return;
  light.alarm = 0;
  showRay(context, 'rail', [towerOf(place, index), player]);
  effect('beamFired', player);
  hurtShip(context, TOWER.damage, 'shot');
  if (++state.shots === 1) say('shotAt');
}

function reachCover({ state, place, effect, say }: Tick): void {
  Object.assign(state, { leg: state.leg + 1, crossed: 0 });
  effect('coverReached', wayPoint(place, state.leg));
  if (state.leg >= WATCHES.length) return;
  state.lights.push(lightAt(towerOf(place, state.leg)));
  say(state.leg === 1 ? 'second' : 'third');
}

function stepCorvin(context: Tick): void {
  const { state, effect, say } = context;
  const corvin = corvinOf(context);
  const dark = Math.min(...state.lights.map((light) => distance(light, corvin)));
  if (state.isBolting) {
    state.crossed = Math.max(0, state.crossed - TICK_SECONDS / WAY.boltSeconds);
    state.isBolting = state.crossed > 0;
  } else if (dark < LIGHT.radius && state.crossed > 0) {
    state.isBolting = true;
    effect('whistle', corvin);
    if (++state.spotted === 1) say('spotted');
  } else if (dark > LIGHT.waryMetres) state.crossed += TICK_SECONDS / WAY.legSeconds;
  if (state.crossed >= 1) reachCover(context);
}

/** A light that is on watch is to be teased off it. Once all are following, they are led round and round, far from him. */
function cueOf({ state, campaign, place }: Context): Cue<DeserterWords> {
  const { player } = campaign.flight;
  const decoy = offset(place, wayBearing(state.leg + 0.5), -DECOY.metres);
  const idle = nearest(
    player,
    state.lights.filter(({ isChasing }) => !isChasing),
  );
  if (idle)
    return cueAt(offset(idle, bearing(idle, decoy), LIGHT.waryMetres - 10), 24, { deed: 'fly', words: 'tease' });
  const ahead = offset(decoy, bearing(decoy, player) + DECOY.leadRadians, DECOY.orbitMetres);
  return cueAt(ahead, 24, { deed: 'fly', words: 'lead', share: state.crossed });
}

/** The covers and the way between them. `legs` is how far he has come. */
function groundOf(place: Point, legs: number): Prop[] {
  const way = { direction: WAY.fromRadians, metres: WAY.legRadians * WATCHES.length * WAY.metres };
  return [
    createProp('escapeWay', place, WAY.metres, { ...way, share: legs / WATCHES.length }),
    ...[0, 1, 2, 3].map((leg) => createProp('hideout', wayPoint(place, leg), 34, { share: Number(legs >= leg) })),
    ...[0, 1, 2].map((index) => createProp('watchtower', towerOf(place, index), 26)),
  ];
}

function lightProp(place: Point, light: Light, index: number): Prop {
  const tower = towerOf(place, index);
  const beam = { direction: bearing(light, tower), metres: distance(light, tower), share: light.alarm };
  return createProp(light.isChasing ? 'chasingLight' : 'watchingLight', light, LIGHT.radius, beam);
}

export const deserter = defineScript<State, DeserterWords>({
  state: StateSchema,
  rewards: { across: { salvage: 90, favour: 1 } },
  leashMetres: 300,
  fixtures: ({ place, outcome }) =>
    outcome ? [] : [{ ...wayPoint(place, 0), name: 'corvin', model: 'corvinInHiding', heading: 2.4 }],

  scenery: ({ place, outcome }) =>
    outcome
      ? groundOf(place, WATCHES.length)
      : [...groundOf(place, 0), lightProp(place, lightAt(wayPoint(place, 0.6)), 0)],

  begin({ place, say }) {
    say('sighted');
    const lights = [lightAt(wayPoint(place, 0.6))];
    return { leg: 0, crossed: 0, isBolting: false, lights, spotted: 0, hasLured: false, shots: 0 };
  },

  act({ say }) {
    say('plan');
    return undefined;
  },

  feature: (context) => ({
    beforeMove() {
      const { state, fixture } = context;
      const corvin = fixture('corvin');
      if (!corvin) return;
      driveToward(corvin, corvinOf(context), 300);
      corvin.heading = wayBearing(state.leg + state.crossed) + (state.isBolting ? Math.PI : -Math.PI) / 2;
    },
  }),

  run(context) {
    const { state, encounter, say } = context;
    state.lights.forEach((light, index) => stepLight(context, light, index));
    if (encounter.started) stepCorvin(context);
    if (state.leg >= WATCHES.length) return 'across';
    if (state.spotted < MOST_SPOTTED) return undefined;
    say('pinned');
    return 'failed';
  },

  show: withWiderView(SPAN_METRES, (context) => {
    const { state, place, encounter } = context;
    const lights = state.lights.map((light, index) => lightProp(place, light, index));
    return {
      props: [...groundOf(place, state.leg + state.crossed), ...lights],
      cue: encounter.started ? cueOf(context) : cueAt(wayPoint(place, 0), 100, { deed: 'hail', words: 'whisper' }),
    };
  }),
});
