// A clubhouse whose lock is three ends of curling. The ship pushes a stone up to speed, brakes to let go, and may sweep ahead of it.

import * as v from 'valibot';
import { coordinate, count, point } from '@/engine/save/common-schemas';
import { atan2, length, TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, inFrameOf, offset, ORIGIN, type Circle, type Point } from '@/engine/sim/vector';
import { speedOf } from '@/space/sim/motion';
import type { Ship } from '@/space/sim/state';
import {
  createProp,
  defineScript,
  type Cue,
  type Prop,
  type ScriptContext,
  type ScriptTick,
} from '../../discovery/script';
import { cueAt, isShipIn } from '../../discovery/script-helpers';

export interface CurlingWords {
  line: 'sighted' | 'how' | 'short' | 'long' | 'slope' | 'rough' | 'open';
  cue: 'stone' | 'push' | 'letGo' | 'sweep' | 'leave' | 'door';
  option: never;
  outcome: 'opened';
}

const StoneSchema = v.object({ ...point, vx: coordinate, vy: coordinate });
const StateSchema = v.object({
  phase: v.picklist(['racked', 'pushed', 'sliding']),
  stone: StoneSchema,
  scored: count,
  misses: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Stone = State['stone'];

/** A mark, from the middle of the sheet, and the ice on the way to it. `curl` is in radians a second. */
interface End extends Point {
  friction: number;
  curl: number;
}
/** The last is farther than a stone can be thrown, so it has to be swept. */
const ENDS: readonly End[] = [
  { x: 0, y: 110, friction: 18, curl: 0 },
  { x: -85, y: 135, friction: 18, curl: 0.2 },
  { x: 55, y: 210, friction: 25, curl: 0 },
];
const SHEET = { halfWidth: 140, halfLength: 270, hackMetres: 200, spanMetres: 760 };
const STONE = { radius: 19, acceleration: 20, restSpeed: 2 };
/** A ship that loses more than this speed in one tick is braking, and the stone goes on without it. */
const RELEASE = { lostSpeed: 6.5, minSpeed: 25 };
const SWEEP = { metres: 100, minSpeed: 25, friction: 0.45, curl: 0.16 };
const MARK = { metres: 42, perMiss: 6, most: 72 };
const GRIP_METRES = 26;
const FORECAST_SECONDS = 0.2;
const CLUBHOUSE = { x: 200, y: -70, doorMetres: 135 };

const within = (sheet: Point, { x, y }: Point): Point => ({ x: sheet.x + x, y: sheet.y + y });
const hackOf = (sheet: Point): Point => within(sheet, { x: 0, y: -SHEET.hackMetres });
const behind = (stone: Point, ship: Ship): Point => ({ x: stone.x, y: stone.y - ship.radius - STONE.radius });
const courseOf = ({ vx, vy }: Stone): number => atan2(vy, vx);

function markOf({ place, state }: Pick<ScriptContext<State>, 'place' | 'state'>, end: End): Circle {
  return { ...within(place, end), radius: Math.min(MARK.most, MARK.metres + MARK.perMiss * state.misses) };
}

function slide(stone: Stone, { friction, curl }: Pick<End, 'friction' | 'curl'>, elapsed: number): Stone {
  const speed = Math.max(0, speedOf(stone) - friction * elapsed);
  const at = offset(stone, courseOf(stone) + (curl * elapsed) / 2, ((speed + speedOf(stone)) / 2) * elapsed);
  const velocity = offset(ORIGIN, courseOf(stone) + curl * elapsed, speed);
  return { ...at, vx: velocity.x, vy: velocity.y };
}

/** Where the stone would go if it were left alone from now. */
function forecast(stone: Stone, end: End): Stone[] {
  const path = [stone];
  for (let at = stone; speedOf(at) > STONE.restSpeed; path.push(at)) at = slide(at, end, FORECAST_SECONDS);
  return path;
}

/** The side of the stone that the ship is sweeping on, or undefined if it is not sweeping. */
function sweptSide(stone: Stone, ship: Ship): number | undefined {
  const { along, across } = inFrameOf({ ...stone, direction: courseOf(stone) }, ship);
  if (along < 0 || distance(stone, ship) > SWEEP.metres || speedOf(ship) < SWEEP.minSpeed) return undefined;
  return Math.abs(across) < STONE.radius ? 0 : Math.sign(across);
}

/** The stone is far heavier than the ship, so the two gather speed slowly, together. */
function push(state: State, ship: Ship): void {
  const { stone } = state;
  const [dx, dy, speed] = [ship.vx - stone.vx, ship.vy - stone.vy, speedOf(stone)];
  if (speed > RELEASE.minSpeed && -(dx * stone.vx + dy * stone.vy) / speed > RELEASE.lostSpeed) {
    state.phase = 'sliding';
    return;
  }
  const most = STONE.acceleration * TICK_SECONDS;
  const share = most / Math.max(most, length(dx, dy));
  ship.vx = stone.vx += dx * share;
  ship.vy = stone.vy += dy * share;
}

function rack(state: State, sheet: Point): void {
  Object.assign(state, { phase: 'racked', stone: { ...hackOf(sheet), vx: 0, vy: 0 } });
}

function judge(context: ScriptTick<State, CurlingWords>, end: End): void {
  const { state, place, effect, say } = context;
  const mark = markOf(context, end);
  if (distance(state.stone, mark) <= mark.radius) {
    effect('onTheMark', mark);
    say((['slope', 'rough'] as const)[state.scored++] ?? 'open');
    state.misses = 0;
  } else {
    effect('stoneLost', state.stone);
    if (state.misses++ === 0) say(state.stone.y < mark.y ? 'short' : 'long');
  }
  rack(state, place);
}

function throwingCue({ phase, stone }: State, rest: Point, mark: Circle, ship: Ship): Cue<CurlingWords> {
  if (phase === 'racked') return cueAt(behind(stone, ship), GRIP_METRES, { deed: 'fly', words: 'stone' });
  if (distance(rest, mark) < mark.radius * 0.8) return cueAt(ship, 58, { deed: 'stop', words: 'letGo' });
  return cueAt(offset(ship, bearing(rest, mark), 130), 16, { deed: 'fly', words: 'push' });
}

function slidingCue(stone: Stone, rest: Point, mark: Circle, ship: Point): Cue<CurlingWords> {
  const { along, across } = inFrameOf({ ...rest, direction: courseOf(stone) }, mark);
  if (along < mark.radius * 0.4) return cueAt(ship, 44, { deed: 'stop', words: 'leave' });
  const side = Math.abs(across) < mark.radius / 2 ? 0 : Math.sign(across);
  return cueAt(offset(stone, courseOf(stone) + side * 0.5, SWEEP.metres * 0.8), 26, { deed: 'fly', words: 'sweep' });
}

function sheetProps(place: Point, scored: number): Prop[] {
  return [
    createProp('curlingSheet', place, SHEET.halfWidth, { metres: SHEET.halfLength, share: scored / ENDS.length }),
    ...ENDS.slice(0, scored).flatMap((end) => [
      createProp('curlingMark', within(place, end), MARK.metres * 0.7),
      createProp('curlingStone', within(place, end), STONE.radius, { share: 1 }),
    ]),
    createProp('clubLights', within(place, CLUBHOUSE), 54, { share: scored / ENDS.length }),
  ];
}

export const curlingClub = defineScript<State, CurlingWords>({
  state: StateSchema,
  rewards: { opened: { salvage: 100, goods: { frostgem: 6 }, fitting: 'gimbals', supplies: { stasis: 1 } } },
  leashMetres: 350,
  fixtures: ({ place }) => [{ ...within(place, CLUBHOUSE), name: 'house', model: 'clubhouse', heading: TURN / 2 }],
  scenery: ({ place, outcome }) => sheetProps(place, outcome ? ENDS.length : 0),

  begin({ place, say }) {
    say('sighted');
    return { phase: 'racked', stone: { ...hackOf(place), vx: 0, vy: 0 }, scored: 0, misses: 0 };
  },

  feature: ({ state }) => ({
    beforeMove(flight) {
      if (state.phase === 'pushed') push(state, flight.state.player);
    },
  }),

  run(context) {
    const { state, campaign, place, encounter, say, effect } = context;
    const { player } = campaign.flight;
    const [{ stone }, end] = [state, ENDS[state.scored]];
    if (!end) return undefined;
    if (state.phase === 'sliding') {
      const side = sweptSide(stone, player);
      const swept = { friction: end.friction * SWEEP.friction, curl: end.curl + (side ?? 0) * SWEEP.curl };
      state.stone = slide(stone, side === undefined ? end : swept, TICK_SECONDS);
      if (side !== undefined && encounter.ticks % 10 === 0) effect('brush', player);
      if (speedOf(state.stone) < STONE.restSpeed) judge(context, end);
    } else if (state.phase === 'pushed') {
      Object.assign(stone, { x: player.x, y: player.y + player.radius + STONE.radius });
      const offSheet = Math.abs(stone.x - place.x) > SHEET.halfWidth || stone.y < place.y - SHEET.halfLength;
      if (stone.y >= place.y || offSheet) state.phase = 'sliding';
    } else if (isShipIn(campaign, { ...behind(stone, player), radius: GRIP_METRES })) {
      if (!encounter.started) say('how');
      encounter.started = true;
      Object.assign(player, { vx: 0, vy: 0 });
      state.phase = 'pushed';
      effect('stoneTaken', stone);
    }
    return undefined;
  },

  show(context) {
    const { state, place, campaign } = context;
    const { player } = campaign.flight;
    const [{ stone, phase }, end] = [state, ENDS[state.scored]];
    const props = sheetProps(place, state.scored);
    if (!end)
      return { props, cue: cueAt(within(place, CLUBHOUSE), CLUBHOUSE.doorMetres, { deed: 'board', words: 'door' }) };
    const [mark, path] = [markOf(context, end), forecast(stone, end)];
    const rest = path.at(-1) ?? stone;
    props.push(
      createProp('curlingMark', mark, mark.radius, { share: 1 }),
      ...path.slice(1).map((at) => createProp('stonePath', at, at === rest ? STONE.radius : 3)),
      createProp('curlingStone', stone, STONE.radius, { direction: (stone.y - place.y) / 60 }),
    );
    const cue = phase === 'sliding' ? slidingCue(stone, rest, mark, player) : throwingCue(state, rest, mark, player);
    return { props, cue, spanMetres: SHEET.spanMetres };
  },

  act: () => 'opened',
});
