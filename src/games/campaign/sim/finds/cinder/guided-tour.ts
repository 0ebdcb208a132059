// Pyke has lost his parasol, and will not stir out of the shade. The ship carries it, and keeps between him and the mock suns.

import * as v from 'valibot';
import { amount, count, real } from '@/engine/save/common-schemas';
import { rollSign } from '@/engine/sim/dice';
import { sin, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, inFrameOf, offset, toward, type Point } from '@/engine/sim/vector';
import { coverPlayer } from '@/space/sim/features/flares';
import { createProp, defineScript, type Prop, type ScriptContext, type ScriptTick } from '../../discovery/script';
import { cueAt, fillWhile, isShipIn } from '../../discovery/script-helpers';

export interface GuidedTourWords {
  line: 'sighted' | 'caught' | 'wanders' | 'hops' | 'hot' | 'fainted';
  cue: 'parasol' | 'shade' | 'next';
  option: never;
  outcome: 'home';
}

const StateSchema = v.object({
  /** How many stops of the tour he has reached, and the ticks since the last. */
  leg: count,
  legTicks: count,
  /** The bearings from him of the sun that shines, and of the one that is to rise next. */
  sun: real,
  nextSun: real,
  heat: amount,
  warned: v.boolean(),
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, GuidedTourWords>;

/** From the middle of the place. On the first leg the sun sways, on the second it circles, and on the third it hops. */
const START: Point = { x: -140, y: -80 };
const STOPS: readonly Point[] = [
  { x: 60, y: -125 },
  { x: -70, y: 45 },
  { x: 115, y: 100 },
];
const HOPPING_LEG = 2;
const WALKING_SPEED = 15;
const SUN = { metres: 225, swayRadians: 0.7, swaySeconds: 8, circlingSpeed: 0.75, spanMetres: 640 };
const HOP = { ticks: seconds(4.2), warningTicks: seconds(1.7), radians: 1.9 };
const SHADE = { halfWidth: 48, metres: 190, holdMetres: 100 };
const HEAT = { fullSeconds: 7, warnShare: 0.5 };
const TUMBLE = { metres: 150, radiansPerTick: 0.009, catchMetres: 50 };

const within = (place: Point, { x, y }: Point): Point => ({ x: place.x + x, y: place.y + y });

const looseParasolAt = ({ place, encounter: { ticks } }: ScriptContext<State>): Point =>
  offset(place, ticks * TUMBLE.radiansPerTick, TUMBLE.metres + 40 * sin(ticks * TUMBLE.radiansPerTick * 3));

function isPykeShaded({ state, campaign }: ScriptContext<State>, pyke: Point): boolean {
  const { along, across } = inFrameOf({ x: pyke.x, y: pyke.y, direction: state.sun }, campaign.flight.player);
  return along > 0 && along < SHADE.metres && Math.abs(across) < SHADE.halfWidth;
}

/** How far the next sun has risen. */
function dawnOf({ leg, legTicks }: State): number {
  return leg === HOPPING_LEG ? Math.max(0, 1 - (HOP.ticks - (legTicks % HOP.ticks)) / HOP.warningTicks) : 0;
}

function moveSun({ state, campaign, leeway, effect }: Tick, pyke: Point): void {
  state.legTicks++;
  if (state.leg === 0) state.sun = TURN / 4 + SUN.swayRadians * sin((TURN * state.legTicks) / seconds(SUN.swaySeconds));
  else if (state.leg < HOPPING_LEG) state.sun += (SUN.circlingSpeed / leeway) * TICK_SECONDS;
  else if (state.legTicks % HOP.ticks === 1) state.nextSun = state.sun + rollSign(campaign.flight.dice) * HOP.radians;
  else if (state.legTicks % HOP.ticks === 0) {
    state.sun = state.nextSun;
    effect('sunUp', offset(pyke, state.sun, SUN.metres));
  }
}

/** The route, and his stall at the end of it, which has its parasols out once he is home. */
function routeIn(place: Point, home: boolean): Prop[] {
  return STOPS.flatMap((stop, index) => {
    const from = STOPS[index - 1] ?? START;
    const path = { direction: bearing(from, stop), metres: distance(from, stop) };
    const look = index === STOPS.length - 1 ? 'parasolStall' : 'tourStop';
    return [
      createProp('tourPath', within(place, from), 0, path),
      createProp(look, within(place, stop), 30, { share: Number(home) }),
    ];
  });
}

export const guidedTour = defineScript<State, GuidedTourWords>({
  state: StateSchema,
  rewards: { home: { salvage: 90, favour: 1 } },
  leashMetres: 300,
  fixtures: ({ place, outcome }) => (outcome ? [] : [{ ...within(place, START), name: 'pyke', model: 'pykeStranded' }]),
  scenery: ({ place, outcome }) => [
    ...routeIn(place, outcome !== null),
    ...(outcome ? [] : [createProp('mockSun', offset(within(place, START), TURN / 4, SUN.metres), 30, { share: 1 })]),
  ],

  begin({ say }) {
    say('sighted');
    return { leg: 0, legTicks: 0, sun: TURN / 4, nextSun: 0, heat: 0, warned: false };
  },

  run(context) {
    const { state, campaign, flight, place, encounter, leeway, fixture, say, effect } = context;
    const [pyke, stop] = [fixture('pyke'), STOPS[state.leg]];
    if (!stop) return 'home';
    if (!pyke) return undefined;
    if (!encounter.started) {
      encounter.started = isShipIn(campaign, { ...looseParasolAt(context), radius: TUMBLE.catchMetres });
      if (!encounter.started) return undefined;
      say('caught');
      effect('parasolUp', campaign.flight.player);
    }
    coverPlayer(flight.state);
    moveSun(context, pyke);
    const [shaded, goal] = [isPykeShaded(context, pyke), within(place, stop)];
    const walk = toward(pyke, goal, shaded ? WALKING_SPEED : 0);
    Object.assign(pyke, { vx: walk.x, vy: walk.y, heading: bearing(pyke, goal) });
    state.heat = fillWhile(state.heat, !shaded, HEAT.fullSeconds * (shaded ? 1 / 2 : leeway));
    if (!shaded && encounter.ticks % 30 === 0) effect('sizzle', pyke);
    if (state.heat > HEAT.warnShare && !state.warned) say('hot');
    state.warned ||= state.heat > HEAT.warnShare;
    if (state.heat === 1) {
      say('fainted');
      return 'failed';
    }
    if (distance(pyke, goal) > 2) return undefined;
    Object.assign(state, { leg: state.leg + 1, legTicks: 0 });
    effect('parasolUp', pyke);
    if (state.leg < STOPS.length) say(state.leg === HOPPING_LEG ? 'hops' : 'wanders');
    return undefined;
  },

  show(context) {
    const { state, place, campaign, encounter, fixture } = context;
    const pyke = fixture('pyke') ?? place;
    const sunAt = (direction: number, share: number): Prop =>
      createProp('mockSun', offset(pyke, direction, SUN.metres), 30, {
        direction: direction + Math.PI,
        share,
        metres: SUN.metres,
      });
    const props = [
      ...routeIn(place, false),
      sunAt(state.sun, 1),
      createProp('sunstroke', pyke, 32, { share: state.heat }),
    ];
    if (!encounter.started) {
      const at = looseParasolAt(context);
      props.push(createProp('looseParasol', at, 30));
      return { props, cue: cueAt(at, TUMBLE.catchMetres, { deed: 'fly', words: 'parasol' }) };
    }
    const dawn = dawnOf(state);
    if (dawn > 0) props.push(sunAt(state.nextSun, dawn * 0.9));
    const shadow = { direction: state.sun + Math.PI, metres: SHADE.metres };
    props.push(createProp('heldParasol', campaign.flight.player, SHADE.halfWidth, shadow));
    const share = (state.leg + 1) / (STOPS.length + 1);
    const early = dawn > 0.5;
    const spot = offset(pyke, early ? state.nextSun : state.sun, SHADE.holdMetres);
    return {
      props,
      spanMetres: SUN.spanMetres,
      cue: cueAt(spot, 24, { deed: 'fly', words: early ? 'next' : 'shade', share }),
    };
  },
});
