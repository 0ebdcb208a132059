// A bout of shoving in a ring, for a stake. The champion charges along a line shown first, and is then out of breath.

import * as v from 'valibot';
import { count, point, real } from '@/engine/save/common-schemas';
import { roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, inFrameOf, offset, ORIGIN, toward, type Point } from '@/engine/sim/vector';
import { craftHull } from '@/space/sim/flight-context';
import { steer } from '@/space/sim/helm';
import { speedOf } from '@/space/sim/motion';
import type { Craft } from '@/space/sim/state';
import { grantReward } from '../discovery/rewards';
import { createProp, defineScript, type Cue, type ScriptContext, type ScriptTick } from '../discovery/script';
import { cueAt } from '../discovery/script-helpers';
import { payFactorOf } from '../flight-rules';
import { findCraft, flyCraft } from '../npc-crafts';
import { greet, HostSchema, type ByHost } from './hosts';
import { moveTo, roomNear } from './open-space';

const STAKE_NAMES = ['small', 'large'] as const;
type Stake = (typeof STAKE_NAMES)[number];

export interface WagerWords {
  line: ByHost<'hello' | 'won' | 'lost'> | 'rules' | 'drawn';
  cue: ByHost<'challenge'> | 'toCorner' | 'dodge' | 'shove';
  option: Stake;
  outcome: Stake | 'lost' | 'drawn';
}

const StateSchema = v.object({
  host: HostSchema,
  rivalId: count,
  stake: v.picklist(STAKE_NAMES),
  phase: v.picklist(['waiting', 'parting', 'circling', 'aiming', 'charging', 'winded']),
  phaseTicks: count,
  boutTicks: count,
  aim: real,
  /** The velocities that shoves have given, over and above the ships' own. */
  pilotSlide: v.object(point),
  rivalSlide: v.object(point),
  wins: count,
  losses: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, WagerWords>;

/** The stake is as in Anchorage. For the larger one the champion tries harder. */
const STAKES = {
  small: { price: 20, aimSeconds: 1.2, windedSeconds: 2.4 },
  large: { price: 50, aimSeconds: 0.85, windedSeconds: 1.7 },
} as const;
const RING_METRES = 195;
export const FALLS_TO_WIN = 3;
const BOUT_TICKS = seconds(80);
const BUMPER_METRES = 20;
const CHARGE = { speed: 340, ticks: seconds(0.9), rimMetres: 45 };
/** A slide goes about a quarter of its first speed, in metres. */
const SHOVE = { charge: 620, winded: 560, braced: 130, recoil: 110, leastSpeed: 40, fade: 0.93 };

function enter(state: State, phase: State['phase']): void {
  Object.assign(state, { phase, phaseTicks: 0 });
}

const isSliding = (slide: Point): boolean => distance(slide, ORIGIN) > 60;

/** A winded champion reels toward the rim, so that a shove from the side is as good as one from behind. */
function slideOfRival({ state, campaign, place }: Tick, rival: Craft): Point {
  const { player } = campaign.flight;
  if (state.phase !== 'winded') return toward(player, rival, state.phase === 'charging' ? 0 : SHOVE.braced);
  const shoved = offset(offset(rival, bearing(player, rival), 1), bearing(place, rival), 1.5);
  return toward(rival, shoved, SHOVE.winded);
}

function bump(context: Tick, rival: Craft): void {
  const { state, campaign, effect } = context;
  const { player } = campaign.flight;
  const charged = state.phase === 'charging';
  if (gap(player, rival) > BUMPER_METRES || isSliding(state.pilotSlide) || isSliding(state.rivalSlide)) return;
  if (!charged && speedOf(player) < SHOVE.leastSpeed) return;
  state.pilotSlide = toward(rival, player, charged ? SHOVE.charge : SHOVE.recoil);
  state.rivalSlide = slideOfRival(context, rival);
  for (const ship of [player, rival]) Object.assign(ship, { vx: 0, vy: 0 });
  effect('bumped', offset(rival, bearing(rival, player), rival.radius));
  if (charged || state.phase === 'winded') enter(state, 'circling');
}

function flyRival(context: Tick, rival: Craft): void {
  const { state, campaign, place, flight, effect } = context;
  const { player, dice } = campaign.flight;
  const hull = craftHull(flight.rules, rival.model);
  const { aimSeconds, windedSeconds } = STAKES[state.stake];
  if (state.phase === 'circling') {
    flyCraft(context, rival, place, { meeting: player, throttle: 0.2 });
    if (state.phaseTicks < seconds(1.3)) return;
    state.aim = bearing(rival, player) + roll(dice, -0.08, 0.08);
    effect('revving', rival);
    return enter(state, 'aiming');
  }
  const charging = state.phase === 'charging';
  steer(rival, hull, { ...offset(ORIGIN, state.aim, CHARGE.speed / hull.cruise), turbo: false, brake: !charging });
  const atRim = distance(offset(rival, state.aim, CHARGE.rimMetres), place) > RING_METRES - rival.radius;
  if (state.phase === 'aiming' && state.phaseTicks >= seconds(aimSeconds)) enter(state, 'charging');
  else if (state.phase === 'winded' && state.phaseTicks >= seconds(windedSeconds)) enter(state, 'circling');
  else if (charging && (atRim || state.phaseTicks >= CHARGE.ticks)) {
    Object.assign(rival, { vx: 0, vy: 0 });
    enter(state, 'winded');
  }
}

function judgeFall({ state, campaign, place, effect, say }: Tick, rival: Craft): WagerWords['outcome'] | undefined {
  const fallen = [rival, campaign.flight.player].find((ship) => distance(ship, place) > RING_METRES);
  if (!fallen) return undefined;
  state[fallen === rival ? 'wins' : 'losses']++;
  effect(fallen === rival ? 'fallWon' : 'fallLost', fallen);
  enter(state, 'parting');
  if (Math.max(state.wins, state.losses) < FALLS_TO_WIN) return undefined;
  say(`${fallen === rival ? 'won' : 'lost'}${state.host}`);
  return fallen === rival ? state.stake : 'lost';
}

function cueOf({ state, campaign, place }: ScriptContext<State>, rival: Craft): Cue<WagerWords> {
  const { player } = campaign.flight;
  if (state.phase === 'waiting') {
    const options = STAKE_NAMES.map((id) => ({
      id,
      price: Math.round(STAKES[id].price * payFactorOf(campaign.world)),
    }));
    return cueAt(place, 130, { deed: 'hail', words: `challenge${state.host}`, options });
  }
  if (state.phase === 'winded') return cueAt(rival, rival.radius + BUMPER_METRES, { deed: 'fly', words: 'shove' });
  if (state.phase === 'parting' || state.phase === 'circling')
    return cueAt(offset(place, bearing(rival, player), 95), 36, { deed: 'stop', words: 'toCorner' });
  const line = { x: rival.x, y: rival.y, direction: state.aim };
  const side = inFrameOf(line, player).across < 0 ? -1 : 1;
  const abreast = offset(place, state.aim, 40);
  return cueAt(offset(abreast, state.aim + (side * TURN) / 4, 120), 36, { deed: 'fly', words: 'dodge' });
}

export const wager = defineScript<State, WagerWords>({
  state: StateSchema,
  rewards: {
    small: { salvage: 2 * STAKES.small.price },
    large: { salvage: 2 * STAKES.large.price },
    lost: {},
    drawn: {},
  },
  canHappen: ({ flight, world }) => flight.kit.salvage >= STAKES.large.price * payFactorOf(world),

  begin(context) {
    const { campaign, place } = context;
    moveTo(place, roomNear(campaign, place, RING_METRES));
    const rivalId = context.addCraft('bumperShip', place).id;
    const counts = { phaseTicks: 0, boutTicks: 0, aim: 0, wins: 0, losses: 0 };
    const slides = { pilotSlide: { ...ORIGIN }, rivalSlide: { ...ORIGIN } };
    return { host: greet(context), rivalId, stake: 'small', phase: 'waiting', ...counts, ...slides };
  },

  feature: ({ state }) => ({
    afterMove({ state: flight }) {
      const sliders = [
        [flight.player, state.pilotSlide],
        [findCraft(flight, state.rivalId), state.rivalSlide],
      ] as const;
      for (const [ship, slide] of sliders) {
        if (ship) moveTo(ship, { x: ship.x + slide.x * TICK_SECONDS, y: ship.y + slide.y * TICK_SECONDS });
        moveTo(slide, isSliding(slide) ? { x: slide.x * SHOVE.fade, y: slide.y * SHOVE.fade } : ORIGIN);
      }
    },
  }),

  run(context) {
    const { state, campaign, place, say } = context;
    const { player } = campaign.flight;
    const rival = findCraft(campaign.flight, state.rivalId);
    state.phaseTicks++;
    if (!rival || (state.phase !== 'waiting' && ++state.boutTicks > BOUT_TICKS)) {
      if (state.phase === 'waiting') return 'failed';
      grantReward(context, { salvage: STAKES[state.stake].price }, place);
      say('drawn');
      return 'drawn';
    }
    if (state.phase === 'waiting' || state.phase === 'parting') {
      const ready =
        flyCraft(context, rival, place, { throttle: 0.4 }) < 90 && distance(player, place) < RING_METRES * 0.75;
      if (state.phase === 'parting' && ready && state.phaseTicks > seconds(1.5)) enter(state, 'circling');
      return undefined;
    }
    flyRival(context, rival);
    bump(context, rival);
    return judgeFall(context, rival);
  },

  show(context) {
    const { state, campaign, place } = context;
    const rival = findCraft(campaign.flight, state.rivalId);
    if (!rival) return {};
    const props = [createProp('boutRing', place, RING_METRES, { share: state.wins, direction: state.losses })];
    if (state.phase === 'aiming') {
      const share = state.phaseTicks / seconds(STAKES[state.stake].aimSeconds);
      props.push(
        createProp('chargeLane', rival, rival.radius + BUMPER_METRES, { direction: state.aim, metres: 260, share }),
      );
    }
    if (state.phase === 'winded') props.push(createProp('dizzyStars', rival, rival.radius));
    return { props, cue: cueOf(context, rival) };
  },

  act({ state, say }, stake) {
    if (!stake) return undefined;
    state.stake = stake;
    say('rules');
    enter(state, 'parting');
    return undefined;
  },
});
