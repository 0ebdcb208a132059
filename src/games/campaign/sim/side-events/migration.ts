// A flock of lantern rays flies in figures, and leaves one place in each empty. A ship that fills it rides their wake.

import * as v from 'valibot';
import { amount, count, point, real } from '@/engine/save/common-schemas';
import { pickDistinct, roll, rollSign } from '@/engine/sim/dice';
import { lerp, TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, ORIGIN, type Circle, type Point } from '@/engine/sim/vector';
import { repairHull } from '@/space/sim/damage';
import { createProp, defineScript, type ScriptContext, type ScriptTick } from '../discovery/script';
import { cueAt, isShipIn } from '../discovery/script-helpers';
import { greet, HostSchema, type ByHost } from './hosts';
import { moveTo, turnFromHazards } from './open-space';

export interface MigrationWords {
  line: ByHost<'hello' | 'farewell'> | 'changing';
  cue: 'findGap' | 'keepPlace';
  option: never;
  outcome: 'ridden';
}

const FIGURE_NAMES = ['wedge', 'ring', 'ranks', 'square', 'cross'] as const;
type Figure = (typeof FIGURE_NAMES)[number];

const StateSchema = v.object({
  host: HostSchema,
  heading: real,
  side: real,
  /** The present figure comes first. */
  figures: v.array(v.picklist(FIGURE_NAMES)),
  gap: count,
  figureTicks: count,
  held: amount,
  /** In the flock's frame, with x ahead. */
  rays: v.array(v.object(point)),
});
type State = v.InferOutput<typeof StateSchema>;
type Flock = Pick<ScriptContext<State>, 'state' | 'place'>;

const PLACES = 9;
const FIGURES_FLOWN = 4;
const SLOT_IN: Readonly<Record<Figure, (index: number) => Point>> = {
  wedge: (index) => ({ x: 110 - Math.abs(index - 4) * 55, y: (index - 4) * 48 }),
  ring: (index) => offset(ORIGIN, (TURN * index) / PLACES, 150),
  ranks: (index) => ({ x: index % 2 === 0 ? -55 : 55, y: (index - 4) * 48 }),
  square: (index) => ({ x: ((index % 3) - 1) * 110, y: (Math.floor(index / 3) - 1) * 110 }),
  cross: (index) => offset(ORIGIN, (TURN * index) / 4, Math.ceil(index / 4) * 92),
};
const GAP_METRES = 52;
const HOLD_SECONDS = 2.8;
const HINT_TICKS = seconds(3.5);
/** The flock waits for a ship that has fallen behind, as one does that shelters from a flare. */
const SPEED = { alone: 55, ridden: 130, waiting: 20 };
/** Within this of the flock, a ship that has joined it is carried by this share of its speed. */
const WAKE = { metres: 300, share: 0.7 };
/** The flock wheels, so that the ride ends near where it began. */
const WHEEL_RADIANS_PER_SECOND = 0.22;
const RAY_EASING = 0.04;

function inWorld({ state, place }: Flock, { x, y }: Point): Point {
  return offset(offset(place, state.heading, x), state.heading + TURN / 4, y);
}

const slotOf = ({ figures: [figure = 'ring'] }: Pick<State, 'figures'>, index: number): Point => SLOT_IN[figure](index);
const gapOf = (flock: Flock): Circle => ({
  ...inWorld(flock, slotOf(flock.state, flock.state.gap)),
  radius: GAP_METRES,
});
const raySlotOf = (state: Pick<State, 'figures' | 'gap'>, ray: number): Point =>
  slotOf(state, ray < state.gap ? ray : ray + 1);

function flyFlock({ state, place, campaign, encounter }: ScriptTick<State, MigrationWords>): void {
  const wheeled = wrapAngle(state.heading + state.side * WHEEL_RADIANS_PER_SECOND * TICK_SECONDS);
  state.heading = turnFromHazards(campaign, place, wheeled, state.side);
  const riding = distance(campaign.flight.player, place) <= WAKE.metres;
  const speed = SPEED[!encounter.started ? 'alone' : riding ? 'ridden' : 'waiting'];
  moveTo(place, offset(place, state.heading, speed * TICK_SECONDS));
  state.rays.forEach((ray, index) => {
    const slot = raySlotOf(state, index);
    moveTo(ray, { x: lerp(ray.x, slot.x, RAY_EASING), y: lerp(ray.y, slot.y, RAY_EASING) });
  });
}

export const migration = defineScript<State, MigrationWords>({
  state: StateSchema,
  rewards: { ridden: { salvage: 25, chartMetres: 1800 } },

  begin(context) {
    const { dice, player } = context.campaign.flight;
    const side = rollSign(dice);
    const first = { figures: pickDistinct(dice, FIGURE_NAMES, FIGURES_FLOWN), gap: Math.floor(roll(dice, 0, PLACES)) };
    const rays = Array.from({ length: PLACES - 1 }, (_, ray) => raySlotOf(first, ray));
    const heading = wrapAngle(bearing(player, context.place) + (side * TURN) / 4);
    return { host: greet(context), heading, side, ...first, figureTicks: HINT_TICKS, held: 0, rays };
  },

  feature: ({ state, place, encounter }) => ({
    afterMove({ state: { player } }) {
      if (!encounter.started || distance(player, place) > WAKE.metres) return;
      moveTo(player, offset(player, state.heading, SPEED.ridden * WAKE.share * TICK_SECONDS));
    },
  }),

  run(context) {
    const { state, campaign, encounter, effect, say } = context;
    const { player, dice, kit } = campaign.flight;
    flyFlock(context);
    state.figureTicks++;
    if (kit.handsOff || !isShipIn(campaign, gapOf(context))) return undefined;
    encounter.started = true;
    state.held += TICK_SECONDS / HOLD_SECONDS;
    if (state.held < 1) return undefined;
    effect(`raySong${FIGURES_FLOWN - state.figures.length}`, player);
    repairHull(player, player.maxHull / FIGURES_FLOWN);
    if (state.figures.length === FIGURES_FLOWN) say('changing');
    const gap = (state.gap + Math.floor(roll(dice, 2, PLACES - 1))) % PLACES;
    Object.assign(state, { figures: state.figures.slice(1), gap, figureTicks: 0, held: 0 });
    if (state.figures.length > 0) return undefined;
    for (const ray of state.rays) effect('rayDived', inWorld(context, ray));
    say(`farewell${state.host}`);
    return 'ridden';
  },

  show(context) {
    const { state } = context;
    const share = 1 - state.figures.length / FIGURES_FLOWN;
    const props = state.rays.map((ray, index) =>
      createProp('lanternRay', inWorld(context, ray), 24 + (index % 3) * 3, {
        direction: state.heading,
        share,
        metres: 110,
      }),
    );
    const found = state.held > 0 || state.figureTicks >= HINT_TICKS;
    return {
      props,
      cue: found
        ? cueAt(gapOf(context), GAP_METRES, { deed: 'fly', words: 'keepPlace', share: state.held })
        : cueAt(context.place, 150, { deed: 'read', words: 'findGap' }),
    };
  },
});
