// A flagship is beaten by flying, whatever the cards do by themselves.

import { expect, test } from 'vitest';
import { EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { RULESETS } from '@/games/arcade/content/rulesets';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { flagshipOf } from '@/space/sim/flagship/core';
import { EVERY_WORLD } from '@tests/games/campaign/scenario';
import { EAST, LONG, seconds } from '@tests/space/sim/scenario';
import { pairFor } from './hand-scenario';
import { waveIn } from './run-scenario';

const LIMIT_TICKS = seconds(RULESETS.second.maxUnsteeredSeconds);
const GUNS = { rail: 5, missile: 5, beam: 5 };

/** Each world meets four of the evolutions, so that each of those meets two flagships. */
function lateBuild(world) {
  const evolutions = EVOLUTION_NAMES.filter((_, index) => index % 4 === world % 4);
  return evolutions.flatMap((evolution) => [...pairFor(evolution), evolution]);
}

test.each(EVERY_WORLD)('a late build on Chill that nobody steers never dents the flagship of %s', (_, world) => {
  const setup = { world, level: 'chill', ship: 'cruiser', cards: lateBuild(world), guns: GUNS };
  const { run, state, player, kit, step, until } = waveIn('flagship', setup);
  run.unsteeredTicks = LIMIT_TICKS;
  until(() => state.duel, 3);
  const flagship = flagshipOf(state);
  // It cannot die, and every button is pressed.
  for (let tick = 0; tick < seconds(LONG ? 300 : 40); tick++) {
    Object.assign(player, { hull: player.maxHull });
    kit.supplies.emp = 1;
    step({ next: true, pulse: true, emp: tick % seconds(5) === 0 });
  }
  expect(flagship.hull).toBe(flagship.maxHull);
});

test('the core locks once the stick has been left alone for the limit, and a touch unlocks it', () => {
  const lockedBy = (ruleset) => {
    const { run, fly } = waveIn('task', { ruleset });
    return [
      [EAST, 1],
      [{}, LIMIT_TICKS - 1],
      [{}, 1],
      [EAST, 1],
    ].map(([command, ticks]) => {
      fly(command, ticks);
      return arcadeFlightSetup(run).rules.coreLocked;
    });
  };
  expect(lockedBy('second')).toEqual([false, false, true, false]);
  expect(lockedBy('original')).toEqual([false, false, false, false]);
});
