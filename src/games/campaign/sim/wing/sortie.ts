// What a wingman knows in a tick, and what it may shoot.

import { bearing, distance, gap, minBy, offset, sweep, vectorBetween, type Point } from '@/engine/sim/vector';
import { interceptPoint } from '@/space/sim/motion';
import type { Gun } from '@/space/sim/rules';
import { fireGun } from '@/space/sim/shots';
import { isRaider } from '@/space/sim/body-kinds';
import { FLEEING, type Body, type Craft, type Raider } from '@/space/sim/state';
import { findById } from '../discovery/queries';
import type { CampaignState, TickContext } from '../state';
import { powerOf, skillOf } from './queries';
import type { Flier } from './state';

export interface Sortie extends TickContext {
  flier: Flier;
  craft: Craft;
  /** What it looks after: the player's ship, or the place that it guards. */
  charge: Point;
  /** The raiders near its charge that it may attack. */
  foes: readonly Raider[];
}

/** Where a wingman wants to be. It keeps pace with `beside`, and looks at `facing`. */
export interface Errand {
  place: Point;
  beside?: Body;
  facing?: Point;
  /** Metres a second, over and above the pace of `beside`. */
  speed?: number;
}

/** Does a tick of what only this wingman does. With no errand, the wingman flies as ordered. */
export type Habit = (sortie: Sortie) => Errand | undefined;

const FOE_METRES = 700;
const IMPERVIOUS_GUARD = 0.9;
/** A shot that misses goes only this much farther, so that it breaks nothing behind its target. */
const OVERSHOOT_METRES = 50;

function isPartOfFind({ visit: { encounter } }: CampaignState, { id }: Raider): boolean {
  return encounter !== null && id >= encounter.firstId && findById(encounter.id) !== undefined;
}

/** Whether a raider may be shoved, drawn off or jammed. That would spoil a flagship's attacks, or a find's trick. */
export function canBeHandled({ campaign }: Sortie, foe: Raider): boolean {
  return foe.kind === 'raider' && !isPartOfFind(campaign, foe);
}

/**
 * A raider that runs, or that is sealed, is the pilot's business, unless the pilot has aimed at it. At a find the wing
 * shoots only what the pilot's own guns are on.
 */
export function foesNear({ campaign, flight: { state, rules } }: TickContext, charge: Point): Raider[] {
  return state.raiders.filter((raider) => {
    if (raider.hull <= 0 || distance(raider, charge) - raider.radius > FOE_METRES) return false;
    if (rules.noGo.some((zone) => distance(zone, raider) < zone.radius) && raider.kind !== 'flagship') return false;
    if (isPartOfFind(campaign, raider) && state.kit.mounts.every(({ targetId }) => targetId !== raider.id))
      return false;
    return raider.id === state.kit.aimedId || (raider.preyId !== FLEEING && raider.guard < IMPERVIOUS_GUARD);
  });
}

export function hasClearShot({ flight, craft }: Sortie, target: Body): boolean {
  const muzzle = { x: craft.x, y: craft.y, radius: 4 };
  const path = vectorBetween(craft, target);
  return !flight.grid
    .near(craft.x, craft.y, distance(craft, target), craft)
    .some(
      (body) => !isRaider(body) && flight.rules.damage[body.kind].player !== 'pass' && sweep(muzzle, path, body) <= 1,
    );
}

/** The foe that the pilot has aimed at, or else the nearest to `from`. */
export function chooseFoe({ foes, flight }: Sortie, from: Point, fits: (foe: Raider) => boolean): Raider | undefined {
  return minBy(foes, (foe) => (!fits(foe) ? Infinity : foe.id === flight.state.kit.aimedId ? -1 : distance(foe, from)));
}

export function fireAt({ campaign, flight, flier, craft }: Sortie, gun: Gun, target: Body): void {
  const lead = interceptPoint(craft, gun.speed, target);
  const direction = bearing(craft, lead);
  const range = gun.homing ? gun.range : distance(craft, lead) + OVERSHOOT_METRES;
  const aim = { ...offset(craft, direction, craft.radius), direction, targetId: target.id };
  fireGun(flight, craft, { ...gun, range }, { ...aim, power: powerOf(campaign, flier.id) });
}

/** A place just clear of a body, on the wingman's side of it. */
export function alongside({ craft }: Sortie, body: Body, metres: number): Point {
  return offset(body, bearing(body, craft), body.radius + craft.radius + metres);
}

export const isTouching = ({ craft }: Sortie, body: Body, metres: number): boolean => gap(craft, body) < metres;

/** Ends the habit's work. A practised wingman rests less. */
export function rest({ campaign, flier }: Sortie, ticks: number): undefined {
  Object.assign(flier, { restTicks: ticks / skillOf(campaign, flier.id), workTicks: 0, subjectId: 0, shotsStopped: 0 });
  return undefined;
}

export function showHabit({ events, flier }: Sortie, { x, y }: Point, kind: 'habit' | 'stoppedShot' = 'habit'): void {
  events.push({ type: 'wing', kind, id: flier.id, x, y });
}
