// What each local ware does in flight. Damage is given for Anchorage, and grows as a world's hulls do.

import { atan2, TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, offset, type Point } from '@/engine/sim/vector';
import { GUNS } from '@/space/content/guns';
import { atLevel } from '@/space/content/outfit';
import { applyDamage, isHullCritical, repairHull } from '@/space/sim/damage';
import { hullOf } from '@/space/sim/flight-context';
import { interceptPoint, speedOf } from '@/space/sim/motion';
import { chargePulse } from '@/space/sim/pickups';
import type { Gun } from '@/space/sim/rules';
import { addShot, fireGun } from '@/space/sim/shots';
import { isRaider } from '@/space/sim/body-kinds';
import { findTarget, type PlayerShip, type Shot } from '@/space/sim/state';
import { LOCAL_WARES, WARE_VALUES, type LocalWare } from '../../content/stations/wares';
import { hullFactorOf } from '../flight-rules';
import type { CampaignState, TickContext } from '../state';
import { setAlight } from './afflictions';
import { showEffect } from './gun-effects';
import { openWell } from './traps';

const BUOY_REPAIR_SHARE = 0.15;
/** An eddy is left every `ticks` while the ship is faster than `speedShare` of its cruise. */
const WAKE = { ticks: 9, speedShare: 1.25, damage: 5 };
export const GRIT = { orbitMetres: 34, radius: 21, radiansPerSecond: 2.2, regrowTicks: seconds(7) };
const ROD = { metres: 320, damage: 16, restTicks: seconds(0.8) };
export const MIRROR = { maxSpeed: 70, metres: 30, halfAngle: 1.1, damage: 24, speed: 900, range: 520 };
/** A spray takes a skid of `radians` between the nose and the way that the ship is going. */
const SKID = { radians: 1.1, speedShare: 0.45, raiderMetres: 320, restTicks: seconds(2.5), fanRadians: 1.3 };
const SPRAY: Gun = {
  ...GUNS.cannon.gun,
  kind: 'frost',
  look: 'skates',
  damage: 9,
  speed: 620,
  range: 260,
  shotRadius: 7,
};
const JAR_FIRE_DAMAGE = 7;
const SEED_WELL_DAMAGE = 7;

/** The figure that a ware's level sets, or 0 for one that is not owned. */
export function wareValueOf({ stations }: CampaignState, ware: LocalWare): number {
  const level = stations.wares[ware];
  return level ? atLevel(WARE_VALUES[ware], level) : 0;
}

export function isWareReady({ visit, flight }: CampaignState, ware: LocalWare): boolean {
  return flight.tick >= (visit.stations.readyAt[ware] ?? 0);
}

function rest({ visit, flight }: CampaignState, ware: LocalWare, ticks: number): void {
  visit.stations.readyAt[ware] = flight.tick + ticks;
}

const isHostile = (shot: Shot): boolean => shot.side !== 'player' && shot.metresLeft > 0;

function floatLifebuoy(context: TickContext, safeSeconds: number): void {
  const { stations, visit, flight } = context.campaign;
  const { player } = flight;
  if (visit.stations.buoyTicks > 0) visit.stations.buoyTicks--;
  if (stations.buoySpent || !isHullCritical(player)) return;
  stations.buoySpent = true;
  player.graceTicks = visit.stations.buoyTicks = seconds(safeSeconds);
  repairHull(player, player.maxHull * BUOY_REPAIR_SHARE);
  showEffect(context, 'lifebuoy', player);
}

function layWake({ campaign, flight }: TickContext, lastingSeconds: number): void {
  const { player, tick } = flight.state;
  if (tick % WAKE.ticks !== 0 || speedOf(player) < hullOf(flight.rules, player).cruise * WAKE.speedShare) return;
  const at = offset(player, atan2(player.vy, player.vx), -player.radius * 2);
  const damage = WAKE.damage * hullFactorOf(campaign.world);
  campaign.visit.stations.eddies.push({ ...at, damage, targetId: 0, ticksLeft: seconds(lastingSeconds) });
}

/** Where one of so many clouds of grit is on its way round a ship. */
export function gritPlace(ship: Point & { radius: number }, share: number, tick: number): Point {
  return offset(ship, share * TURN + tick * TICK_SECONDS * GRIT.radiansPerSecond, ship.radius + GRIT.orbitMetres);
}

function screenWithGrit(context: TickContext, clouds: number): void {
  const { player, shots, tick } = context.flight.state;
  const { gritReadyAt } = context.campaign.visit.stations;
  for (let cloud = 0; cloud < clouds; cloud++) {
    if (tick < (gritReadyAt[cloud] ??= 0) || shots.length === 0) continue;
    const at = gritPlace(player, cloud / clouds, tick);
    const shot = shots.find((one) => isHostile(one) && distance(one, at) < GRIT.radius + one.radius);
    if (!shot) continue;
    shot.metresLeft = 0;
    gritReadyAt[cloud] = tick + GRIT.regrowTicks;
    showEffect(context, 'grit', at);
  }
}

/** A pylon's arc also fills the shield. */
function strikeBack(context: TickContext, raiders: number): void {
  const { campaign, flight } = context;
  const { player } = flight.state;
  const hit = flight.events.find((event) => event.type === 'hit' && event.target === player);
  if (hit?.type !== 'hit' || !isWareReady(campaign, 'rod')) return;
  const near = flight.state.raiders.filter((raider) => raider.hull > 0 && gap(raider, player) < ROD.metres);
  if (hit.cause === 'lightning') player.shield = player.maxShield;
  else if (near.length === 0) return;
  for (const raider of near.toSorted((a, b) => gap(a, player) - gap(b, player)).slice(0, raiders)) {
    const from = { x: player.x, y: player.y };
    flight.events.push({ type: 'ray', x: raider.x, y: raider.y, from, side: 'player', kind: 'arc' });
    applyDamage(flight, raider, { damage: ROD.damage * hullFactorOf(campaign.world), cause: 'shot' });
  }
  rest(campaign, 'rod', ROD.restTicks);
  showEffect(context, 'rod', player);
}

export const isMirrorUp = (player: PlayerShip): boolean => speedOf(player) < MIRROR.maxSpeed;

function reflectShot(context: TickContext, restSeconds: number): void {
  const { campaign, flight } = context;
  const { player, shots } = flight.state;
  if (!isMirrorUp(player) || !isWareReady(campaign, 'mirror')) return;
  const isAhead = (shot: Shot): boolean =>
    Math.abs(wrapAngle(bearing(player, shot) - player.heading)) < MIRROR.halfAngle;
  const shot = shots.find((one) => isHostile(one) && gap(one, player) < MIRROR.metres && isAhead(one));
  if (!shot) return;
  shot.metresLeft = 0;
  const shooter = findTarget(flight.state, shot.ownerId);
  const direction = shooter ? bearing(shot, interceptPoint(shot, MIRROR.speed, shooter)) : atan2(-shot.vy, -shot.vx);
  const damage = MIRROR.damage * hullFactorOf(campaign.world);
  const gun = { ...GUNS.cannon.gun, look: 'mirror', damage, speed: MIRROR.speed, range: MIRROR.range };
  addShot(flight, player, gun, { x: shot.x, y: shot.y, direction });
  rest(campaign, 'mirror', seconds(restSeconds));
  showEffect(context, 'mirror', shot);
}

function sprayIce({ campaign, flight }: TickContext, shards: number): void {
  const { player, raiders } = flight.state;
  if (!isWareReady(campaign, 'skates') || !raiders.some((raider) => gap(raider, player) < SKID.raiderMetres)) return;
  const direction = atan2(player.vy, player.vx);
  const fast = speedOf(player) > hullOf(flight.rules, player).cruise * SKID.speedShare;
  if (!fast || Math.abs(wrapAngle(direction - player.heading)) < SKID.radians) return;
  const gun = { ...SPRAY, fan: shards, spread: SKID.fanRadians / (shards - 1) };
  fireGun(flight, player, gun, { x: player.x, y: player.y, direction, power: hullFactorOf(campaign.world) });
  rest(campaign, 'skates', SKID.restTicks);
}

/** A passing flare also charges the pulse. */
function pourSun(context: TickContext, burningSeconds: number): void {
  const { campaign, flight } = context;
  const fire = { ticksLeft: seconds(burningSeconds), damage: JAR_FIRE_DAMAGE * hullFactorOf(campaign.world) };
  for (const event of flight.events) {
    if (event.type === 'hit' && event.cause === 'pulse' && isRaider(event.target))
      setAlight(campaign.visit.stations, event.target, fire);
    if (event.type === 'flare') chargePulse(flight, 1);
    if (event.type === 'wave' && event.kind === 'pulse') showEffect(context, 'jar', event);
  }
}

function sowWells(context: TickContext, killsPerWell: number): void {
  const { campaign, flight } = context;
  const visit = campaign.visit.stations;
  for (const event of flight.events) {
    if (event.type !== 'kill' || !isRaider(event.target) || ++visit.kills < killsPerWell) continue;
    visit.kills = 0;
    openWell(visit, event, { damage: SEED_WELL_DAMAGE * hullFactorOf(campaign.world), targetId: 0 });
    showEffect(context, 'well', event);
  }
}

const WARE_STEPS: Readonly<Record<LocalWare, (context: TickContext, value: number) => void>> = {
  lifebuoy: floatLifebuoy,
  wake: layWake,
  grit: screenWithGrit,
  rod: strikeBack,
  mirror: reflectShot,
  skates: sprayIce,
  jar: pourSun,
  seed: sowWells,
};

export function stepWares(context: TickContext): void {
  const { campaign } = context;
  if (campaign.visit.docked) campaign.stations.buoySpent = false;
  if (campaign.flight.player.hull <= 0) return;
  for (const ware of LOCAL_WARES) {
    const value = wareValueOf(campaign, ware);
    if (value > 0) WARE_STEPS[ware](context, value);
  }
}
