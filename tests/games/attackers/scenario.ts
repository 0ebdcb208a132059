import { REMIX_COURSE } from '@/games/attackers/content/paces';
import { attackersBot } from '@/games/attackers/bot/bots';
import { attackers } from '@/games/attackers/sim/game';
import { createEnemy } from '@/games/attackers/sim/remix/roster';
import { musterWave } from '@/games/attackers/sim/remix/waves';
import { NO_COMMAND } from '@/games/attackers/sim/ship';

/** A game of Remix at the start of a wave. `play` returns the events of its ticks. */
export function remixScenario({ wave = 1, seed = 1 } = {}) {
  const state = attackers.create({ seed, course: REMIX_COURSE });
  if (wave > 1) musterWave(state, wave);
  const play = (command = {}, ticks = 1) =>
    Array.from({ length: ticks }, () => attackers.step(state, { ...NO_COMMAND, ...command })).flat();
  /** Plays up to the first event of a type, and returns all the events so far. */
  const playUntil = (type, command = {}) => {
    const events = [];
    for (let tick = 0; !events.some((event) => event.type === type); tick++) {
      if (tick > 1200) throw new Error(`There was no ${type} event.`);
      events.push(...play(command));
    }
    return events;
  };
  return { state, play, playUntil };
}

/** One trooper, parked over the ship. Unless it is `calm`, it attacks at once. The wave never ends. */
export function duel(kind, { calm = false, ship = {} } = {}) {
  const scenario = remixScenario();
  const { state } = scenario;
  const enemy = createEnemy(state, kind, { x: 112, y: 212 }, { slot: { x: 0, y: 0 }, mode: 'parked' });
  const never = { due: 1e6, enemy: createEnemy(state, 'dart', enemy) };
  Object.assign(state, { enemies: [enemy], reserves: [never], lullTicks: calm ? 1e6 : 0 });
  Object.assign(state.ship, ship);
  /** Puts a shot just under an enemy, and plays the tick in which it arrives. */
  const shoot = ({ x, y } = enemy, gun = 'cannon') => {
    state.shots.push({ gun, x, y: y - 7, vx: 0, vy: 7, pierced: [] });
    return scenario.play();
  };
  return { ...scenario, enemy, shoot };
}

/** Lets a bot play on until `done` or the game's end. `watch` is given each tick's events. */
export function playAs(skill, state, { seed = 1, done = () => false, watch = (_events) => {} } = {}) {
  const bot = attackersBot(skill, seed);
  while (state.lives > 0 && !done()) watch(attackers.step(state, bot(state)));
  return state;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);
