// The campaign's screens. Those inside the station and the panels are reached by pressing their buttons.

import { inPlay, pressing, type ProbeModule, type ScreenDriver, type ScreenSetup } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { WORLDS } from '@/space/content/worlds';
import { NO_COMMAND } from '@/space/sim/command';
import { rules } from '../rules';
import { campaignGame } from '../sim/game';
import { liftFog } from '../sim/world/exploration';
import { circuitOf } from '../sim/world/ring-race';
import {
  withAllBuildings,
  inRadiationCloud,
  earlyCampaign,
  replayFrom,
  worldFightReplay,
  lateCampaign,
  SIX_DIGIT_SALVAGE,
  teleportTo,
  raidReplay,
  siteNearestStation,
  type CampaignReplay,
} from './fixtures';
import { JOB_SCREENS } from './job-screens';
import { advanceStoryTo, STORY_SCREENS } from './story-screens';

function besideSite(kind: Parameters<typeof siteNearestStation>[1], metres: number): () => CampaignReplay {
  return () => {
    const campaign = earlyCampaign();
    return replayFrom(teleportTo(campaign, offset(siteNearestStation(campaign, kind), -1.4, metres)), 20, { y: 20 });
  };
}

function miningReplay(): CampaignReplay {
  const campaign = earlyCampaign();
  campaign.pilot.drones = 4;
  campaign.pilot.reached.explorer = 1;
  return replayFrom(teleportTo(campaign, siteNearestStation(campaign, 'field')), seconds(3.3), {}, { type: 'drones' });
}

function pushToastBurst(driver: ScreenDriver): void {
  const titles = ['Transport under fire', 'Radiation burns the hull', 'Radiation burns the hull'];
  driver.showToasts(
    titles.map((title) => ({ title, danger: true })),
    'Arriving at Cinder',
  );
}

const dockedReplay = (): CampaignReplay => replayFrom(lateCampaign(3), 2, {}, { type: 'dock' });

const towedReplay = (): CampaignReplay => replayFrom(inRadiationCloud(lateCampaign(3), 1), seconds(4));

function chartedReplay(): CampaignReplay {
  const campaign = withAllBuildings(lateCampaign(4));
  for (const turn of [0, 1.2, 2.6, 4]) liftFog(campaign, offset(ORIGIN, turn, 2200), 1900);
  return replayFrom(campaign, 1);
}

function atFieldReplay(): CampaignReplay {
  const campaign = earlyCampaign();
  campaign.flight.kit.salvage = 500;
  return replayFrom(teleportTo(campaign, offset(siteNearestStation(campaign, 'field'), -1.2, 120)), 1);
}

function fillSaveSlots(driver: ScreenDriver): void {
  const campaign = advanceStoryTo(lateCampaign(4), 13, 0);
  const state = rules.formats?.layout.split(campaign).head;
  const slot = { outcome: 'playing', tick: seconds(45_296), score: SIX_DIGIT_SALVAGE, state } as const;
  driver.setSlots({ campaign1: slot, campaign2: slot });
}

function atSaveSlots(...buttons: string[]): ScreenSetup {
  return async (driver) => {
    fillSaveSlots(driver);
    await driver.showStartScreen();
    await driver.press(null, ...buttons);
  };
}

function raceReplay(): CampaignReplay {
  const state = teleportTo(earlyCampaign(), circuitOf(1)[0] ?? ORIGIN);
  const idle = { ...NO_COMMAND, order: null };
  return { state, commands: [{ ...idle, order: { type: 'dock' } }, ...Array.from({ length: 70 }, () => idle)] };
}

const screens: ProbeModule['screens'] = {
  'title-campaign': (driver) => (fillSaveSlots(driver), driver.showTitle()),
  slots: atSaveSlots(),
  'slots-delete': atSaveSlots('Delete campaign 1'),
  'campaign-race': inPlay(raceReplay),
  launch: inPlay(() => replayFrom(campaignGame.create({ seed: 1 }), 70), 'play'),
  mining: inPlay(miningReplay, 'play'),
  gate: inPlay(besideSite('gate', 150), 'play'),
  beacon: inPlay(besideSite('beacon', 200), 'play'),
  'black-hole': inPlay(besideSite('hole', 330), 'play'),
  radiation: inPlay(besideSite('cloud', 230), 'play'),
  ...Object.fromEntries(WORLDS.map(({ key }, index) => [key, inPlay(() => worldFightReplay(index + 1), 'play')])),
  crowded: inPlay(raidReplay, 'play', pushToastBurst),
  details: inPlay(raidReplay, 'play', (driver) => (pushToastBurst(driver), driver.press('details'))),
  'campaign-more': inPlay(miningReplay, 'more'),
  'campaign-pause': inPlay(miningReplay, 'pause'),
  station: inPlay(dockedReplay, 'play'),
  towed: inPlay(towedReplay, 'play'),
  market: inPlay(dockedReplay, 'play', pressing(null, 'Umbrite')),
  guns: inPlay(dockedReplay, 'play', pressing(null, 'Outfitter', 'Beam')),
  modules: inPlay(dockedReplay, 'play', pressing(null, 'Outfitter', 'Attack', 'Salvo Racks')),
  'modules-defense': inPlay(dockedReplay, 'play', pressing(null, 'Outfitter', 'Defense', 'Siphon Coil')),
  'modules-flight': inPlay(dockedReplay, 'play', pressing(null, 'Outfitter', 'Flight', 'Evasive Thrusters')),
  hangar: inPlay(dockedReplay, 'play', pressing(null, 'Hangar', 'Interceptor')),
  'hangar-new': inPlay(
    () => replayFrom(earlyCampaign(), 2, {}, { type: 'dock' }),
    'play',
    pressing(null, 'Hangar', 'Cruiser'),
  ),
  goals: inPlay(dockedReplay, 'play', pressing(null, 'Goals')),
  lounge: inPlay(dockedReplay, 'play', pressing(null, 'Lounge', 'Tower Defense')),
  chart: inPlay(chartedReplay, 'play', pressing('map')),
  galaxy: inPlay(chartedReplay, 'play', pressing('map', 'Galaxy', 'Dustfall')),
  inventory: inPlay(chartedReplay, 'play', pressing('inventory')),
  cargo: inPlay(chartedReplay, 'play', pressing('inventory', 'Cargo', 'Umbrite')),
  build: inPlay(chartedReplay, 'play', pressing('build', 'Transport line')),
  placing: inPlay(atFieldReplay, 'play', pressing('build', 'New outpost', 'Choose a place')),
};

export default { screens: { ...screens, ...STORY_SCREENS, ...JOB_SCREENS } } satisfies ProbeModule;
