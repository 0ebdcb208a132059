// A treasury walled up as a rock. The ship batters it open, with more ballast and a longer clean run-up for each blow.

import * as v from 'valibot';
import { amount, count, point } from '@/engine/save/common-schemas';
import { length, lerp, TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { gap, offset, toward, type Circle, type Point } from '@/engine/sim/vector';
import { hullOf } from '@/space/sim/flight-context';
import { speedOf } from '@/space/sim/motion';
import type { PlayerShip } from '@/space/sim/state';
import { createProp, defineScript, type Prop, type ScriptContext, type ScriptTick } from '../../discovery/script';
import { cueAt, isShipIn } from '../../discovery/script-helpers';
import { withWiderView } from '../wider-view';

const BLOW_LINES = ['firstWall', 'secondWall', 'thirdWall'] as const;

export interface CountingHouseWords {
  line: 'sighted' | 'how' | 'feeble' | (typeof BLOW_LINES)[number];
  cue: 'ram' | 'ballast' | 'backOff' | 'charge' | 'door';
  option: never;
  outcome: 'opened';
}

const StateSchema = v.object({
  walls: count,
  /** The present lane's ingots that are aboard. Those of the earlier lanes stay aboard too. */
  taken: v.array(count),
  /** How far the ship has come toward the house without being checked. */
  runMetres: amount,
  /** The ship's velocity before this tick's steering. */
  velocity: v.object(point),
  hasStruck: v.boolean(),
  feebleBlows: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Context = ScriptContext<State>;

const SPAN_METRES = 760;
/** The map leaves each of these lanes clear. Its ingots lie in the gaps beside it, so far along and so far to the left. */
// oxfmt-ignore
const LANES = [
  { direction: 1.32, runMetres: 220, ingots: [[160, -90], [320, 150], [400, -150]] },
  { direction: 5.44, runMetres: 420, ingots: [[160, -40], [350, 150], [460, -150], [640, 150]] },
  { direction: 4, runMetres: 620, ingots: [[170, -150], [310, 150], [500, -150], [660, 150], [860, -50]] },
] as const;
type Lane = (typeof LANES)[number];
const HOUSE_METRES = 62;
const INGOT = { reachMetres: 46, inertia: 0.11 };
/** A run counts while the ship closes at this share of its cruise, which it reaches within `startMetres`. */
const RUN = { cruiseShare: 0.3, startMetres: 60 };
/** `aim` is the share of the ship's speed that must be toward the house. */
const COMMITTED = { metres: 170, aim: 0.8 };
const REBOUND_SPEED = 110;

const lastSpeedOf = ({ velocity }: State): number => length(velocity.x, velocity.y);
const houseOf = ({ x, y }: Point): Circle => ({ x, y, radius: HOUSE_METRES });
const ramRestOf = (place: Point): Point => offset(place, LANES[0].direction, 130);
const laneEndOf = (lane: Lane): number => lane.runMetres + 220;

function ingotsLeft({ state, place }: Context): (Circle & { index: number })[] {
  const { direction = 0, ingots = [] } = LANES[state.walls] ?? {};
  return ingots
    .map(([along, left], index) => ({
      ...offset(offset(place, direction, along), direction + TURN / 4, left),
      radius: INGOT.reachMetres,
      index,
    }))
    .filter(({ index }) => !state.taken.includes(index));
}

const ballastOf = ({ walls, taken }: State): number =>
  LANES.slice(0, walls).reduce((sum, { ingots }) => sum + ingots.length, taken.length);

function closingSpeed(ship: PlayerShip, place: Point): number {
  const inward = toward(ship, place);
  return ship.vx * inward.x + ship.vy * inward.y;
}

/** The last stretch of a charge cannot be steered, or Evasive Thrusters would turn the ship from the wall. */
function isCommitted(context: Context): boolean {
  const { state, campaign, place } = context;
  const { player } = campaign.flight;
  const isNear = gap(player, houseOf(place)) < COMMITTED.metres && state.runMetres > RUN.startMetres;
  const isAimed =
    closingSpeed({ ...player, vx: state.velocity.x, vy: state.velocity.y }, place) > COMMITTED.aim * lastSpeedOf(state);
  return isNear && isAimed && ingotsLeft(context).length === 0;
}

function carryRam(context: Context): void {
  const { state, campaign, place } = context;
  const { player } = campaign.flight;
  const answer = 1 / (1 + INGOT.inertia * ballastOf(state));
  const { x, y } = isCommitted(context)
    ? toward(player, place, Math.max(lastSpeedOf(state), speedOf(player)))
    : { x: lerp(state.velocity.x, player.vx, answer), y: lerp(state.velocity.y, player.vy, answer) };
  Object.assign(player, { vx: x, vy: y });
  // The ram meets the wall just before the hull would, so that a blow is no crash.
  const closing = closingSpeed(player, place);
  if (closing <= 0 || gap(player, houseOf(place)) > closing * TICK_SECONDS + player.radius / 2) return;
  const rebound = toward(place, player, REBOUND_SPEED);
  Object.assign(player, { vx: rebound.x, vy: rebound.y });
  state.hasStruck = true;
}

function strike(context: ScriptTick<State, CountingHouseWords>, lane: Lane): void {
  const { state, campaign, place, effect, say } = context;
  const isEnough = state.runMetres >= lane.runMetres && ingotsLeft(context).length === 0;
  effect(isEnough ? 'wallFalls' : 'feebleBlow', isEnough ? place : campaign.flight.player);
  if (isEnough) state.taken = [];
  if (isEnough) say(BLOW_LINES[state.walls++] ?? 'thirdWall');
  else if (++state.feebleBlows === 1) say('feeble');
  Object.assign(state, { runMetres: 0, hasStruck: false });
}

const masonry = (place: Point, walls: number): Prop =>
  createProp('masonry', place, HOUSE_METRES, { share: walls / LANES.length });
const restingRam = (place: Point): Prop => createProp('restingRam', ramRestOf(place), 22, { direction: -TURN / 4 });

export const countingHouse = defineScript<State, CountingHouseWords>({
  state: StateSchema,
  rewards: { opened: { salvage: 210, goods: { jet: 4 }, fitting: 'prow' } },
  leashMetres: 900,
  fixtures: ({ place }) => [{ ...place, name: 'house', model: 'countingHouse', heading: TURN / 4 }],
  scenery: ({ place, outcome }) => (outcome ? [masonry(place, LANES.length)] : [masonry(place, 0), restingRam(place)]),

  begin({ say }) {
    say('sighted');
    return { walls: 0, taken: [], runMetres: 0, velocity: { x: 0, y: 0 }, hasStruck: false, feebleBlows: 0 };
  },

  act({ state, say }) {
    if (state.walls >= LANES.length) return 'opened';
    say('how');
    return undefined;
  },

  feature: (context) => ({
    beforeMove() {
      if (context.encounter.started && context.state.walls < LANES.length) carryRam(context);
    },
  }),

  run(context) {
    const { state, campaign, flight, place, encounter, effect } = context;
    const { player } = campaign.flight;
    const lane = LANES[state.walls];
    state.velocity = { x: player.vx, y: player.vy };
    if (!encounter.started || !lane) return undefined;
    if (state.hasStruck) strike(context, lane);
    const closing = closingSpeed(player, place);
    const isRunning = closing > hullOf(flight.rules, player).cruise * RUN.cruiseShare;
    state.runMetres = isRunning ? state.runMetres + closing * TICK_SECONDS : 0;
    const ingot = ingotsLeft(context).find((one) => isShipIn(campaign, one));
    if (!ingot) return undefined;
    state.taken.push(ingot.index);
    effect('ballastAboard', ingot);
    return undefined;
  },

  show: withWiderView(SPAN_METRES, (context) => {
    const { state, campaign, place, encounter } = context;
    const [lane, props] = [LANES[state.walls], [masonry(place, state.walls)]];
    if (!lane) return { props, cue: cueAt(place, 150, { deed: 'board', words: 'door' }) };
    if (!encounter.started)
      return { props: [...props, restingRam(place)], cue: cueAt(ramRestOf(place), 75, { deed: 'take', words: 'ram' }) };
    const { player } = campaign.flight;
    const ingots = ingotsLeft(context);
    const share = ingots.length > 0 ? 0 : Math.min(1, state.runMetres / lane.runMetres);
    const runway = { direction: lane.direction, metres: laneEndOf(lane), share: Number(ingots.length === 0) };
    props.push(
      createProp('runway', place, HOUSE_METRES, runway),
      createProp('fittedRam', player, player.radius, { share, metres: ballastOf(state) }),
      ...ingots.map((ingot) => createProp('ingot', ingot, 15)),
    );
    const [ingot] = ingots;
    if (ingot) return { props, cue: cueAt(ingot, 30, { deed: 'fly', words: 'ballast', count: ingots.length }) };
    const start = closingSpeed(player, place) > 0 ? 0 : RUN.startMetres;
    const room = gap(player, houseOf(place)) - player.radius / 2 + state.runMetres - start;
    return {
      props,
      cue:
        room >= lane.runMetres
          ? cueAt(place, HOUSE_METRES + 14, { deed: 'dash', words: 'charge', share })
          : cueAt(offset(place, lane.direction, laneEndOf(lane)), 40, { deed: 'fly', words: 'backOff' }),
    };
  }),
});
