import * as v from 'valibot';
import { beforeAll, expect, test } from 'vitest';
import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { hashState } from '@/engine/sim/hash';
import { campaignGame, newWorldRecord } from '@/games/campaign/sim/game';
import { CampaignStateSchema, CAMPAIGN_SAVE_LAYOUT } from '@/games/campaign/save/schema';
import { openRecord, sealRecord } from '@/engine/save/envelope';
import { reloaded, throughRecords } from './scenario';
import { play } from './bot-playthrough';
import { LONG, seconds } from '@tests/space/sim/scenario';
import { versioned } from '@/engine/save/versions';
import { CampaignCommandSchema } from '@/games/campaign/sim/command';

const TICKS = seconds(LONG ? 1800 : 500);
const commands = [];
const played = campaignGame.create({ seed: 7 });

beforeAll(() => {
  const bot = campaignBot('expert', 7);
  while (played.flight.tick < TICKS) {
    commands.push(bot(played));
    campaignGame.step(played, commands.at(-1));
  }
}, 900_000);

test('a campaign that is saved and loaded every few seconds, whole or as records, ends on the same hash', () => {
  let campaign = campaignGame.create({ seed: 7 });
  commands.forEach((command, tick) => {
    if (tick % 173 === 0) campaign = tick % 2 === 0 ? reloaded(campaign) : throughRecords(campaign);
    campaignGame.step(campaign, v.parse(CampaignCommandSchema, command));
  });
  expect(played.worlds[1].visited).toBe(true);
  expect(hashState(campaign)).toBe(hashState(played));
});

test.each([
  ['the flight is lost', () => ({ flight: undefined })],
  [
    'the flight is an older one',
    () => ({ flight: CAMPAIGN_SAVE_LAYOUT.split(campaignGame.create({ seed: 7 })).parts.flight }),
  ],
  ['this world’s record is lost', () => ({ [`world${played.world}`]: undefined })],
  [
    'all but the pilot is lost',
    () => Object.fromEntries(Object.keys(CAMPAIGN_SAVE_LAYOUT.parts).map((name) => [name, undefined])),
  ],
])('if %s, the pilot is docked with everything, and can play on', (_, changes) => {
  const campaign = throughRecords(played, changes());
  const { flight, pilot, visit } = campaign;
  expect([campaign.world, visit.docked, flight.tick]).toEqual([played.world, true, played.flight.tick]);
  expect([pilot, flight.kit.salvage, flight.player.model]).toEqual([
    played.pilot,
    played.flight.kit.salvage,
    pilot.ship,
  ]);
  expect(play(campaign, () => flight.tick > TICKS + seconds(15), 1).faults).toEqual([]);
  expect(hashState(campaign.pilot) !== hashState(played.pilot) || !campaign.visit.docked).toBe(true);
});

test('if another world’s record is lost, that world alone starts afresh', () => {
  const other = played.world === 1 ? 2 : 1;
  const worlds = played.worlds.with(other - 1, newWorldRecord());
  expect(hashState(throughRecords(played, { [`world${other}`]: undefined }))).toBe(hashState({ ...played, worlds }));
});

test.each([
  ['no gun', ({ pilot }) => (pilot.fitted = [])],
  ['a tier that does not exist', ({ pilot }) => (pilot.owned.cannon = 6)],
  ['a ship other than the pilot’s', ({ flight }) => (flight.player.model = 'cruiser')],
  ['a missing world', ({ worlds }) => worlds.pop()],
  ['a line heard that is still to come', ({ story }) => (story.lastHeard = 'thisIsTheWarden')],
  ['a ruleset that does not exist', (campaign) => (campaign.ruleset = 'other')],
  ['a debt', ({ flight }) => (flight.kit.salvage = -1)],
])('a save with %s is found damaged', (_, spoil) => {
  const campaign = campaignGame.create({ seed: 1 });
  spoil(campaign);
  expect(openRecord(sealRecord(campaign), versioned(CampaignStateSchema)).found).toBe('damaged');
});
