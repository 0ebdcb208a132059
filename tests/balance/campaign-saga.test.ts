// The whole story, played by the expert bot from its mission card.

import { expect, test } from 'vitest';
import { GUN_NAMES } from '@/space/content/guns';
import { MODULE_NAMES } from '@/space/content/modules';
import { SHIP_NAMES, SHIPS } from '@/space/content/ships';
import { fittingPrices } from '@/games/campaign/content/economy';
import { salvageOwed } from '@/games/campaign/sim/world/station';
import { playStory } from '@tests/games/campaign/bot-playthrough';
import { LONG, seeds } from '@tests/space/sim/scenario';
import { TUNING } from '@tests/games/campaign/scenario';

/** The bits of a seed are the bot's answers, so any two of these go down both sides of some choice, and all go down each. */
const SEEDS = LONG ? [5, 10, 15, 16, 19] : [5];

function priceOfTheRest({ ships, owned }) {
  const fittings = [...GUN_NAMES, ...MODULE_NAMES].flatMap((fitting) =>
    fittingPrices(fitting, TUNING).slice(owned[fitting] ?? 0),
  );
  const hulls = SHIP_NAMES.filter((ship) => !ships.includes(ship)).map((ship) => SHIPS[ship].price);
  return [...fittings, ...hulls].reduce((sum, price) => sum + price, 0);
}

test.each(SEEDS)(
  'the expert tells the story in 90 to 150 minutes, never idle for 20 s, with much left to buy (seed %i)',
  (seed) => {
    const { campaign, faults, minutes, lull, coveredFights, failures, deaths } = playStory(seed);
    if (LONG) console.log(JSON.stringify({ seed, minutes, lull, failures, deaths }));
    expect([faults, coveredFights]).toEqual([[], 0]);
    expect(Object.values(campaign.story.answers)).toEqual([0, 1, 2, 3].map((bit) => (seed >> bit) & 1));
    expect(minutes).toBeGreaterThanOrEqual(90);
    expect(minutes).toBeLessThanOrEqual(150);
    expect(lull.seconds, lull.at).toBeLessThanOrEqual(20);
    expect(campaign.flight.kit.salvage + salvageOwed(campaign)).toBeLessThan(priceOfTheRest(campaign.pilot) / 4);
  },
);

test.each(seeds(3, 20))(
  'the first kill comes within 30 s, and a docking and a purchase within 4 minutes (seed %i)',
  (seed) => {
    const { firsts } = playStory(seed, 1);
    expect(firsts.kill).toBeLessThan(30);
    expect(Math.max(firsts.docked, firsts.bought)).toBeLessThan(240);
  },
);
