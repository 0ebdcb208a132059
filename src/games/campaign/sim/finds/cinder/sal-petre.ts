// An outlaw who plays pass the parcel with a lit bomb. It changes hands when the two ships come close, and only it can hurt her.

import * as v from 'valibot';
import { count, point } from '@/engine/save/common-schemas';
import { lerp, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, offset, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { hullOf } from '@/space/sim/flight-context';
import { speedOf } from '@/space/sim/motion';
import { FLEEING, type Raider } from '@/space/sim/state';
import { createProp, defineScript, type Cue, type ScriptContext, type ScriptTick } from '../../discovery/script';
import { cueAt, liveRaider, spawnRaider } from '../../discovery/script-helpers';

export interface SalWords {
  line: 'sighted' | 'rules' | 'passed' | 'outside' | 'burnt' | 'out' | 'trail' | 'blind';
  cue: 'join' | 'pass' | 'keepAway' | 'passBlind' | 'keepAwayBlind';
  option: never;
  outcome: 'beaten';
}

const StateSchema = v.object({
  holder: v.picklist(['nobody', 'ship', 'sal']),
  /** Since the bomb changed hands or went off. */
  heldTicks: count,
  fuseTicks: count,
  passes: count,
  wins: count,
  losses: count,
  salId: count,
  fires: v.array(v.object({ ...point, ticks: count })),
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, SalWords>;

const ROUNDS = 3;
const RING = { metres: 290, runMetres: 195, leadRadians: 0.9, spanMetres: 780 };
const FUSE_TICKS = seconds(14);
const BETWEEN_ROUNDS_TICKS = seconds(2.5);
/** The bomb cannot be passed straight back, and she stands juggling it for as long. */
const TOSS = { flightTicks: seconds(0.3), holdTicks: seconds(1.7) };
/** The widest gap that each can throw it across. The player's arm is longer, so a pass need not end in a collision. */
const THROW_METRES = { ship: 85, sal: 36 };
/** Her speed as a share of the player's cruise, so that any ship can play. */
const PACE = { fleeing: 0.66, chasing: 0.54, perWin: 0.06, juggling: 0.1 };
const BLAST_DAMAGE = 60;
const FIRE = { fromWins: 1, radius: 24, everyTicks: seconds(0.35), ticks: seconds(3.5), damage: 10 };

/** The next place on the run round the ring, for one who is being chased. */
function awayRound(ring: Point, runner: Point, chaser: Point): Point {
  const way = wrapAngle(bearing(ring, runner) - bearing(ring, chaser)) < 0 ? -1 : 1;
  return offset(ring, bearing(ring, runner) + way * RING.leadRadians, RING.runMetres);
}

function handTo({ state, effect }: Tick, holder: 'ship' | 'sal', at: Point): void {
  Object.assign(state, { holder, heldTicks: 0 });
  effect('toss', at);
}

function explode({ state, flight, effect, say }: Tick, sal: Raider): 'failed' | undefined {
  const { player } = flight.state;
  const onSal = state.holder === 'sal';
  effect('bombBursts', onSal ? sal : player);
  Object.assign(state, { holder: 'nobody', heldTicks: 0 });
  if (onSal) {
    applyDamage(flight, sal, { damage: (sal.maxHull / ROUNDS + 1) / (1 - sal.guard), cause: 'blast' });
    if (++state.wins < ROUNDS) say(state.wins === FIRE.fromWins ? 'trail' : 'blind');
    return undefined;
  }
  applyDamage(flight, player, { damage: BLAST_DAMAGE, cause: 'blast' });
  if (++state.losses === 1) say('burnt');
  if (state.losses < ROUNDS) return undefined;
  say('out');
  return 'failed';
}

function stepBomb(context: Tick, sal: Raider): 'failed' | undefined {
  const { state, campaign, place, effect, say } = context;
  const { player } = campaign.flight;
  const inRing = distance(player, place) < RING.metres;
  state.heldTicks++;
  if (state.holder === 'nobody') {
    state.fuseTicks = FUSE_TICKS;
    if (state.heldTicks >= BETWEEN_ROUNDS_TICKS && inRing) handTo(context, 'ship', sal);
    return undefined;
  }
  if (--state.fuseTicks === 0) return explode(context, sal);
  if (state.fuseTicks % seconds(state.fuseTicks < seconds(3) ? 0.25 : 1) === 0) effect('tick', player);
  if (state.heldTicks < TOSS.holdTicks) return undefined;
  const close = gap(player, sal) < THROW_METRES[state.holder];
  if (state.holder === 'ship' && close) {
    if (state.passes++ === 0) say('passed');
    handTo(context, 'sal', player);
  } else if (state.holder === 'sal' && (close || !inRing)) {
    if (!inRing) say('outside');
    handTo(context, 'ship', sal);
  }
  return undefined;
}

/** Once she has been singed she leaves a trail of fire, as her gun does. */
function stepFires({ state, flight, encounter }: Tick, sal: Raider): void {
  const { player } = flight.state;
  state.fires = state.fires.filter((fire) => ++fire.ticks < FIRE.ticks);
  if (state.wins >= FIRE.fromWins && state.holder !== 'nobody' && encounter.ticks % FIRE.everyTicks === 0)
    state.fires.push({ ...offset(sal, sal.heading, -sal.radius), ticks: 0 });
  const touched = state.fires.find((fire) => distance(fire, player) < FIRE.radius + player.radius / 2);
  if (!touched) return;
  state.fires = state.fires.filter((fire) => fire !== touched);
  applyDamage(flight, player, { damage: FIRE.damage, cause: 'blast' });
}

function paceOf({ state, leeway }: ScriptContext<State>): number {
  if (state.holder === 'nobody' || (state.holder === 'sal' && state.heldTicks < TOSS.holdTicks)) return PACE.juggling;
  return ((state.holder === 'sal' ? PACE.chasing : PACE.fleeing) + PACE.perWin * state.wins) / leeway;
}

/** In the last round the fuse is hidden. */
const isBlind = ({ wins }: State): boolean => wins === ROUNDS - 1;

function cueOf({ state, place, campaign }: ScriptContext<State>, sal: Raider): Cue<SalWords> | undefined {
  const { player } = campaign.flight;
  if (state.holder === 'nobody')
    return distance(player, place) < RING.metres ? undefined : cueAt(place, 60, { deed: 'fly', words: 'join' });
  const fuse = {
    count: Math.ceil(state.fuseTicks * TICK_SECONDS),
    share: isBlind(state) ? 1 : state.fuseTicks / FUSE_TICKS,
  };
  if (state.holder === 'ship')
    return cueAt(sal, sal.radius + THROW_METRES.ship, {
      ...fuse,
      deed: 'fly',
      words: isBlind(state) ? 'passBlind' : 'pass',
    });
  const words = isBlind(state) ? 'keepAwayBlind' : 'keepAway';
  return cueAt(awayRound(place, player, sal), 24, { ...fuse, deed: 'fly', words });
}

export const salPetre = defineScript<State, SalWords>({
  state: StateSchema,
  rewards: { beaten: { salvage: 160, gun: 'torch', favour: 2 } },
  leashMetres: 350,
  scenery: ({ place, outcome }) => [
    createProp('partyRing', place, RING.metres, { share: Number(outcome === null) }),
    outcome ? createProp('scorchMark', place, 110) : createProp('parcel', place, 26),
  ],

  begin({ say }) {
    say('sighted');
    return { holder: 'nobody', heldTicks: 0, fuseTicks: 0, passes: 0, wins: 0, losses: 0, salId: 0, fires: [] };
  },

  act(context) {
    const { state, campaign, place, say } = context;
    const across = offset(place, bearing(campaign.flight.player, place), RING.runMetres / 2);
    state.salId = spawnRaider(context, 'salPetre', across).id;
    say('rules');
    return undefined;
  },

  feature: (context) => ({
    beforeMove({ state: { player }, rules }) {
      const sal = liveRaider(context.campaign, context.state.salId);
      if (!sal) return;
      const top = hullOf(rules, player).cruise * paceOf(context);
      const kept = top / Math.max(top, speedOf(sal));
      sal.vx *= kept;
      sal.vy *= kept;
    },
  }),

  run(context) {
    const { state, campaign, place } = context;
    if (state.salId === 0) return undefined;
    const sal = liveRaider(campaign, state.salId);
    if (!sal) return 'beaten';
    const { player } = campaign.flight;
    const chasing = state.holder === 'sal';
    Object.assign(sal, { preyId: chasing ? player.id : FLEEING, post: awayRound(place, sal, player) });
    stepFires(context, sal);
    return stepBomb(context, sal);
  },

  show(context) {
    const { state, place, campaign } = context;
    const props = [createProp('partyRing', place, RING.metres, { share: 1 })];
    if (state.salId === 0)
      return {
        props: [...props, createProp('parcel', place, 26)],
        cue: cueAt(place, 110, { deed: 'take', words: 'join' }),
      };
    const sal = liveRaider(campaign, state.salId);
    if (!sal) return { props };
    for (const fire of state.fires)
      props.push(createProp('fireTrail', fire, FIRE.radius, { share: 1 - fire.ticks / FIRE.ticks }));
    if (state.holder !== 'nobody') {
      const [from, to] = state.holder === 'sal' ? [campaign.flight.player, sal] : [sal, campaign.flight.player];
      const flown = Math.min(1, state.heldTicks / TOSS.flightTicks);
      const at = { x: lerp(from.x, to.x, flown), y: lerp(from.y, to.y, flown) };
      props.push(createProp('bomb', at, 19, { share: isBlind(state) ? 0.1 : state.fuseTicks / FUSE_TICKS }));
    }
    return { props, spanMetres: RING.spanMetres, cue: cueOf(context, sal) };
  },
});
