// A run can be put down at any moment.

import { expect, test } from 'vitest';
import { CARD_NAMES } from '@/games/arcade/content/cards';
import { createDice, pick, roll } from '@/engine/sim/dice';
import { hashState } from '@/engine/sim/hash';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { quantiseStick } from '@/space/sim/command';
import { findCliffRock } from '@/space/sim/features/cliffs';
import { arcade } from '@/games/arcade/sim/game';
import { arenaMapOf } from '@/games/arcade/sim/arena-map';
import { RUN_STAGES, WAVE_NAMES } from '@/games/arcade/sim/state';
import { IDLE, playing, reloaded, runAt, TOUGH, waveIn, winUntil, WORLD } from './run-scenario';
import { EVERY_WORLD } from '@tests/games/campaign/scenario';
import { LONG, seconds } from '@tests/space/sim/scenario';

const RELOAD_TICKS = LONG ? 1 : 67;

function anyCommand(run, dice) {
  const orders = [
    { type: 'card', card: run.hand[0] ?? 'echo' },
    { type: 'buy', index: Math.floor(roll(dice, 0, 9)) },
    { type: 'world', world: run.ways[0] ?? 1 },
    { type: 'leave', stage: run.stage },
  ];
  const sometimes = () => roll(dice) < 0.02;
  const stick = quantiseStick(offset(ORIGIN, run.tick / 50, 0.6));
  return {
    ...IDLE,
    ...stick,
    pulse: sometimes(),
    stasis: sometimes(),
    next: sometimes(),
    order: roll(dice) < 0.1 ? pick(dice, orders) : null,
  };
}

/** The copy is played after the run, so that nothing which the rules keep outside the state can help it. */
function expectToResume(run, duration = 3) {
  let copy = reloaded(run);
  const dice = createDice(1);
  const commands = Array.from({ length: seconds(duration) }, () => {
    const command = anyCommand(run, dice);
    arcade.step(run, command);
    return command;
  });
  commands.forEach((command, tick) => {
    if (tick % RELOAD_TICKS === 0) copy = reloaded(copy);
    arcade.step(copy, command);
  });
  expect(hashState(copy)).toBe(hashState(run));
}

test.each(EVERY_WORLD.flatMap(([name, world]) => WAVE_NAMES.map((wave) => [wave, name, world])))(
  'in the %s of %s',
  (wave, _, world) => {
    const cards = CARD_NAMES.filter((_card, index) => index % 4 === world % 4);
    const { run, state, player, until } = waveIn(wave, {
      world,
      cards,
      step: 5,
      guards: true,
      guns: { missile: 1, arc: 1 },
    });
    Object.assign(player, TOUGH);
    const begun = () => (wave === 'flagship' ? state.duel?.attack?.ageTicks > 30 : state.tick > seconds(3));
    until(begun, 30, () =>
      state.duel
        ? quantiseStick(offset(ORIGIN, Math.atan2(state.raiders[0].y - player.y, state.raiders[0].x - player.x), 0.8))
        : {},
    );
    expectToResume(run, LONG ? 30 : 2);
  },
);

test.each([10, 44])('%i ticks after a cliff has broken', (ticks) => {
  const { run, state, fly } = waveIn('task', { world: WORLD.dustfall });
  for (const cliff of arenaMapOf(WORLD.dustfall).hazards.cliffs) findCliffRock(state, cliff).hull = 0;
  fly({}, ticks);
  expect(state.falls.length).toBeGreaterThan(0);
  expectToResume(run, 1);
});

test.each(RUN_STAGES.filter((stage) => stage !== 'lost'))('at the stage “%s”', (stage) => {
  const setup = { level: 'overload', withheld: ['graze'], ruleset: stage === 'stop' ? 'sortie' : undefined };
  const { run, kit } = winUntil(playing(runAt(setup)), stage);
  kit.salvage = 900;
  expectToResume(run);
});

test('once it is lost', () => {
  const { run, player, step } = waveIn('assault', { guards: true });
  player.hull = 0;
  step();
  expect(run.stage).toBe('lost');
  expectToResume(run, 1);
});
