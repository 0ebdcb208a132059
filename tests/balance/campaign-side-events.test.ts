// Bots play every side event from what it shows. The long form plays each in every world.

import { describe, expect, test } from 'vitest';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { encounterPilot } from '@/games/campaign/bot/encounter-pilot';
import { SIDE_EVENT_IDS } from '@/games/campaign/content/side-events';
import { payFactorOf } from '@/games/campaign/sim/flight-rules';
import { expectSoundPlay } from '@tests/games/campaign/discovery/encounter-checks';
import { dealt, play } from '@tests/games/campaign/side-events/side-event-scenario';
import { LONG } from '@tests/space/sim/scenario';

const LONGEST_SECONDS = { expert: 70, novice: 120 };
/** In Anchorage's money, with the raiders' own salvage. */
const MOST_PAY = 200;

describe.each(SIDE_EVENT_IDS.map((id, index) => [id, index]))('%s', (id, index) => {
  const worldAfter = (step) => WORLD_NUMBERS[(index + step) % WORLD_NUMBERS.length];

  test('plays the same through a save, and has words and a picture for all that it shows', () => {
    expect(expectSoundPlay(() => dealt(id, { world: worldAfter(0) }), id).failures).toBe(0);
  });

  const runs = LONG
    ? WORLD_NUMBERS.flatMap((world) => [
        ['expert', world],
        ['novice', world],
      ])
    : [
        ['expert', worldAfter(3)],
        ['novice', worldAfter(5)],
      ];

  test.each(runs)('is done by the %s in world %i, for modest pay', (skill, world) => {
    const campaign = dealt(id, { world, seed: world });
    const { salvage } = campaign.flight.kit;
    const { outcome } = play(campaign, LONGEST_SECONDS[skill], { fly: encounterPilot(skill, world) });
    expect([undefined, 'failed']).not.toContain(outcome);
    expect((campaign.flight.kit.salvage - salvage) / payFactorOf(world)).toBeLessThan(MOST_PAY);
  });
});
