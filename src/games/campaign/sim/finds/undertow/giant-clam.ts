// A clam that shuts at the sound of an engine, and opens only to a ship that the current brings. It tastes three times.

import * as v from 'valibot';
import { amount, count } from '@/engine/save/common-schemas';
import { TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, offset, toward, type Point } from '@/engine/sim/vector';
import { currentVelocityAt } from '@/space/sim/currents';
import type { Whirlpool } from '@/space/sim/hazards';
import { speedOf } from '@/space/sim/motion';
import type { Craft, Ship } from '@/space/sim/state';
import { createProp, defineScript } from '../../discovery/script';
import type { Cue, Prop, ScriptContext, ScriptTick } from '../../discovery/script';
import { cueAt, fillWhile } from '../../discovery/script-helpers';
import { gyreOf } from './gyre';

export interface GiantClamWords {
  line: 'sighted' | 'heard' | 'rang' | 'firstTaste' | 'secondTaste' | 'gapes';
  cue: 'upstream' | 'thisLane' | 'handsOff' | 'pearl';
  option: never;
  outcome: 'opened';
}

const StateSchema = v.object({
  tastes: count,
  berthTicks: count,
  /** It stays shut until the ship is out of its hearing. */
  wary: v.boolean(),
  open: amount,
  hasHeard: v.boolean(),
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, GiantClamWords>;

/** `lane` is from the gyre's centre. Bells hang upstream, `gate` metres either side of the lane. */
const BERTHS = [
  { direction: 3.65, lane: 643, hearing: 200, gate: 0 },
  { direction: 4, lane: 555, hearing: 260, gate: 78 },
  { direction: 3.32, lane: 745, hearing: 320, gate: 60 },
] as const;
type Berth = (typeof BERTHS)[number];
const CLAM_METRES = 50;
/** A ship that is coasting goes unheard, and so does the briefest dab of its engine. */
const QUIET = { thrust: 0.1, speed: 30 };
const LIP_METRES = 14;
const BELL = { radius: 30, upstreamMetres: 175, apartMetres: 52 };
const SWIM_SPEED = 170;
const LAUNCH_METRES = 150;
const HINT_TICKS = seconds(16);
const VIEW_METRES = 620;

const isQuiet = (ship: Ship): boolean => ship.thrust < QUIET.thrust || speedOf(ship) < QUIET.speed;
const berthOf = (tastes: number): Berth => BERTHS[tastes] ?? BERTHS[2];

function upstreamOf(gyre: Whirlpool, berth: Berth, metres: number, lane: number = berth.lane): Point {
  return offset(gyre, berth.direction - metres / berth.lane, lane);
}

function bellsOf(gyre: Whirlpool, berth: Berth): Point[] {
  if (berth.gate === 0) return [];
  return [-1, 1].flatMap((side) =>
    [0, 1].map((bell) =>
      upstreamOf(gyre, berth, BELL.upstreamMetres, berth.lane + side * (berth.gate + bell * BELL.apartMetres)),
    ),
  );
}

/** Returns whether it is still on its way. */
function swim(clam: Craft, berth: Point): boolean {
  const metres = distance(clam, berth);
  const { x: vx, y: vy } = toward(clam, berth, Math.min(SWIM_SPEED, metres * 3));
  Object.assign(clam, metres > 2 ? { vx, vy } : { vx: 0, vy: 0 });
  return metres > 20;
}

function listen(context: Tick, clam: Craft, berth: Berth): void {
  const { state, campaign, encounter, effect, say } = context;
  const { player } = campaign.flight;
  const near = distance(player, clam) < berth.hearing;
  const bell = bellsOf(gyreOf(context), berth).find((one) => distance(one, player) < BELL.radius);
  state.wary &&= near;
  if (state.wary || !near || (!bell && isQuiet(player))) return;
  state.wary = true;
  effect('clamShuts', clam);
  if (bell) effect('reefBell', bell);
  if (!state.hasHeard) say(bell && encounter.started ? 'rang' : 'heard');
  state.hasHeard = true;
}

/** Whether the current, left to itself, would carry the ship to the clam. */
function isOnCourse(context: ScriptContext<State>, berth: Berth): boolean {
  const [{ player }, gyre] = [context.campaign.flight, gyreOf(context)];
  const metres = wrapAngle(berth.direction - bearing(gyre, player)) * berth.lane;
  const room = berth.gate === 0 ? CLAM_METRES : Math.min(CLAM_METRES, berth.gate - BELL.radius);
  const inLane = Math.abs(distance(gyre, player) - berth.lane) < room;
  const leastMetres = isQuiet(player) ? 0 : berth.hearing + LAUNCH_METRES / 2;
  return inLane && !context.state.wary && metres > leastMetres && metres < berth.hearing + 2 * LAUNCH_METRES;
}

function driftCue(context: ScriptContext<State>, berth: Berth): Cue<GiantClamWords> {
  const { state, campaign } = context;
  const [{ player }, gyre] = [campaign.flight, gyreOf(context)];
  const share = state.tastes / BERTHS.length;
  if (isOnCourse(context, berth)) return cueAt(player, player.radius + 22, { deed: 'stop', words: 'handsOff', share });
  const metres = berth.hearing + LAUNCH_METRES;
  return state.tastes === 0 || state.berthTicks > HINT_TICKS
    ? cueAt(upstreamOf(gyre, berth, metres), 28, { deed: 'stop', words: 'thisLane', share })
    : cueAt(upstreamOf(gyre, berth, metres, gyre.radius), 130, { deed: 'fly', words: 'upstream', share });
}

/** Its mouth faces upstream. */
const shellAt = (gyre: Whirlpool, at: Point, share: number): Prop =>
  createProp('clamShell', at, CLAM_METRES, { share, direction: bearing(gyre, at) - TURN / 4 });

export const giantClam = defineScript<State, GiantClamWords>({
  state: StateSchema,
  rewards: { opened: { salvage: 90, goods: { tidesalt: 8 }, fitting: 'drive' } },
  leashMetres: 600,

  fixtures(context) {
    const berth = berthOf(context.outcome ? BERTHS.length : 0);
    return [{ ...upstreamOf(gyreOf(context), berth, 0), name: 'clam', model: 'giantClam' }];
  },

  scenery(context) {
    const gyre = gyreOf(context);
    const at = upstreamOf(gyre, berthOf(context.outcome ? BERTHS.length : 0), 0);
    return [shellAt(gyre, at, context.outcome ? 1.4 : 0.6)];
  },

  begin({ say }) {
    say('sighted');
    return { tastes: 0, berthTicks: 0, wary: false, open: 0.6, hasHeard: false };
  },

  // The clam draws in a ship whose keel would hold it against the current.
  feature: ({ state, place }) => ({
    afterMove({ state: { player }, rules }) {
      if (state.wary || !isQuiet(player) || distance(player, place) > 2 * place.radius) return;
      const flow = currentVelocityAt(rules.hazards.gyres, player);
      player.x += flow.x * rules.gear.anchor * TICK_SECONDS;
      player.y += flow.y * rules.gear.anchor * TICK_SECONDS;
    },
  }),

  run(context) {
    const { state, campaign, encounter, fixture, effect, say } = context;
    const [clam, berth] = [fixture('clam'), berthOf(state.tastes)];
    state.open = fillWhile(state.open, !state.wary, state.wary ? 0.12 : 0.7);
    if (!clam || state.tastes === BERTHS.length) return undefined;
    state.berthTicks++;
    if (swim(clam, upstreamOf(gyreOf(context), berth, 0))) return undefined;
    listen(context, clam, berth);
    if (state.wary || gap(clam, campaign.flight.player) > LIP_METRES) return undefined;
    encounter.started = true;
    say((['firstTaste', 'secondTaste'] as const)[state.tastes++] ?? 'gapes');
    Object.assign(state, { wary: state.tastes < BERTHS.length, berthTicks: 0, hasHeard: false });
    effect('clamTastes', clam);
    return undefined;
  },

  show(context) {
    const { state, campaign, fixture } = context;
    const [clam, berth, gyre] = [fixture('clam'), berthOf(state.tastes), gyreOf(context)];
    if (!clam) return {};
    if (state.tastes === BERTHS.length)
      return {
        props: [shellAt(gyre, clam, 1.4), createProp('glint', clam, 20)],
        cue: cueAt(clam, 150, { deed: 'take', words: 'pearl' }),
      };
    const { player } = campaign.flight;
    const props = [
      shellAt(gyre, clam, state.open),
      createProp('clamHearing', clam, berth.hearing, { share: Number(state.wary) }),
      ...bellsOf(gyre, berth).map((bell) => createProp('jellyBell', bell, BELL.radius / 2)),
    ];
    const lane = distance(gyre, player);
    const path = { direction: bearing(gyre, player), share: Number(isOnCourse(context, berth)) };
    if (Math.abs(lane - gyre.radius) < gyre.halfWidth) props.push(createProp('driftPath', gyre, lane, path));
    return { props, spanMetres: VIEW_METRES, cue: driftCue(context, berth) };
  },

  act({ effect, campaign }) {
    effect('clamTastes', campaign.flight.player);
    return 'opened';
  },
});
