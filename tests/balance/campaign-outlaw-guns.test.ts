// The outlaws' guns against the shop's, at the same tier.

import { expect, test } from 'vitest';
import { GUN_NAMES, OUTLAW_GUN_NAMES } from '@/space/content/guns';
import { FIGHTS, killingSeconds } from '@tests/games/campaign/stations/gun-matchups';
import { seeds } from '@tests/space/sim/scenario';

const NICHES = {
  ricochet: 'armoured',
  harpoon: 'marksman',
  auger: 'beam',
  snare: 'pair',
  prism: 'screened',
  icicle: 'armoured',
  torch: 'arc',
  sinker: 'missile',
};

const times = new Map();
function timeOf(gun, fight) {
  const key = `${gun} ${fight}`;
  const time = times.get(key) ?? seeds(4, 24).reduce((sum, seed) => sum + killingSeconds(gun, FIGHTS[fight], seed), 0);
  times.set(key, time);
  return time;
}

test.each(OUTLAW_GUN_NAMES)('the %s has a fight that it ends sooner than any gun of the shop', (gun) => {
  const fight = NICHES[gun];
  expect(GUN_NAMES.filter((other) => timeOf(other, fight) <= timeOf(gun, fight))).toEqual([]);
});

test.each(GUN_NAMES)('no outlaw’s gun makes the %s pointless: each is 15% slower in some fight', (gun) => {
  const fights = [gun, ...Object.keys(FIGHTS)];
  const isOutdone = (won) => fights.some((fight) => timeOf(won, fight) > 1.15 * timeOf(gun, fight));
  expect(OUTLAW_GUN_NAMES.filter((won) => !isOutdone(won))).toEqual([]);
});
