// A hitch-hiker wants a lift to the bus, and four treats on the way.

import * as v from 'valibot';
import { point, real } from '@/engine/save/common-schemas';
import { pickDistinct, roll } from '@/engine/sim/dice';
import { TURN, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, offset } from '@/engine/sim/vector';
import { createProp, defineScript, type Cue, type ScriptContext, type ScriptTick } from '../discovery/script';
import { cueAt, fillWhile, isShipIn, isShipStillIn } from '../discovery/script-helpers';
import { greet, HostSchema, type ByHost } from './hosts';
import { roomNear } from './open-space';
import { isDashing } from './player-ship';

const WISH_NAMES = ['speed', 'view', 'spin', 'fireworks'] as const;
type Wish = (typeof WISH_NAMES)[number];

export interface HitchHikerWords {
  line: ByHost<'hello' | 'thanks' | Wish>;
  cue: 'pickUp' | 'dropOff' | Wish;
  option: never;
  outcome: 'delivered';
}

const StateSchema = v.object({
  host: HostSchema,
  /** The present wish comes first. */
  wishes: v.array(v.picklist(WISH_NAMES)),
  /** Where the hitch-hiker waits, then where each wish is met, and last the bus. */
  spot: v.object(point),
  /** The share of the wish that has been met. A spin's has the sign of its turn. */
  progress: real,
  lastHeading: real,
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, HitchHikerWords>;

const SPOT_METRES = 75;
const STOP_METRES = 115;
const LEG_METRES = 380;
const VIEW_SECONDS = 3.5;
const SPIN_TURNS = 3;

const isAtSpot = ({ campaign, state }: Tick): boolean => isShipIn(campaign, { ...state.spot, radius: SPOT_METRES });

/** Each does a tick of its wish, and returns whether it has been met. */
const STEP_WISH: Readonly<Record<Wish, (context: Tick) => boolean>> = {
  speed: (context) => isAtSpot(context) && isDashing(context),

  view({ state, campaign }) {
    const still = isShipStillIn(campaign, { ...state.spot, radius: SPOT_METRES });
    // In a current the ship has to keep moving to stay where it is.
    const { player } = campaign.flight;
    const holding =
      distance(player, state.spot) < SPOT_METRES && distance(player, { x: player.lastX, y: player.lastY }) < 1;
    state.progress = fillWhile(state.progress, still || holding, VIEW_SECONDS);
    return state.progress === 1;
  },

  spin({ state, campaign }) {
    state.progress += wrapAngle(campaign.flight.player.heading - state.lastHeading) / (TURN * SPIN_TURNS);
    return Math.abs(state.progress) >= 1;
  },

  /** The hitch-hiker supplies one charge, at the spot. */
  fireworks(context) {
    const { state, flight } = context;
    if (state.progress > 0 && flight.events.some((event) => event.type === 'wave' && event.kind === 'pulse'))
      return true;
    if (state.progress === 0 && isAtSpot(context)) state.progress = flight.state.kit.pulseCharge = 1;
    return false;
  },
};

/** Each leg crosses the place, so that the ride does not wander off. */
function nextLeg(context: Tick): void {
  const { state, campaign, place, say } = context;
  const { player, dice } = campaign.flight;
  const [wish] = state.wishes;
  const across = offset(place, bearing(player, place) + roll(dice, -0.8, 0.8), LEG_METRES);
  Object.assign(state, { spot: roomNear(campaign, across, STOP_METRES), progress: 0 });
  if (wish) say(`${wish}${state.host}`);
  else context.addCraft('waitingBus', state.spot);
}

function cueOf({ state, campaign, encounter }: ScriptContext<State>): Cue<HitchHikerWords> {
  const { player } = campaign.flight;
  const [words] = state.wishes;
  const share = Math.min(1, Math.abs(state.progress));
  if (!encounter.started) return cueAt(state.spot, SPOT_METRES, { deed: 'hail', words: 'pickUp' });
  if (!words) return cueAt(state.spot, STOP_METRES, { deed: 'fly', words: 'dropOff' });
  if (words === 'view') return cueAt(state.spot, SPOT_METRES, { deed: 'stop', words, share });
  if (words === 'speed') return cueAt(state.spot, SPOT_METRES, { deed: 'dash', words });
  if (words === 'fireworks') return cueAt(state.spot, SPOT_METRES, { deed: 'pulse', words });
  const lead = player.heading + ((state.progress < 0 ? -1 : 1) * TURN) / 4;
  return cueAt(offset(player, lead, 110), 28, { deed: 'fly', words, share });
}

export const hitchHiker = defineScript<State, HitchHikerWords>({
  state: StateSchema,
  rewards: { delivered: { salvage: 35, favour: 1 } },

  begin(context) {
    const { campaign, place } = context;
    const wishes = pickDistinct(campaign.flight.dice, WISH_NAMES, WISH_NAMES.length);
    const spot = roomNear(campaign, place, SPOT_METRES);
    return { host: greet(context), wishes, spot, progress: 0, lastHeading: 0 };
  },

  run(context) {
    const { state, campaign, encounter, effect, say } = context;
    const { player } = campaign.flight;
    const [wish] = state.wishes;
    const met = encounter.started && wish !== undefined && STEP_WISH[wish](context);
    state.lastHeading = player.heading;
    if (met) {
      effect(wish === 'view' ? 'snapshot' : 'delight', player);
      state.wishes = state.wishes.slice(1);
      nextLeg(context);
    }
    if (wish || distance(player, state.spot) > STOP_METRES) return undefined;
    effect('horns', state.spot);
    say(`thanks${state.host}`);
    return 'delivered';
  },

  show(context) {
    const { state, campaign, encounter } = context;
    const rider = encounter.started
      ? createProp('passenger', campaign.flight.player, 16, { direction: 1 })
      : createProp('hitchHiker', state.spot, 22);
    return { props: [rider], cue: cueOf(context) };
  },

  act(context) {
    context.effect('takenAboard', context.state.spot);
    nextLeg(context);
    return undefined;
  },
});
