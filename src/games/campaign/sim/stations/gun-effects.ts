// What the shot of each outlaw's gun does once it has struck.

import { atan2, TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, minBy, type Point } from '@/engine/sim/vector';
import { GUNS } from '@/space/content/guns';
import type { FlightEvent } from '@/space/sim/events';
import { interceptPoint, speedOf } from '@/space/sim/motion';
import { BURST_SPEED, startShockwave } from '@/space/sim/shockwaves';
import { addShot } from '@/space/sim/shots';
import { isRaider, isShip } from '@/space/sim/body-kinds';
import type { Raider, Shot } from '@/space/sim/state';
import type { TickContext } from '../state';
import { afflict, afflictionOf, DRILL_BITE_TICKS, setAlight } from './afflictions';
import type { GearEffect } from './state';
import { openWell } from './traps';

type Impact = Extract<FlightEvent, { type: 'impact' }>;

/** A shot's glances share one range, and each costs `costMetres` of it besides its flight. */
const GLANCE = { metres: 520, costMetres: 50, seekMetres: 280, offHull: 0.5, offRock: 1.5 };
const HOOK_TICKS = seconds(1.1);
/** A drill bites once for each of so many metres of a body's radius. */
const DRILL = { metresPerBite: 5, maxBites: 9, crossingMetres: 40 };
const SPLIT = { share: 1.05, radians: 0.6, seekRadians: 0.45, metres: 260 };
const ICE = { hits: 3, chillTicks: seconds(2), frozenTicks: seconds(1.2), shatterFactor: 4.5, shatterMetres: 75 };
const TORCH_FIRE = { ticks: seconds(3), damageFactor: 5 };

/** The looks of the three rays that a prism's shot splits into. */
const PRISM_RAYS = ['prismLeft', 'prismMiddle', 'prismRight'] as const;

export function showEffect({ events }: TickContext, effect: GearEffect, { x, y }: Point): void {
  events.push({ type: 'stations', kind: 'effect', effect, x, y });
}

const directionOf = ({ vx, vy }: Shot): number => atan2(vy, vx);

/** A new shot like one that has struck. It passes through the body that it leaves. */
function sendOn(
  { flight }: TickContext,
  { shot, target }: Impact,
  from: Point & { direction: number },
  changes: { look: string; damage: number; range: number },
): void {
  const gun = { ...GUNS.cannon.gun, speed: speedOf(shot), shotRadius: shot.radius, pierce: shot.pierce, ...changes };
  addShot(flight, { id: target.id, kind: 'player' }, gun, from);
}

function othersWithin({ flight }: TickContext, impact: Impact, metres: number): Raider[] {
  return flight.state.raiders.filter((one) => one !== impact.target && one.hull > 0 && distance(one, impact) < metres);
}

/** With no raider to go on to, a shot rebounds from a rock as a ball would, and stays in a hull. */
function glance(context: TickContext, impact: Impact): void {
  const { shot, target, x, y } = impact;
  const range = (shot.look === 'ricochet' ? GLANCE.metres : impact.metresLeft) - GLANCE.costMetres;
  const next = minBy(othersWithin(context, impact, Math.min(range, GLANCE.seekMetres)), (one) => distance(one, impact));
  if (range <= 0 || (!next && isShip(target))) return;
  const rebound = 2 * bearing(target, impact) - directionOf(shot) + TURN / 2;
  const direction = next ? bearing(impact, interceptPoint(impact, speedOf(shot), next)) : rebound;
  const damage = shot.damage * (isShip(target) ? GLANCE.offHull : GLANCE.offRock);
  sendOn(context, impact, { x, y, direction }, { look: 'ricochetGlance', damage, range });
  showEffect(context, 'glance', impact);
}

function hook(context: TickContext, impact: Impact): void {
  const { target, harmed } = impact;
  const visit = context.campaign.visit.stations;
  if (!harmed || target.kind !== 'raider') return;
  (afflictionOf(visit, 'hook', target) ?? afflict(visit, target, { kind: 'hook', ticksLeft: 0 })).ticksLeft =
    HOOK_TICKS;
  showEffect(context, 'hook', impact);
}

/** A drill comes out of a raider, but ends in anything else. */
function drill(context: TickContext, impact: Impact): void {
  const { shot, target, harmed } = impact;
  if (!harmed) return;
  const metresLeft = isRaider(target) ? Math.max(0, impact.metresLeft - DRILL.crossingMetres) : 0;
  const direction = directionOf(shot);
  if (target.hull > 0) {
    const ticksLeft = Math.min(DRILL.maxBites, Math.ceil(target.radius / DRILL.metresPerBite)) * DRILL_BITE_TICKS;
    afflict(context.campaign.visit.stations, target, {
      kind: 'drill',
      ticksLeft,
      damage: shot.damage,
      direction,
      metresLeft,
    });
    showEffect(context, 'bore', impact);
  } else if (metresLeft > 0)
    sendOn(
      context,
      impact,
      { x: impact.x, y: impact.y, direction },
      { look: 'auger', damage: shot.damage, range: metresLeft },
    );
}

/** Each ray bends a little, toward a raider that lies near its way. */
function split(context: TickContext, impact: Impact): void {
  const { shot, target, harmed } = impact;
  if (!harmed || !isRaider(target)) return;
  const behind = othersWithin(context, impact, SPLIT.metres);
  PRISM_RAYS.forEach((look, index) => {
    const straight = directionOf(shot) + (1 - index) * SPLIT.radians;
    const ways = behind.map((one) => bearing(target, interceptPoint(target, speedOf(shot), one)));
    const costOf = (way: number): number => {
      const bend = Math.abs(wrapAngle(way - straight));
      return bend < SPLIT.seekRadians ? bend : Infinity;
    };
    const from = { x: target.x, y: target.y, direction: minBy(ways, costOf) ?? straight };
    sendOn(context, impact, from, { look, damage: shot.damage * SPLIT.share, range: SPLIT.metres });
  });
  showEffect(context, 'split', target);
}

/** A raider that stasis holds counts as frozen, and each shattering thaws it by the length of one freeze. */
function chill(context: TickContext, { shot, target, harmed }: Impact): void {
  const visit = context.campaign.visit.stations;
  if (!harmed || !isRaider(target)) return;
  if (target.slowedTicks > 0) {
    target.slowedTicks = Math.max(0, target.slowedTicks - ICE.frozenTicks);
    const burst = { reach: ICE.shatterMetres, speed: BURST_SPEED, damage: shot.damage * ICE.shatterFactor };
    startShockwave(context.flight, 'burst', target, { ...burst, look: 'icicleShatter' });
    return;
  }
  const frost = afflictionOf(visit, 'chill', target) ?? afflict(visit, target, { kind: 'chill', ticksLeft: 0 });
  frost.ticksLeft = ICE.chillTicks;
  frost.hits = (frost.hits + 1) % ICE.hits;
  if (frost.hits > 0 || target.hull <= 0) return;
  target.slowedTicks = ICE.frozenTicks;
  showEffect(context, 'freeze', target);
}

function ignite({ campaign }: TickContext, { shot, target, harmed }: Impact): void {
  const fire = { ticksLeft: TORCH_FIRE.ticks, damage: shot.damage * TORCH_FIRE.damageFactor };
  if (harmed && isRaider(target)) setAlight(campaign.visit.stations, target, fire);
}

function sink(context: TickContext, impact: Impact): void {
  openWell(context.campaign.visit.stations, impact, impact.shot);
  showEffect(context, 'well', impact);
}

/** By the look of the shot. */
const IMPACT_EFFECTS: Readonly<Partial<Record<string, (context: TickContext, impact: Impact) => void>>> = {
  ricochet: glance,
  ricochetGlance: glance,
  harpoon: hook,
  auger: drill,
  prism: split,
  icicle: chill,
  torch: ignite,
  sinker: sink,
};

export function applyGunEffect(context: TickContext, impact: Impact): void {
  const { side, look = '' } = impact.shot;
  if (side === 'player') IMPACT_EFFECTS[look]?.(context, impact);
}
