// The campaign's screens. Those inside the station and the panels are reached by pressing their buttons.

import { WORLDS } from '@/space/content/worlds';
import { seconds } from '@/engine/sim/ticks';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { liftFog } from '../sim/world/exploration';
import { campaignGame } from '../sim/game';
import { CAMPAIGN_SLOTS } from '@/engine/save/profile';
import type { App } from '@/shell/app';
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
import { atTitle, playing, pressing, type ScreenSetup } from '@/devtools/screen-setup';

const campaignScreen = playing('campaign');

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

function pushToastBurst(app: App): void {
  const news = app.runner.current.value?.session.toasts;
  for (const title of ['Transport under fire', 'Radiation burns the hull', 'Radiation burns the hull'])
    news?.push({ title, danger: true });
  news?.pushBanner('Arriving at Cinder');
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

function fillSaveSlots(app: App): void {
  const slot = {
    outcome: 'playing',
    tick: seconds(45_296),
    score: SIX_DIGIT_SALVAGE,
    label: 'Stormglass · Chapter 14',
    state: null,
  } as const;
  app.slots.value = Object.fromEntries(CAMPAIGN_SLOTS.slice(0, 2).map((key) => [key, slot]));
}

export const CAMPAIGN_SCREENS: Readonly<Record<string, ScreenSetup>> = {
  'title-campaign': atTitle('title', fillSaveSlots),
  slots: atTitle('slots', fillSaveSlots),
  'slots-delete': atTitle('slots', (app) => (fillSaveSlots(app), (app.launcher.doomed.value = 'campaign1'))),
  launch: campaignScreen(() => replayFrom(campaignGame.create({ seed: 1 }), 70), 'play'),
  mining: campaignScreen(miningReplay, 'play'),
  gate: campaignScreen(besideSite('gate', 150), 'play'),
  beacon: campaignScreen(besideSite('beacon', 200), 'play'),
  'black-hole': campaignScreen(besideSite('hole', 330), 'play'),
  radiation: campaignScreen(besideSite('cloud', 230), 'play'),
  ...Object.fromEntries(
    WORLDS.map(({ key }, index) => [key, campaignScreen(() => worldFightReplay(index + 1), 'play')]),
  ),
  crowded: campaignScreen(raidReplay, 'play', pushToastBurst),
  details: campaignScreen(raidReplay, 'play', (app) => (pushToastBurst(app), app.act('details'))),
  'campaign-more': campaignScreen(miningReplay, 'more'),
  'campaign-pause': campaignScreen(miningReplay, 'pause'),
  station: campaignScreen(dockedReplay, 'play'),
  towed: campaignScreen(towedReplay, 'play'),
  market: campaignScreen(dockedReplay, 'play', pressing(null, 'Umbrite')),
  guns: campaignScreen(dockedReplay, 'play', pressing(null, 'Outfitter', 'Beam')),
  modules: campaignScreen(dockedReplay, 'play', pressing(null, 'Outfitter', 'Attack', 'Salvo Racks')),
  'modules-defense': campaignScreen(dockedReplay, 'play', pressing(null, 'Outfitter', 'Defense', 'Siphon Coil')),
  'modules-flight': campaignScreen(dockedReplay, 'play', pressing(null, 'Outfitter', 'Flight', 'Evasive Thrusters')),
  hangar: campaignScreen(dockedReplay, 'play', pressing(null, 'Hangar', 'Interceptor')),
  'hangar-new': campaignScreen(
    () => replayFrom(earlyCampaign(), 2, {}, { type: 'dock' }),
    'play',
    pressing(null, 'Hangar', 'Cruiser'),
  ),
  goals: campaignScreen(dockedReplay, 'play', pressing(null, 'Goals')),
  lounge: campaignScreen(dockedReplay, 'play', pressing(null, 'Lounge', 'Tower Defense')),
  chart: campaignScreen(chartedReplay, 'play', pressing('map')),
  galaxy: campaignScreen(chartedReplay, 'play', pressing('map', 'Galaxy', 'Dustfall')),
  inventory: campaignScreen(chartedReplay, 'play', pressing('inventory')),
  cargo: campaignScreen(chartedReplay, 'play', pressing('inventory', 'Cargo', 'Umbrite')),
  build: campaignScreen(chartedReplay, 'play', pressing('build', 'Transport line')),
  placing: campaignScreen(atFieldReplay, 'play', pressing('build', 'New outpost', 'Choose a place')),
};
