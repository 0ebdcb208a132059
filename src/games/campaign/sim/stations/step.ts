// The stations' part of a tick: favour that has been earned, and the work of outlaws' guns and local wares.

import type { FlightConfig, FlightContext } from '@/space/sim/flight-context';
import { hasFeature } from '../../content/rulesets';
import { FAVOUR_REWARDS } from '../../content/stations/standing';
import type { CampaignState, TickContext } from '../state';
import { finishedChapters } from '../story/queries';
import { stepAfflictions } from './afflictions';
import { applyGunEffect } from './gun-effects';
import { addFavour, reportStanding } from './standing';
import { layTraps, stepTraps } from './traps';
import { stepWares } from './ware-effects';

function countFavour({ campaign, events }: TickContext): void {
  for (const event of events) {
    if (event.type === 'helped') addFavour(campaign, campaign.world, event.favour, events);
    const chapter = event.type === 'chapter' && finishedChapters(campaign)[event.number - 1];
    if (chapter) reportStanding(campaign, chapter.world, FAVOUR_REWARDS.chapter, events);
  }
}

/** It must come after every system that pushes `helped`. */
export function stepStations(context: TickContext): void {
  if (!hasFeature(context.campaign, 'stations')) return;
  countFavour(context);
  for (const event of context.flight.events) if (event.type === 'impact') applyGunEffect(context, event);
  stepWares(context);
}

/** Whatever wounds over time does so inside the flight's tick, so that every system sees its hits. */
export function withStationsConfig({ visit: { stations: visit } }: CampaignState, config: FlightConfig): FlightConfig {
  const { afflictions, snares, wells, eddies } = visit;
  const idle = afflictions.length + snares.length + wells.length + eddies.length === 0;
  if (idle && config.rules.gear.guns.every(({ look }) => look === undefined)) return config;
  const afterCollisions = (flight: FlightContext): void => {
    layTraps(flight, visit);
    stepTraps(flight, visit);
    stepAfflictions(flight, visit);
  };
  return { ...config, features: [...config.features, { afterCollisions }] };
}
