import { expect, test } from 'vitest';
import { WORLD_NUMBERS, WORLDS } from '@/space/content/worlds';
import { WORLD_COUNT, worldName } from '@/space/text/world-names';

test('the names that the title loads are in the order of the worlds', () => {
  expect(WORLD_COUNT).toBe(WORLDS.length);
  expect(WORLD_NUMBERS.map((world) => worldName(world).toLowerCase())).toEqual(WORLDS.map(({ key }) => key));
});
