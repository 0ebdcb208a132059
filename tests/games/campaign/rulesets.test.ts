// What keeps stored campaigns safe as content is added.

import { expect, test } from 'vitest';
import { RULESET_IDS, RULESETS } from '@/games/campaign/content/rulesets';
import { ALL_CHAPTERS, BEAT_IDS, SPOKEN_LINE_IDS } from '@/games/campaign/content/story';
import { EPILOGUE } from '@/games/campaign/content/story/epilogue';
import { faultsOfLayers, repeatedIn } from './ruleset-checks';

test('no two parts of the story share an id', () => {
  const others = [...ALL_CHAPTERS, ...EPILOGUE].map(({ id }) => id);
  expect(repeatedIn([...BEAT_IDS, ...SPOKEN_LINE_IDS, ...others])).toEqual([]);
});

test.each(RULESET_IDS)('the map layers of ruleset %s have ids and ground of their own', (ruleset) => {
  expect(faultsOfLayers(ruleset)).toEqual([]);
});

test('each ruleset keeps the map layers and story additions of the one before', () => {
  const additions = RULESET_IDS.map((id) => [...RULESETS[id].mapLayers, ...RULESETS[id].storyAdditions]);
  const dropped = additions.slice(1).flatMap((later, index) => additions[index].filter((one) => !later.includes(one)));
  expect(dropped).toEqual([]);
});
