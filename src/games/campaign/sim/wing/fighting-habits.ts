// The habits of the wingmen who shove, snipe, taunt, bomb, jam and duel.

import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, minBy, offset, toward } from '@/engine/sim/vector';
import { massOf } from '@/space/sim/collision-response';
import { applyDamage } from '@/space/sim/damage';
import { isParked, type FlightContext } from '@/space/sim/flight-context';
import type { Gun } from '@/space/sim/rules';
import { beginMove, type Raider } from '@/space/sim/state';
import { powerOf } from './queries';
import {
  alongside,
  canBeHandled,
  chooseFoe,
  fireAt,
  hasClearShot,
  isTouching,
  rest,
  showHabit,
  type Habit,
  type Sortie,
} from './sortie';

const CONTACT_METRES = 34;
const PLOUGH = { searchMetres: 250, speed: 640, damage: 8, restTicks: seconds(2.2) };
export const LONG_SHOT = { aimTicks: seconds(0.8), restTicks: seconds(2.8) };
const LONG_GUN: Gun = {
  kind: 'rail',
  damage: 30,
  speed: 30_000,
  range: 640,
  shotRadius: 3,
  reloadSeconds: 0,
  fan: 1,
  spread: 0,
  pierce: 99,
};
const TAUNT = { metres: 420, circleMetres: 250, ticks: seconds(5), restTicks: seconds(6), speed: 400 };
const SALVO = { crowdMetres: 130, restTicks: seconds(6) };
const ROCKETS: Gun = {
  kind: 'missile',
  damage: 11,
  speed: 400,
  range: 480,
  shotRadius: 5,
  reloadSeconds: 0,
  fan: 3,
  spread: 0.35,
  blast: 85,
  homing: 3.2,
};
const JAMMER = { metres: 380, ticks: seconds(4), restTicks: seconds(4), shieldPerSecond: 0.5 };
const SABRE = { searchMetres: 460, belowShare: 0.6, damage: 34, speed: 740, restTicks: seconds(3.5) };

function strike({ campaign, flight, flier, craft }: Sortie, foe: Raider, damage: number): void {
  applyDamage(flight, foe, { damage: damage * powerOf(campaign, flier.id), cause: 'shot', byId: craft.id });
}

/** Odo gets between his charge and a raider that has come close, and throws it back. */
export const shoveRaiders: Habit = (sortie) => {
  const { flight, flier, charge } = sortie;
  if (flier.restTicks > 0) return undefined;
  const foe = chooseFoe(
    sortie,
    charge,
    (one) => canBeHandled(sortie, one) && !isParked(flight.rules, one) && distance(one, charge) < PLOUGH.searchMetres,
  );
  flier.subjectId = foe?.id ?? 0;
  if (!foe) return undefined;
  if (!isTouching(sortie, foe, CONTACT_METRES))
    return { place: alongside(sortie, foe, 0), beside: foe, facing: foe, speed: 520 };
  const push = toward(charge, foe, PLOUGH.speed / Math.sqrt(Math.max(1, massOf(flight.rules, foe))));
  Object.assign(foe, { vx: push.x, vy: push.y });
  beginMove(foe, 'withdraw');
  strike(sortie, foe, PLOUGH.damage);
  showHabit(sortie, foe);
  return rest(sortie, PLOUGH.restTicks);
};

/** Corvin takes aim at the farthest raider that he can see, and then fires through its armour. */
export const takeLongShots: Habit = (sortie) => {
  const { flight, flier, craft, foes } = sortie;
  if (flier.restTicks > 0) return undefined;
  const foe = minBy(foes, (one) => {
    if (distance(one, craft) > LONG_GUN.range || !hasClearShot(sortie, one)) return Infinity;
    const preferred = one.id === flier.subjectId ? 2 : Number(one.id === flight.state.kit.aimedId);
    return -distance(one, craft) - preferred * LONG_GUN.range;
  });
  if (!foe) return rest(sortie, 0);
  flier.workTicks = foe.id === flier.subjectId ? flier.workTicks + 1 : 1;
  flier.subjectId = foe.id;
  if (flier.workTicks < LONG_SHOT.aimTicks) return undefined;
  fireAt(sortie, LONG_GUN, foe);
  showHabit(sortie, craft);
  return rest(sortie, LONG_SHOT.restTicks);
};

/** Lets the raiders that were drawn to a craft choose for themselves again. */
export function releaseRaiders({ state }: FlightContext, craftId: number): void {
  for (const raider of state.raiders) if (raider.preyId === craftId) raider.preyId = 0;
}

/** Wren shows off, and the raiders that were after the pilot chase her round in a ring. */
export const drawFire: Habit = (sortie) => {
  const { flight, flier, craft, charge, foes } = sortie;
  if (flier.restTicks > 0) return undefined;
  const { player } = flight.state;
  const drawn = foes.filter(
    (foe) =>
      canBeHandled(sortie, foe) &&
      (foe.preyId === craft.id || ([0, player.id].includes(foe.preyId) && distance(foe, craft) < TAUNT.metres)),
  );
  if (drawn.length === 0 || flier.workTicks >= TAUNT.ticks) {
    releaseRaiders(flight, craft.id);
    return rest(sortie, flier.workTicks > 0 ? TAUNT.restTicks : 0);
  }
  if (flier.workTicks++ === 0) showHabit(sortie, craft);
  for (const foe of drawn) foe.preyId = craft.id;
  const place = offset(charge, bearing(charge, craft) + 0.5, TAUNT.circleMetres);
  return { place, facing: place, speed: TAUNT.speed };
};

/** Bram sends a salvo into the thick of the raiders. */
export const fireSalvos: Habit = (sortie) => {
  const { flier, craft, foes } = sortie;
  if (flier.restTicks > 0) return undefined;
  const foe = minBy(foes, (one) =>
    distance(one, craft) < ROCKETS.range * 0.8 && hasClearShot(sortie, one)
      ? -foes.filter((other) => distance(one, other) < SALVO.crowdMetres).length
      : Infinity,
  );
  if (!foe) return undefined;
  fireAt(sortie, ROCKETS, foe);
  showHabit(sortie, craft);
  return rest(sortie, SALVO.restTicks);
};

/** Nix pins the toughest raider: it is slowed, its gun does not reload, and its shield drains. */
export const jamRaiders: Habit = (sortie) => {
  const { flier, craft, foes } = sortie;
  if (flier.restTicks > 0) return undefined;
  const foe = minBy(foes, (one) => {
    if (!canBeHandled(sortie, one) || distance(one, craft) > JAMMER.metres) return Infinity;
    return one.id === flier.subjectId ? -Number.MAX_VALUE : -one.hull - one.shield;
  });
  if (!foe || flier.workTicks >= JAMMER.ticks) return rest(sortie, flier.workTicks > 0 ? JAMMER.restTicks : 0);
  if (foe.id !== flier.subjectId) showHabit(sortie, foe);
  flier.subjectId = foe.id;
  flier.workTicks++;
  foe.slowedTicks = Math.max(foe.slowedTicks, 2);
  foe.reloadTicks = Math.max(foe.reloadTicks, 2);
  foe.shield = Math.max(0, foe.shield - foe.maxShield * JAMMER.shieldPerSecond * TICK_SECONDS);
  foe.calmTicks = 0;
  return undefined;
};

/** Sable runs down a raider that is already hurt, and cuts it as she passes. */
export const finishRaiders: Habit = (sortie) => {
  const { flier, craft, charge } = sortie;
  if (flier.restTicks > 0) return undefined;
  const foe = chooseFoe(
    sortie,
    craft,
    (one) => one.hull < one.maxHull * SABRE.belowShare && distance(one, charge) < SABRE.searchMetres,
  );
  flier.subjectId = foe?.id ?? 0;
  if (!foe) return undefined;
  if (!isTouching(sortie, foe, CONTACT_METRES))
    return { place: alongside(sortie, foe, 0), beside: foe, facing: foe, speed: SABRE.speed };
  strike(sortie, foe, SABRE.damage);
  showHabit(sortie, foe);
  return rest(sortie, SABRE.restTicks);
};
