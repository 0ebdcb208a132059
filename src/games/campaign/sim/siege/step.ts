// The siege's step after each tick, and its layer over the flight's config.

import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { driftFeature } from '@/space/sim/features/drift';
import { hazardFeatures } from '@/space/sim/features/hazard-features';
import type { FlightConfig, FlightFeature } from '@/space/sim/flight-context';
import { hasFeature } from '../../content/rulesets';
import { boonValue } from '../../content/siege/boons';
import { settingOf } from '../flight-rules';
import type { CampaignState, TickContext } from '../state';
import { battleHazards, turnDriftOf } from './battle-scene';
import { darkMapOf } from './dark-map';
import { bankHaul, darkRimFeature, stepLeg } from './expedition';
import { planOf } from './plan';
import { advanceSiegeOneSecond, loseBattle, stepSiegeBattle } from './siege';
import type { Battle } from './state';
import { TURNS, turnsInPlay } from './turns';

export function stepSiege(context: TickContext): void {
  const { campaign, events } = context;
  if (!hasFeature(campaign, 'siege')) return;
  const { siege, visit, flight } = campaign;
  const { battle } = visit;
  if (battle) {
    const fought = { ...context, battle, plan: planOf(campaign, battle) };
    if (siege.expedition) stepLeg(fought, siege.expedition);
    else stepSiegeBattle(fought);
  } else if (siege.engaged) loseBattle(campaign, 'left', events);
  // Only a save that has lost its flight comes here, and that is no fault of the pilot's.
  else if (siege.expedition) bankHaul(campaign, 1, events);
  if (flight.tick % TICKS_PER_SECOND === 0) advanceSiegeOneSecond(context);
}

function withBoons({ siege: { boons } }: CampaignState, config: FlightConfig): FlightConfig {
  if (boons.flame + boons.glass === 0) return config;
  const { gear, harm } = config.rules;
  const power = boonValue('flame', boons.flame);
  const guns = gear.guns.map((gun) => ({ ...gun, damage: gun.damage * power }));
  const rules = { ...config.rules, gear: { ...gear, guns }, harm: harm / boonValue('glass', boons.glass) };
  return { ...config, rules };
}

function withBattle(campaign: CampaignState, battle: Battle, config: FlightConfig): FlightConfig {
  const plan = planOf(campaign, battle);
  const hazards = battleHazards(campaign, battle, plan);
  const rules = { ...config.rules, hazards, harm: config.rules.harm * plan.harm };
  const guards: FlightFeature = {
    afterCollisions: ({ state }) => turnsInPlay(battle, plan).forEach((turn) => TURNS[turn].guard?.(state)),
  };
  if (plan.leg) {
    // The world's own rim and hazards are left behind, and what other systems add is kept.
    const added = config.features.filter((feature) => !settingOf(campaign).features.includes(feature));
    const features = [darkRimFeature, ...hazardFeatures(hazards), ...added, guards];
    return { rules: { ...rules, noGo: darkMapOf(plan.leg).wells }, features };
  }
  const drift = turnDriftOf(campaign, battle, plan);
  return { rules, features: [...config.features, ...(drift ? [driftFeature(drift)] : []), guards] };
}

export function withSiegeConfig(campaign: CampaignState, config: FlightConfig): FlightConfig {
  const { battle } = campaign.visit;
  return withBoons(campaign, battle ? withBattle(campaign, battle, config) : config);
}
