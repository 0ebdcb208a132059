// The campaign's screens. Those inside the station and the panels are reached by pressing their buttons.

import { WORLDS } from '../../content/worlds';
import { seconds } from '../../core/time';
import { offset, ORIGIN } from '../../core/vector';
import { liftFog } from '../../modes/campaign/exploring';
import { campaignGame } from '../../modes/campaign/game';
import { CAMPAIGN_SLOTS } from '../../saves/profile';
import type { App } from '../app';
import {
  builtUp,
  burning,
  early,
  flown,
  inWorld,
  late,
  LONG_SALVAGE,
  moveTo,
  raid,
  siteOf,
  type Moment,
} from './campaign-moments';
import { atTitle, playing, pressing, type Setter } from './staging';

const inPlay = playing('campaign');

function beside(kind: Parameters<typeof siteOf>[1], metres: number): () => Moment {
  return () => {
    const campaign = early();
    return flown(moveTo(campaign, offset(siteOf(campaign, kind), -1.4, metres)), 20, { y: 20 });
  };
}

function mining(): Moment {
  const campaign = early();
  campaign.pilot.drones = 4;
  campaign.pilot.reached.explorer = 1;
  return flown(moveTo(campaign, siteOf(campaign, 'field')), seconds(3.3), {}, { type: 'drones' });
}

function burstOfNews(app: App): void {
  const news = app.runner.current.value?.session.news;
  for (const title of ['Transport under fire', 'Radiation burns the hull', 'Radiation burns the hull'])
    news?.tell({ title, danger: true });
  news?.announce('Arriving at Cinder');
}

const docked = (): Moment => flown(late(3), 2, {}, { type: 'dock' });

const towed = (): Moment => flown(burning(late(3), 1), seconds(4));

function charted(): Moment {
  const campaign = builtUp(late(4));
  for (const turn of [0, 1.2, 2.6, 4]) liftFog(campaign, offset(ORIGIN, turn, 2200), 1900);
  return flown(campaign, 1);
}

function atField(): Moment {
  const campaign = early();
  campaign.flight.kit.salvage = 500;
  return flown(moveTo(campaign, offset(siteOf(campaign, 'field'), -1.2, 120)), 1);
}

function withCampaigns(app: App): void {
  const slot = {
    outcome: 'playing',
    tick: seconds(45_296),
    score: LONG_SALVAGE,
    label: 'Stormglass · Chapter 14',
    state: null,
  } as const;
  app.slots.value = Object.fromEntries(CAMPAIGN_SLOTS.slice(0, 2).map((key) => [key, slot]));
}

export const CAMPAIGN_SCREENS: Readonly<Record<string, Setter>> = {
  'title-campaign': atTitle('title', withCampaigns),
  slots: atTitle('slots', withCampaigns),
  'slots-delete': atTitle('slots', (app) => (withCampaigns(app), (app.launcher.doomed.value = 'campaign1'))),
  launch: inPlay(() => flown(campaignGame.create({ seed: 1 }), 70), 'play'),
  mining: inPlay(mining, 'play'),
  gate: inPlay(beside('gate', 150), 'play'),
  beacon: inPlay(beside('beacon', 200), 'play'),
  'black-hole': inPlay(beside('hole', 330), 'play'),
  radiation: inPlay(beside('cloud', 230), 'play'),
  ...Object.fromEntries(WORLDS.map(({ key }, index) => [key, inPlay(() => inWorld(index + 1), 'play')])),
  crowded: inPlay(raid, 'play', burstOfNews),
  details: inPlay(raid, 'play', (app) => (burstOfNews(app), app.act('details'))),
  'campaign-more': inPlay(mining, 'more'),
  'campaign-pause': inPlay(mining, 'pause'),
  station: inPlay(docked, 'play'),
  towed: inPlay(towed, 'play'),
  market: inPlay(docked, 'play', pressing(null, 'Umbrite')),
  guns: inPlay(docked, 'play', pressing(null, 'Outfitter', 'Beam')),
  modules: inPlay(docked, 'play', pressing(null, 'Outfitter', 'Attack', 'Salvo Racks')),
  'modules-defense': inPlay(docked, 'play', pressing(null, 'Outfitter', 'Defense', 'Siphon Coil')),
  'modules-flight': inPlay(docked, 'play', pressing(null, 'Outfitter', 'Flight', 'Evasive Thrusters')),
  hangar: inPlay(docked, 'play', pressing(null, 'Hangar', 'Interceptor')),
  'hangar-new': inPlay(() => flown(early(), 2, {}, { type: 'dock' }), 'play', pressing(null, 'Hangar', 'Cruiser')),
  goals: inPlay(docked, 'play', pressing(null, 'Goals')),
  lounge: inPlay(docked, 'play', pressing(null, 'Lounge', 'Tower Defense')),
  chart: inPlay(charted, 'play', pressing('map')),
  galaxy: inPlay(charted, 'play', pressing('map', 'Galaxy', 'Dustfall')),
  inventory: inPlay(charted, 'play', pressing('inventory')),
  cargo: inPlay(charted, 'play', pressing('inventory', 'Cargo', 'Umbrite')),
  build: inPlay(charted, 'play', pressing('build', 'Transport line')),
  placing: inPlay(atField, 'play', pressing('build', 'New outpost', 'Choose a place')),
};
