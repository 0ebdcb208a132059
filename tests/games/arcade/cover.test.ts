// Where a world's law needs cover, or its flagship needs ice, a build cannot sweep that away.

import { expect, test } from 'vitest';
import { applyDamage } from '@/space/sim/damage';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { lost, rockAt, seconds } from '@tests/space/sim/scenario';
import { arena, TOUGH, waveIn, WORLD } from './run-scenario';

test.each([
  ['obsidian', 'second', false],
  ['cinder', 'second', false],
  ['anchorage', 'second', true],
  ['obsidian', 'original', true],
  ['cinder', 'original', true],
])('in %s, by the %s rules, the guns and the pulse hurt an asteroid: %s', (world, ruleset, hurt) => {
  const setup = { world: WORLD[world], ruleset, guns: { cannon: 2 } };
  const { rock, fly, events } = arena({ rock: rockAt('asteroid', 0, 150, 60) }, setup);
  fly({ aim: rock.id, pulse: true }, seconds(2));
  expect(events('wave').length).toBeGreaterThan(0);
  expect(lost(rock) > 0).toBe(hurt);
});

test.each([
  ['second', false, false],
  ['second', true, true],
  ['original', false, true],
])('against the Orrery, by the %s rules and aimed at (%s), ice is hurt: %s', (ruleset, aimed, hurt) => {
  const { run, state, player, kit, until } = waveIn('flagship', { world: WORLD.rime, ruleset, guns: {} });
  Object.assign(player, TOUGH);
  until(() => state.duel, 20);
  const ice = state.rocks.find((rock) => rock.kind === 'ice' && lost(rock) === 0);
  kit.aimedId = aimed ? ice.id : 0;
  const flight = { state, rules: arcadeFlightSetup(run).rules, events: [] };
  applyDamage(flight, ice, { damage: 1, cause: 'shot', targetId: kit.aimedId });
  expect(lost(ice) > 0).toBe(hurt);
});
