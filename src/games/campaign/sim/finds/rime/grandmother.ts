// An outlaw who plays statues. Those whom she has frozen are freed while her back is turned, and on ice it is hard to keep still.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { roll } from '@/engine/sim/dice';
import { lerp, TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Circle, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { speedOf } from '@/space/sim/motion';
import {
  createProp,
  defineScript,
  type Cue,
  type Prop,
  type ScriptContext,
  type ScriptTick,
} from '../../discovery/script';
import { cueAt, isShipIn, liveRaider, shootCue, spawnRaider } from '../../discovery/script-helpers';
import { removeCraft } from '../../npc-crafts';

export interface GrandmotherWords {
  line: 'sighted' | 'rules' | 'caught' | 'twice' | 'frozen' | 'freed' | 'feint' | 'last' | 'tagged';
  cue: 'play' | 'free' | 'freeze' | 'tag' | 'shoot';
  option: never;
  outcome: 'beaten';
}

const StateSchema = v.object({
  phase: v.picklist(['waiting', 'humming', 'turning', 'looking', 'fighting']),
  phaseTicks: count,
  lastsTicks: count,
  turns: count,
  freed: count,
  /** How often she has seen the ship move. */
  chills: count,
  raiderId: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, GrandmotherWords>;

const STATUES = { count: 9, metres: 185, radius: 44 };
const STILL_SPEED = 45;
const TAG_METRES = 115;
const RINK_METRES = 240;
const SPAN_METRES = 740;
const CHILL = { most: 3, damage: 24, slowedTicks: seconds(1.5) };
/** From the first statue to the last, in seconds. */
const HUM_SECONDS = { first: 2.2, last: 1.2, spread: 0.7 };
const TURN_SECONDS = { first: 1.1, last: 0.8 };
const LOOK_SECONDS = 1.6;
/** Once so many are free, every third turn is a feint, with a real one hard behind it. */
const FEINTS = { fromFreed: 4, every: 3, humSeconds: 0.9 };

/** Each is across the rink from the one before. */
const statueAt = (rink: Point, index: number): Circle => ({
  ...offset(rink, TURN / 4 + (TURN * 4 * index) / STATUES.count, STATUES.metres),
  radius: STATUES.radius,
});

function statuesFrom(rink: Point, freed: number): Prop[] {
  return Array.from({ length: STATUES.count }, (_, index) =>
    createProp(index < freed ? 'puddle' : 'statue', statueAt(rink, index), 30, { direction: index * 2.1 }),
  );
}

function enter(state: State, phase: State['phase'], lastsSeconds = 0): void {
  Object.assign(state, { phase, phaseTicks: 0, lastsTicks: seconds(lastsSeconds) });
}

const paced = ({ freed }: State, { first, last }: { first: number; last: number }): number =>
  lerp(first, last, freed / STATUES.count);

function hum({ state, campaign, effect, place }: Tick): void {
  effect('hum', place);
  enter(state, 'humming', paced(state, HUM_SECONDS) + roll(campaign.flight.dice, 0, HUM_SECONDS.spread));
}

function nextPhase(context: Tick): void {
  const { state, leeway, effect, say, place } = context;
  if (state.phase === 'looking') return hum(context);
  if (state.phase === 'humming') {
    effect('creak', place);
    return enter(state, 'turning', paced(state, TURN_SECONDS) * leeway);
  }
  if (state.freed >= FEINTS.fromFreed && ++state.turns % FEINTS.every === 1) {
    if (state.turns === 1) say('feint');
    return enter(state, 'humming', FEINTS.humSeconds);
  }
  effect('glare', place);
  enter(state, 'looking', LOOK_SECONDS);
}

/** As with her gun, it is the third chill that freezes. */
function catchShip(context: Tick): 'failed' | undefined {
  const { state, flight, effect, say } = context;
  const { player } = flight.state;
  applyDamage(flight, player, { damage: CHILL.damage, cause: 'shot' });
  Object.assign(player, { vx: 0, vy: 0, slowedTicks: CHILL.slowedTicks });
  effect('chilled', player);
  state.freed = Math.max(0, state.freed - 1);
  if (++state.chills >= CHILL.most) {
    say('frozen');
    return 'failed';
  }
  say(state.chills === 1 ? 'caught' : 'twice');
  hum(context);
  return undefined;
}

function touch(context: Tick): void {
  const { state, campaign, place, fixture, effect, say } = context;
  if (state.freed < STATUES.count) {
    const statue = statueAt(place, state.freed);
    if (!isShipIn(campaign, statue)) return;
    effect('statueFreed', statue);
    if (++state.freed === 1) say('freed');
    if (state.freed === STATUES.count) say('last');
  } else if (distance(campaign.flight.player, place) < TAG_METRES) {
    removeCraft(campaign.flight, fixture('chair')?.id ?? 0);
    state.raiderId = spawnRaider(context, 'grandmother', place, context.leeway).id;
    say('tagged');
    enter(state, 'fighting');
  }
}

/** From 0 with her back to the ship, to 1 facing it. */
function facingShare({ phase, phaseTicks, lastsTicks }: State): number {
  return phase === 'turning' ? phaseTicks / lastsTicks : Number(phase === 'looking');
}

function cueOf({ state, campaign, place }: ScriptContext<State>): Cue<GrandmotherWords> {
  const { phase, freed } = state;
  if (phase === 'waiting') return cueAt(place, TAG_METRES + 25, { deed: 'hail', words: 'play' });
  if (phase !== 'humming')
    return cueAt(campaign.flight.player, 58, { deed: 'stop', words: 'freeze', share: facingShare(state) });
  if (freed >= STATUES.count) return cueAt(place, TAG_METRES, { deed: 'fly', words: 'tag' });
  return cueAt(statueAt(place, freed), STATUES.radius, { deed: 'fly', words: 'free', count: STATUES.count - freed });
}

export const grandmother = defineScript<State, GrandmotherWords>({
  state: StateSchema,
  rewards: { beaten: { salvage: 150, gun: 'icicle', favour: 2 } },
  leashMetres: 500,
  fixtures: ({ place, outcome }) => (outcome ? [] : [{ ...place, name: 'chair', model: 'grandmotherSeated' }]),
  scenery: ({ place, outcome }) => [
    createProp('doily', place, RINK_METRES),
    ...statuesFrom(place, outcome ? STATUES.count : 0),
  ],

  begin({ say }) {
    say('sighted');
    return { phase: 'waiting', phaseTicks: 0, lastsTicks: 0, turns: 0, freed: 0, chills: 0, raiderId: 0 };
  },

  act({ state, say }) {
    say('rules');
    enter(state, 'humming', 2 * HUM_SECONDS.first);
    return undefined;
  },

  run(context) {
    const { state, campaign, place, fixture } = context;
    const { player } = campaign.flight;
    if (state.phase === 'fighting') return liveRaider(campaign, state.raiderId) ? undefined : 'beaten';
    const chair = fixture('chair');
    if (chair) chair.heading = bearing(player, place) + (facingShare(state) * TURN) / 2;
    if (state.phase === 'waiting') return undefined;
    if (state.phase === 'looking' && speedOf(player) > STILL_SPEED) return catchShip(context);
    if (++state.phaseTicks >= state.lastsTicks) nextPhase(context);
    if (state.phase !== 'looking') touch(context);
    return undefined;
  },

  show(context) {
    const { state, place, campaign, fixture } = context;
    const share = facingShare(state);
    const props = [createProp('doily', place, RINK_METRES, { share }), ...statuesFrom(place, state.freed)];
    const raider = liveRaider(campaign, state.raiderId);
    if (state.phase === 'fighting') return { props, cue: raider && shootCue(raider, 'shoot') };
    props.push(
      createProp('gaze', place, 36, { direction: fixture('chair')?.heading ?? 0, metres: 520, share }),
      createProp('chills', campaign.flight.player, 44, { share: state.chills / CHILL.most }),
    );
    return { props, spanMetres: SPAN_METRES, cue: cueOf(context) };
  },
});
