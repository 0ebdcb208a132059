// Builds a flight's rules from the ruleset, the world's threat, the difficulty and the pilot's outfit.

import { memoisedByKey } from '@/engine/sim/memoise';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { gap, toward } from '@/engine/sim/vector';
import { baseRulesOf } from '@/space/content/base-rules';
import { shipStatsOf, fittedGuns, outfitKey, fittedHull, type Outfit } from '@/space/content/outfit';
import { damageTableFor, withWorldHandling, raiderHullForWorld, withAttacks } from '@/space/content/world-modifiers';
import { worldAt } from '@/space/content/worlds';
import { arenaEdgeFeature } from '@/space/sim/features/arena-edge';
import { driftFeature } from '@/space/sim/features/drift';
import { flaresFeature } from '@/space/sim/features/flares';
import { pylonsFeature } from '@/space/sim/features/pylons';
import { radiationFeature } from '@/space/sim/features/radiation';
import type { FlightConfig, FlightFeature, FlightContext } from '@/space/sim/flight-context';
import type { AttackPlan, FlightRules, RaiderHull } from '@/space/sim/rules';
import { CAMPAIGN_HULLS, tuningOf, CURRENT_RULESET } from '../content/rulesets';
import type { CampaignState } from './state';
import { currentMap } from './world/current-map';
import { SHELTER } from './world/map';
import type { Level } from '@/engine/sim/game';
import { DIFFICULTIES } from '../content/assists/difficulty';

/** What each step of threat adds, as a share of Anchorage's value. */
const PER_THREAT = { toughness: 0.26, damage: 0.15, salvage: 0.45 };

/** Faster than any raider flies. */
const SHELTER_PUSH_SPEED = 900;

/** Each of these is a multiple of the same thing in Anchorage. */
export const payFactorOf = (world: number): number => 1 + PER_THREAT.salvage * (world - 1);
export const hullFactorOf = (world: number): number => 1 + PER_THREAT.toughness * (world - 1);
export const damageFactorOf = (world: number): number => 1 + PER_THREAT.damage * (world - 1);

function scaleAttack(plan: AttackPlan, power: number): AttackPlan {
  if ('gun' in plan) return { ...plan, gun: { ...plan.gun, damage: plan.gun.damage * power } };
  return 'damage' in plan ? { ...plan, damage: plan.damage * power } : plan;
}

function scaleRaider(world: number, toughness: number, hull: RaiderHull): RaiderHull {
  const power = damageFactorOf(world);
  const scaling = { toughness: hullFactorOf(world) * toughness, power, bounty: payFactorOf(world) };
  return withAttacks(raiderHullForWorld(worldAt(world), hull, scaling), (plan) => scaleAttack(plan, power));
}

/** Pushes raiders out of the station's shelter. */
const shelterFeature: FlightFeature = {
  afterMove({ state }) {
    for (const raider of state.raiders) {
      const depth = -gap(SHELTER, raider);
      if (depth <= 0) continue;
      const push = toward(SHELTER, raider, Math.min(depth, SHELTER_PUSH_SPEED * TICK_SECONDS));
      raider.x += push.x;
      raider.y += push.y;
    }
  },
};

export function settingFor(
  world: number,
  outfit: Outfit,
  ruleset = CURRENT_RULESET,
  level: Level = 'normal',
): FlightConfig {
  const { harm, toughness } = DIFFICULTIES[level];
  const { law, radius } = worldAt(world);
  const { hazards, wells } = currentMap({ ruleset, world });
  const tuning = tuningOf({ ruleset });
  const base = baseRulesOf(tuning);
  const stats = shipStatsOf(outfit, tuning);
  const hull = withWorldHandling(fittedHull(outfit, tuning), law);
  const { pulse } = base.waves;
  const damage = damageTableFor(law);
  const rules: FlightRules = {
    ...base,
    gear: { ...stats, guns: fittedGuns(outfit, tuning) },
    ships: { [outfit.ship]: hull },
    // Rivals fly the same ship as the player, whatever that is.
    crafts: { ...base.crafts, ...CAMPAIGN_HULLS.crafts, rival: { ...hull, kind: 'rival' } },
    raiders: Object.fromEntries(
      Object.entries({ ...base.raiders, ...CAMPAIGN_HULLS.raiders }).map(([model, raider]) => [
        model,
        scaleRaider(world, toughness, raider),
      ]),
    ),
    // Ore is for drones, so the player's fire stops on it.
    damage: { ...damage, ore: { ...damage.ore, player: 'stop' } },
    hazards,
    waves: { ...base.waves, pulse: { ...pulse, reach: pulse.reach * stats.pulseReach } },
    harm,
    peril: harm,
    noGo: [SHELTER, ...wells],
  };
  const features = [
    arenaEdgeFeature(radius),
    driftFeature(hazards),
    shelterFeature,
    pylonsFeature(hazards.fences),
    radiationFeature(hazards.clouds),
    flaresFeature(hazards),
  ];
  return { rules, features };
}

/** The campaign's flight config. It is cached, because it seldom changes. */
export const settingOf = memoisedByKey(
  ({ ruleset, world, pilot, assists }: CampaignState) => `${ruleset} ${assists.level} ${world} ${outfitKey(pilot)}`,
  ({ ruleset, world, pilot, assists }) => settingFor(world, pilot, ruleset, assists.level),
);

/** The flight and its rules, for adding bodies outside the flight's own tick. */
export function flightWithRules(campaign: CampaignState): Pick<FlightContext, 'state' | 'rules'> {
  return { state: campaign.flight, rules: settingOf(campaign).rules };
}
