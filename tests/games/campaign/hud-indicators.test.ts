// When the campaign's own buttons are on the HUD.

import { expect, test } from 'vitest';
import { offset, ORIGIN } from '@/engine/sim/vector';
import {
  earlyCampaign,
  lateCampaign,
  siteNearestStation,
  teleportTo,
  withAllBuildings,
} from '@/games/campaign/devtools/fixtures';
import { atJob } from '@/games/campaign/devtools/story-screens';
import { campaignGame } from '@/games/campaign/sim/game';
import { HudIndicators } from '@/games/campaign/ui/hud-indicators';
import { ButtonRoster } from '@/space/hud/button-roster';
import { NO_COMMAND } from '@/space/sim/command';

function shownIn(campaign) {
  const roster = new ButtonRoster();
  new HudIndicators(campaign, roster).update(campaign);
  return ['dock', 'drones', 'formation', 'build'].filter((action) => roster.presenceOf(action) === 'shown');
}

function withSalvage(salvage) {
  const campaign = earlyCampaign();
  campaign.flight.kit.salvage = salvage;
  return campaign;
}

const atField = (campaign) => teleportTo(campaign, siteNearestStation(campaign, 'field'));

test('in the berth a ship can only dock', () => {
  expect(shownIn(campaignGame.create({ seed: 1 }))).toEqual(['dock']);
});

test('Build needs salvage and ground in range, or something built here', () => {
  const outside = offset(ORIGIN, 1, 1500);
  expect(shownIn(teleportTo(withSalvage(0), outside))).not.toContain('build');
  expect(shownIn(teleportTo(withSalvage(9000), outside))).toContain('build');
  expect(shownIn(withSalvage(9000))).not.toContain('build');
  expect(shownIn(withAllBuildings(lateCampaign(1)))).toContain('build');
});

test('Drones needs ore in reach and a drone to send', () => {
  const campaign = atField(withSalvage(0));
  expect(shownIn(campaign)).toEqual(['drones']);
  campaign.pilot.drones = 0;
  expect(shownIn(campaign)).toEqual([]);
});

test('Formation is there for as long as the convoy, even out of its reach', () => {
  const campaign = atJob('escort');
  expect(shownIn(campaign)).not.toContain('formation');
  campaignGame.step(campaign, { ...NO_COMMAND, order: null });
  expect(shownIn(teleportTo(campaign, offset(campaign.flight.player, 0, 900)))).toContain('formation');
});
