// What a rebuilt lamp does for the pilot: its berth mends the ship, and once whole it answers its world's law.

import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, ORIGIN, sweep, vectorBetween } from '@/engine/sim/vector';
import { DAMAGE_TABLE } from '@/space/content/damage-table';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import { currentVelocityAt, driftVelocityAt } from '@/space/sim/currents';
import { repairHull, SHIELD_RECHARGE_DELAY_TICKS } from '@/space/sim/damage';
import { coverPlayer, secondsToFlare } from '@/space/sim/features/flares';
import { fenceChargeAt } from '@/space/sim/features/pylons';
import type { FlightConfig, FlightContext, FlightFeature } from '@/space/sim/flight-context';
import type { FlightRules, Gear, HullStats } from '@/space/sim/rules';
import type { PlayerShip } from '@/space/sim/state';
import { PERK_STAGES } from '../../content/lamps/lamps';
import { pilotHull, worldRecordOf, type CampaignState, type TickContext } from '../state';
import { isAtLamp, isLawTamed, lampStage } from './queries';

/** The share of its hull that the berth mends each second, and of a full dose that it clears. */
const BERTH_SHARE_PER_SECOND = 0.08;
/** An earthed ship draws on an arc from this far beyond its hull, which is a little wider than the arc strikes. */
const EARTHING_METRES = 20;
const ARC_CHARGE_PER_SECOND = 1.5;
/** A flare is taken in from this long before its front arrives. */
const PARASOL_SECONDS = 0.05;
const SLING = { minPullSpeed: 30, fuelPerSecond: 0.6 };
export const REGROWTH_SECONDS = 20;

export function isBerthMending(campaign: CampaignState): boolean {
  const { player, kit } = campaign.flight;
  if (lampStage(campaign, campaign.world) < PERK_STAGES.berth || player.hull <= 0 || !isAtLamp(campaign)) return false;
  // A dose past half keeps a ship from ever counting as left alone, so the dose goes first, under fire or not.
  return kit.dose > 0 || (player.hull < player.maxHull && player.calmTicks >= SHIELD_RECHARGE_DELAY_TICKS);
}

export function stepBerth({ campaign }: TickContext): void {
  if (!isBerthMending(campaign)) return;
  const { player, kit } = campaign.flight;
  const share = BERTH_SHARE_PER_SECOND * TICK_SECONDS;
  if (kit.dose > 0) kit.dose = Math.max(0, kit.dose - 4 * share);
  else repairHull(player, player.maxHull * share);
}

/** Gives each mined rock of a world one unit back. */
export function regrowOre(campaign: CampaignState, world: number): void {
  const { mined } = worldRecordOf(campaign, world);
  for (const [id, units] of Object.entries(mined)) {
    if (units > 1) mined[id] = units - 1;
    else delete mined[id];
  }
}

/** A grace of one tick keeps off the hit that this tick's hazards would deal. */
function spare(player: PlayerShip): void {
  player.graceTicks = Math.max(1, player.graceTicks);
}

const endlessTurbo: FlightFeature = {
  beforeMove: ({ state }) => void Object.assign(state.kit, { turboFuel: 1, turboSpent: false }),
};

const followingCurrents: FlightFeature = {
  afterMove({ state: { player }, rules }) {
    const flow = currentVelocityAt(rules.hazards.gyres, player);
    if (flow.x * player.vx + flow.y * player.vy <= 0) return;
    // The push grows with the throttle, so that a ship can still stop dead.
    const share = Math.min(1, player.thrust) * TICK_SECONDS;
    player.x += flow.x * share;
    player.y += flow.y * share;
  },
};

export function isInArc({ state: { player, tick }, rules }: Pick<FlightContext, 'state' | 'rules'>): boolean {
  return rules.hazards.fences.some((fence) => {
    if (fenceChargeAt(fence, tick) < 1) return false;
    const [from, to] = fence.ends;
    return sweep({ x: from.x, y: from.y, radius: EARTHING_METRES }, vectorBetween(from, to), player) <= 1;
  });
}

const earthing: FlightFeature = {
  afterCollisions(flight) {
    const { player, kit } = flight.state;
    if (player.hull <= 0 || !isInArc(flight)) return;
    spare(player);
    player.shield = Math.min(player.maxShield, player.shield + player.maxShield * ARC_CHARGE_PER_SECOND * TICK_SECONDS);
    kit.pulseCharge = Math.min(1, kit.pulseCharge + ARC_CHARGE_PER_SECOND * TICK_SECONDS);
  },
};

const parasol: FlightFeature = {
  // It looks before the ship moves, because the flare has passed by the time that it burns.
  beforeMove({ state, rules }) {
    coverPlayer(state);
    if (secondsToFlare(rules.hazards, { ...state, tick: state.tick - 2 }) > PARASOL_SECONDS + 2 * TICK_SECONDS) return;
    state.kit.pulseCharge = 1;
  },
};

const sling: FlightFeature = {
  beforeMove({ state: { player, kit }, rules }) {
    if (distance(ORIGIN, driftVelocityAt(rules.hazards, player)) < SLING.minPullSpeed) return;
    kit.turboFuel = Math.min(1, kit.turboFuel + SLING.fuelPerSecond * TICK_SECONDS);
  },
};

interface LawPerk {
  gear?: Partial<Gear>;
  /** The ship's handling, from what it would be in a calm world. */
  handling?: (calm: HullStats) => Partial<HullStats>;
  rules?: (under: FlightRules) => Partial<FlightRules>;
  /** It runs before the world's own hazards. */
  feature?: FlightFeature;
}

const LAW_PERKS: Readonly<Record<WorldKey, LawPerk>> = {
  anchorage: { feature: endlessTurbo },
  undertow: { gear: { anchor: 1 }, feature: followingCurrents },
  dustfall: {
    rules: ({ damage }) => ({
      damage: { ...damage, asteroid: DAMAGE_TABLE.asteroid, ore: { ...damage.ore, raider: 'stop' } },
    }),
  },
  stormglass: { feature: earthing },
  obsidian: { gear: { crashProof: true }, handling: ({ turnRate, acceleration }) => ({ turnRate, acceleration }) },
  rime: { handling: ({ acceleration }) => ({ acceleration, glide: 1 }) },
  cinder: { gear: { lining: 1 }, feature: parasol },
  eclipse: { gear: { anchor: 1 }, feature: sling },
};

/** The flight's config with the perk of this world's lamp, if that is whole. */
export function withLawPerk(campaign: CampaignState, config: FlightConfig): FlightConfig {
  if (!isLawTamed(campaign)) return config;
  const { gear, handling, rules: changed, feature } = LAW_PERKS[worldAt(campaign.world).key];
  const { ship } = campaign.pilot;
  const rules = { ...config.rules, ...changed?.(config.rules) };
  const hull = rules.ships[ship];
  if (gear) rules.gear = { ...rules.gear, ...gear };
  if (handling && hull) rules.ships = { ...rules.ships, [ship]: { ...hull, ...handling(pilotHull(campaign)) } };
  return { rules, features: feature ? [feature, ...config.features] : config.features };
}
