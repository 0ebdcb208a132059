import { BASE_RULES } from '@/space/content/base-rules';
import { seconds } from '@/engine/sim/ticks';
import { gap } from '@/engine/sim/vector';
import { NO_COMMAND, STICK_STEPS } from '@/space/sim/command';
import { addCraft, addRaider, addRock, createFlight } from '@/space/sim/spawn';
import { bodiesOf } from '@/space/sim/state';
import { stepFlight } from '@/space/sim/step';

export { seconds };
export const EAST = { x: STICK_STEPS, y: 0 };

/** `npm run test:long` runs the full form of every check over many seeds. */
export const LONG = Boolean(process.env.LONG);
export const seeds = (short, full) => Array.from({ length: LONG ? full : short }, (_, index) => index + 1);
export const SEEDED = { seed: 2026, numRuns: LONG ? 2000 : 200 };

export const raiderAt =
  (model, x, y, changes = {}) =>
  (flight) =>
    Object.assign(addRaider(flight, model, { x, y }), changes);
export const rockAt =
  (kind, x, y, radius = 40) =>
  ({ state }) =>
    addRock(state, { kind, x, y, radius });

export const craftAt =
  (model, x, y, changes = {}) =>
  (flight) =>
    Object.assign(addCraft(flight, model, { x, y }), changes);

export const lost = (body) => body.maxHull - body.hull;

export function deepestOverlap(state) {
  const bodies = bodiesOf(state).toSorted((a, b) => a.x - b.x);
  let deepest = 0;
  bodies.forEach((body, index) => {
    for (let next = index + 1; next < bodies.length && bodies[next].x - body.x < 220; next++) {
      deepest = Math.max(deepest, -gap(body, bodies[next]));
    }
  });
  return deepest;
}

/** A raider that stays where it is put, with hull to spare and nothing to blunt a hit. */
export const dummyAt = (x, y, hull = 1000) => raiderAt('dummy', x, y, { hull, maxHull: hull });
export const dummy = { ...BASE_RULES.raiders.chaser, cruise: 1000, acceleration: 0, ram: undefined };

/** An empty sky with the player at its centre, facing north. Its guns are off unless `armed`. */
export function scenario(things = {}, { armed = false, rules: changes = {}, features = [], seed = 1 } = {}) {
  const rules = {
    ...BASE_RULES,
    raiderSight: Infinity,
    gear: { ...BASE_RULES.gear, ...(armed ? {} : { guns: [] }) },
    ...changes,
    raiders: { ...(changes.raiders ?? BASE_RULES.raiders), dummy },
  };
  const state = createFlight(rules, seed, {
    model: Object.keys(rules.ships)[0],
    supplies: { repair: 1, emp: 1, stasis: 1 },
    pulseCharge: 1,
  });
  const placed = Object.fromEntries(Object.entries(things).map(([name, place]) => [name, place({ state, rules })]));
  const log = [];

  /** Steering, turbo and brake are held for all the ticks; anything else is pressed on the first. */
  function fly(command = {}, ticks = 1, eachTick = () => {}) {
    const { x = 0, y = 0, turbo = false, brake = false } = command;
    for (let tick = 0; tick < ticks; tick++) {
      const { events } = stepFlight(
        state,
        { ...NO_COMMAND, ...(tick === 0 ? command : { x, y, turbo, brake }) },
        { rules, features },
      );
      log.push(...events.map((event) => ({ ...event, tick: state.tick })));
      eachTick(events);
    }
  }

  const events = (type, target) => log.filter((event) => event.type === type && (!target || event.target === target));
  return { ...placed, state, rules, player: state.player, kit: state.kit, fly, events };
}
