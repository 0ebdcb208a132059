// The campaign's screens. Those inside the station and the panels are reached by pressing their buttons.

import {
  inPlay,
  pressing,
  rendered,
  type ProbeModule,
  type ScreenDriver,
  type ScreenSetup,
} from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { offset, ORIGIN } from '@/engine/sim/vector';
import { WORLDS } from '@/space/content/worlds';
import { FADE_TICKS } from '@/space/hud/button-roster';
import { addCraft } from '@/space/sim/spawn';
import type { Site } from '../content/map-layers';
import { rules } from '../rules';
import { flightWithRules } from '../sim/flight-rules';
import { campaignGame } from '../sim/game';
import { liftFog } from '../sim/world/exploration';
import { circuitOf } from '../sim/world/ring-race';
import { dock } from '../sim/world/station';
import {
  withAllBuildings,
  inRadiationCloud,
  earlyCampaign,
  clipFrom,
  fightClip,
  lateCampaign,
  teleportTo,
  raidClip,
  siteNearestStation,
  jumpToBeat,
  dockingClip,
  type CampaignClip,
} from './fixtures';
import { JOB_SCREENS } from './job-screens';
import { DISCOVERY_SCREENS } from './discovery-screens';
import { WING_SCREENS } from './wing-screens';
import { STATION_SCREENS } from './station-screens';
import { LAMP_SCREENS } from './lamp-screens';
import { SIEGE_SCREENS } from './siege-screens';
import { ASSIST_SCREENS } from './assist-screens';
import { STORY_SCREENS } from './story-screens';

function besideSite(kind: Site['kind'], metres: number, campaign = earlyCampaign()): CampaignClip {
  return clipFrom(teleportTo(campaign, offset(siteNearestStation(campaign, kind), -1.4, metres)), FADE_TICKS, {
    y: 20,
  });
}

function miningClip(): CampaignClip {
  const campaign = earlyCampaign();
  campaign.pilot.drones = 4;
  campaign.pilot.reached.explorer = 1;
  teleportTo(campaign, siteNearestStation(campaign, 'field'));
  return clipFrom(campaign, seconds(3.3), { order: { type: 'drones' } });
}

function pushToastBurst(driver: ScreenDriver): void {
  const titles = ['Transport under fire', 'Radiation burns the hull', 'Radiation burns the hull'];
  const toasts = titles.map((title) => ({ title, danger: true }));
  driver.showToasts(toasts, 'Arriving at Cinder');
}

const dockedClip = (): CampaignClip => dockingClip(lateCampaign(3));

const towedClip = (): CampaignClip => clipFrom(inRadiationCloud(lateCampaign(3), 1), seconds(4));

function chartedClip(): CampaignClip {
  const campaign = withAllBuildings(lateCampaign(4));
  for (const turn of [0, 1.2, 2.6, 4]) liftFog(campaign, offset(ORIGIN, turn, 2200), 1900);
  return clipFrom(campaign, 1);
}

function emptyHoldClip(): CampaignClip {
  const campaign = lateCampaign(3);
  campaign.pilot.cargo = {};
  return dockingClip(campaign);
}

function plottedClip(): CampaignClip {
  const campaign = earlyCampaign();
  const { x, y } = siteNearestStation(campaign, 'cache');
  liftFog(campaign, { x, y });
  dock(campaign, []);
  return clipFrom(campaign, 1, { order: { type: 'plot', x, y, radius: 35 } });
}

function atFieldClip(): CampaignClip {
  const campaign = earlyCampaign();
  campaign.flight.kit.salvage = 500;
  return clipFrom(teleportTo(campaign, offset(siteNearestStation(campaign, 'field'), -1.2, 120)), 1);
}

/** Only a touch screen has the list folded. */
async function unfoldControls(): Promise<void> {
  await rendered();
  document.querySelector<HTMLElement>('.pause [aria-expanded="false"]')?.click();
}

function fillSaveSlots(driver: ScreenDriver): void {
  const campaign = jumpToBeat(lateCampaign(4), 13, 0);
  const state = rules.formats?.layout.split(campaign).head;
  const slot = { outcome: 'playing', tick: seconds(45_296), score: campaign.flight.kit.salvage, state } as const;
  driver.setSlots({ campaign1: slot, campaign2: slot });
}

function atSaveSlots(...buttons: string[]): ScreenSetup {
  return async (driver) => {
    fillSaveSlots(driver);
    await driver.showStartScreen();
    await driver.press(null, ...buttons);
  };
}

const raceClip = (): CampaignClip =>
  clipFrom(teleportTo(earlyCampaign(), circuitOf(1)[0] ?? ORIGIN), 71, { order: { type: 'dock' } });

/** A raid in which every button can act: the ship is hurt, moving, stocked and beside a convoy. */
function everyButtonClip(): CampaignClip {
  const campaign = raidClip().state;
  const { player, kit } = campaign.flight;
  player.hull /= 2;
  kit.supplies.stasis = 3;
  addCraft(flightWithRules(campaign), 'convoy', offset(player, 2.4, 300));
  return clipFrom(campaign, seconds(1.5), { x: 4, order: { type: 'drones' } });
}

/** A new pilot's first push on the stick, which brings the brake. */
function firstPushClip(): CampaignClip {
  const campaign = campaignGame.create({ seed: 1 });
  return clipFrom(campaign, 40, { y: -31 });
}

const screens: ProbeModule['screens'] = {
  'title-campaign': (driver) => (fillSaveSlots(driver), driver.showTitle()),
  slots: atSaveSlots(),
  'slots-delete': atSaveSlots('Delete campaign 1'),
  'campaign-race': inPlay(raceClip),
  launch: inPlay(() => clipFrom(campaignGame.create({ seed: 1 }), 70)),
  introduction: inPlay(firstPushClip),
  mining: inPlay(miningClip),
  gate: inPlay(() => besideSite('gate', 150)),
  beacon: inPlay(() => besideSite('beacon', 200)),
  'black-hole': inPlay(() => besideSite('hole', 330)),
  radiation: inPlay(() => besideSite('cloud', 230)),
  ...Object.fromEntries(WORLDS.map(({ key }, index) => [key, inPlay(() => fightClip(index + 1))])),
  crowded: inPlay(everyButtonClip, 'play', pushToastBurst),
  details: inPlay(everyButtonClip, 'play', (driver) => (pushToastBurst(driver), driver.press('details'))),
  'campaign-more': inPlay(miningClip, 'more'),
  'campaign-pause': inPlay(miningClip, 'pause'),
  'campaign-controls': inPlay(miningClip, 'pause', unfoldControls),
  station: inPlay(dockedClip),
  towed: inPlay(towedClip),
  market: inPlay(dockedClip, 'play', pressing(null, 'Umbrite')),
  guns: inPlay(dockedClip, 'play', pressing(null, 'Outfitter', 'Beam')),
  modules: inPlay(dockedClip, 'play', pressing(null, 'Outfitter', 'Attack', 'Salvo Racks')),
  'modules-defense': inPlay(dockedClip, 'play', pressing(null, 'Outfitter', 'Defense', 'Siphon Coil')),
  'modules-flight': inPlay(dockedClip, 'play', pressing(null, 'Outfitter', 'Flight', 'Evasive Thrusters')),
  hangar: inPlay(dockedClip, 'play', pressing(null, 'Hangar', 'Interceptor')),
  'hangar-new': inPlay(() => dockingClip(earlyCampaign()), 'play', pressing(null, 'Hangar', 'Cruiser')),
  goals: inPlay(dockedClip, 'play', pressing(null, 'Goals')),
  lounge: inPlay(dockedClip, 'play', pressing(null, 'Lounge', 'Tower Defense')),
  chart: inPlay(chartedClip, 'play', pressing('map')),
  galaxy: inPlay(chartedClip, 'play', pressing('map', 'Galaxy', 'Dustfall')),
  inventory: inPlay(chartedClip, 'play', pressing('inventory')),
  cargo: inPlay(chartedClip, 'play', pressing('inventory', 'Cargo', 'Umbrite')),
  build: inPlay(chartedClip, 'play', pressing('build', 'Transport line')),
  'dismantle-question': inPlay(chartedClip, 'play', pressing('build', 'Transport line', 'Dismantle')),
  'jettison-question': inPlay(chartedClip, 'play', pressing('inventory', 'Cargo', 'Umbrite', 'Jettison all')),
  'sell-question': inPlay(dockedClip, 'play', pressing(null, 'Outfitter', 'Beam', 'Sell')),
  'board-question': inPlay(emptyHoldClip, 'play', pressing(null, 'Hangar', 'Interceptor', 'Board')),
  'guns-full': inPlay(() => dockingClip(earlyCampaign()), 'play', pressing(null, 'Outfitter', 'Scatter')),
  'modules-full': inPlay(dockedClip, 'play', pressing(null, 'Outfitter', 'Defense', 'Hull Plating')),
  'chart-docked': inPlay(plottedClip, 'play', pressing('map')),
  placing: inPlay(atFieldClip, 'play', pressing('build', 'New outpost', 'Choose a place')),
};

export default {
  screens: {
    ...screens,
    ...STORY_SCREENS,
    ...JOB_SCREENS,
    ...DISCOVERY_SCREENS,
    ...WING_SCREENS,
    ...STATION_SCREENS,
    ...LAMP_SCREENS,
    ...SIEGE_SCREENS,
    ...ASSIST_SCREENS,
  },
} satisfies ProbeModule;
