// Where a world's law needs cover, a build cannot sweep it away.

import { expect, test } from 'vitest';
import { lost, rockAt, seconds } from '@tests/space/sim/scenario';
import { arena, WORLD } from './run-scenario';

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
