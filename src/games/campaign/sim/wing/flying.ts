// Flies one wingman for a tick: its habit first, and otherwise as the wing has been ordered.

import { TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import {
  bearing,
  clampToRadius,
  distance,
  gap,
  offset,
  vectorBetween,
  type Circle,
  type Point,
} from '@/engine/sim/vector';
import { repairHull } from '@/space/sim/damage';
import { speedOf } from '@/space/sim/motion';
import { findFreePosition, teleport } from '@/space/sim/placement';
import type { Gun } from '@/space/sim/rules';
import type { Craft } from '@/space/sim/state';
import { flyWingman, placeInWedge } from '@/space/sim/wingmen';
import type { WingmanId } from '../../content/wing/pilots';
import { circleAround } from '../guide/guide-step';
import { findCraft } from '../npc-crafts';
import type { CampaignState, TickContext } from '../state';
import { drawFire, finishRaiders, fireSalvos, jamRaiders, shoveRaiders, takeLongShots } from './fighting-habits';
import { digOre, eatShots, fetchSalvage, holdParasol, mendHull, refillShield } from './helping-habits';
import { chooseFoe, fireAt, foesNear, hasClearShot, type Errand, type Habit, type Sortie } from './sortie';
import type { Flier } from './state';

const HABITS: Readonly<Record<WingmanId, Habit>> = {
  tansy: fetchSalvage,
  odo: shoveRaiders,
  marl: digOre,
  zia: refillShield,
  corvin: takeLongShots,
  edda: mendHull,
  pyke: holdParasol,
  wren: drawFire,
  bram: fireSalvos,
  nix: jamRaiders,
  sable: finishRaiders,
  glim: eatShots,
};

/** Every wingman has this gun, as it is in Anchorage at the first level. */
const WING_GUN: Gun = {
  damage: 5,
  speed: 760,
  range: 280,
  shotRadius: 3.5,
  reloadSeconds: 0.45,
  fan: 1,
  spread: 0,
};
/** On the attack they fire this many times as often, and are that much more in harm's way. */
const ATTACK = { fireRate: 1.5, circleMetres: 150, lead: 0.7 };
const GUARD = { circleMetres: 90, lead: 0.25, speed: 110, engageMetres: 400 };
const ERRAND_SPEED = 380;
/** `flyWingman` closes on a place at this many times its distance each second. */
const CLOSING_RATE = 10;
/** One that is left this far behind jumps back. */
const LOST_METRES = 1100;
const MENDING = { afterTicks: seconds(6), sharePerSecond: 0.04 };
const AT_REST = { vx: 0, vy: 0 };

export function formationPlaceOf({ flight, visit }: CampaignState, index: number): Point {
  return placeInWedge(flight.player, visit.wing.heading, index);
}

/** Circles a thing. The two wingmen go opposite ways round, so that they do not fly as one. */
function circling({ craft }: Sortie, index: number, ring: Circle, lead: number): Point {
  return offset(ring, bearing(ring, craft) + (index === 0 ? lead : -lead), ring.radius + index * craft.radius * 2.5);
}

function orderedErrand(sortie: Sortie, index: number): Errand | undefined {
  const { campaign, flight, charge } = sortie;
  const { stance, post } = campaign.visit.wing;
  if (stance === 'follow') return undefined;
  const foe = chooseFoe(sortie, charge, (one) => stance === 'attack' || distance(one, charge) < GUARD.engageMetres);
  if (foe)
    return {
      place: circling(sortie, index, circleAround(foe, foe.radius + ATTACK.circleMetres), ATTACK.lead),
      facing: foe,
    };
  if (stance === 'attack') return undefined;
  const ward = findCraft(flight.state, post.wardId);
  const place = circling(sortie, index, circleAround(post, (ward?.radius ?? 0) + GUARD.circleMetres), GUARD.lead);
  const hurrying = distance(sortie.craft, post) > GUARD.engageMetres / 1.5;
  return { place, beside: ward, facing: place, speed: hurrying ? ERRAND_SPEED : GUARD.speed };
}

/** No errand leads into a black hole. */
function clearOfHoles({ flight, craft }: Sortie, place: Point): Point {
  const margin = craft.radius * 4;
  const hole = flight.rules.hazards.holes.find((one) => distance(one, place) < one.radius + margin);
  return hole ? offset(hole, bearing(hole, place) + TURN / 100, hole.radius + margin) : place;
}

function steerFlier(sortie: Sortie, index: number, errand: Errand | undefined): void {
  const { campaign, flight, craft, flier, foes } = sortie;
  const { player } = flight.state;
  const { place, beside, facing, speed = ERRAND_SPEED } = errand ?? { place: formationPlaceOf(campaign, index) };
  const step = clampToRadius(vectorBetween(craft, place), (errand ? speed : 2 * ERRAND_SPEED) / CLOSING_RATE);
  const next = clearOfHoles(sortie, { x: craft.x + step.x, y: craft.y + step.y });
  const watched = facing ?? foes.find(({ id }) => id === flier.subjectId);
  const heading = watched ? bearing(craft, watched) : player.heading;
  const { vx, vy } = errand ? (beside ?? AT_REST) : player;
  flyWingman(flight, craft, { vx, vy, heading }, { x: next.x, y: next.y, heading });
}

function updateGun(sortie: Sortie): void {
  const { campaign, craft, foes } = sortie;
  craft.reloadTicks = Math.max(0, craft.reloadTicks - (campaign.visit.wing.stance === 'attack' ? ATTACK.fireRate : 1));
  if (craft.reloadTicks > 0 || foes.length === 0) return;
  const foe = chooseFoe(sortie, craft, (one) => gap(one, craft) < WING_GUN.range && hasClearShot(sortie, one));
  if (!foe) return;
  fireAt(sortie, WING_GUN, foe);
  craft.reloadTicks = seconds(WING_GUN.reloadSeconds);
}

/** A wingman that is pinched between the pilot and a rock jams them both, so it hops to the nearest place with room. */
function hopIfPinched({ flight: { state } }: TickContext, craft: Craft): void {
  const { player } = state;
  const jammed = player.x === player.lastX && player.y === player.lastY && speedOf(player) > 0;
  if (jammed && gap(craft, player) < craft.radius)
    teleport(craft, findFreePosition(state, circleAround(craft, craft.radius * 1.5)));
}

export function flyFlier(context: TickContext, flier: Flier, craft: Craft, index: number): void {
  const { campaign, flight, events } = context;
  const { wing, docked } = campaign.visit;
  const { player } = flight.state;
  const charge = wing.stance === 'guard' ? wing.post : player;
  if (wing.stance !== 'guard' && distance(craft, player) > LOST_METRES) {
    teleport(craft, findFreePosition(flight.state, { ...formationPlaceOf(campaign, index), radius: craft.radius }));
    events.push({ type: 'wing', kind: 'arrived', id: flier.id, x: craft.x, y: craft.y });
  }
  hopIfPinched(context, craft);
  // A wing does not fight on for a pilot who is docked or wrecked.
  const foes = docked || player.hull <= 0 || flight.state.raiders.length === 0 ? [] : foesNear(context, charge);
  const sortie: Sortie = { campaign, flight, events, flier, craft, charge, foes };
  flier.restTicks = Math.max(0, flier.restTicks - 1);
  steerFlier(sortie, index, HABITS[flier.id](sortie) ?? orderedErrand(sortie, index));
  updateGun(sortie);
  if (craft.calmTicks < MENDING.afterTicks) craft.calmTicks++;
  else repairHull(craft, craft.maxHull * MENDING.sharePerSecond * TICK_SECONDS);
}
