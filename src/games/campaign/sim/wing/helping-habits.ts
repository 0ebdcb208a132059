// The habits of the wingmen who fetch, dig, mend and shield.

import { TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, minBy, nearest, offset } from '@/engine/sim/vector';
import { repairHull } from '@/space/sim/damage';
import { chargePulse } from '@/space/sim/pickups';
import type { Rock, Ship, Shot } from '@/space/sim/state';
import { flareIsNear } from '../autopilot';
import { addCargo, cargoRoomLeft } from '../economy/cargo';
import { goodMinedAt } from '../economy/construction';
import { findCraft } from '../npc-crafts';
import { worldRecordOf } from '../state';
import { mapRock } from '../world/current-map';
import { oreReserveOf } from '../world/rock-streaming';
import { levelOf } from './queries';
import { alongside, isTouching, rest, showHabit, type Habit, type Sortie } from './sortie';

export const MAGNET = { searchMetres: 800, metres: 120, settleTicks: seconds(0.6), speed: 520 };
const AUGER = { searchMetres: 420, metres: 36, ticks: seconds(3.5), units: 2, levelsPerUnit: 3 };
const CABLE = { belowShare: 0.5, sharePerSecond: 0.22, ticks: seconds(2.5), restTicks: seconds(9), metres: 260 };
const DRESSING = { belowShare: 0.9, sharePerSecond: 0.04, ticks: seconds(3), restTicks: seconds(9), metres: 90 };
export const PARASOL = { radius: 58, standoffMetres: 52, threatMetres: 420, shots: 12, restTicks: seconds(5) };
export const APPETITE = { searchMetres: 260, metres: 62, shots: 6, charge: 0.25, restTicks: seconds(2.5) };

/** Tansy flies out to loose salvage, and her magnet slings it to the pilot. */
export const fetchSalvage: Habit = (sortie) => {
  const { flight, craft, flier } = sortie;
  const { player, pickups } = flight.state;
  const loose = pickups.filter(
    (pickup) =>
      !pickup.homing &&
      pickup.ageTicks > MAGNET.settleTicks &&
      distance(pickup, player) < MAGNET.searchMetres &&
      flight.rules.hazards.holes.every((hole) => distance(hole, pickup) > hole.radius + MAGNET.metres),
  );
  const next = player.hull > 0 ? nearest(craft, loose) : undefined;
  flier.subjectId = next?.id ?? 0;
  if (!next) return undefined;
  const caught = loose.filter((pickup) => distance(pickup, craft) < MAGNET.metres);
  if (distance(next, craft) < MAGNET.metres / 2) {
    for (const pickup of caught) pickup.homing = true;
    showHabit(sortie, next);
  }
  return { place: next, facing: next, speed: MAGNET.speed };
};

/** Marl digs while the drones are out. What he takes comes from the rock's reserve, as theirs does. */
export const digOre: Habit = (sortie) => {
  const { campaign, flight, craft, flier, events } = sortie;
  if (!campaign.visit.mining || campaign.attempt?.job.kind === 'mine' || cargoRoomLeft(campaign) <= 0)
    return rest(sortie, 0);
  const reserveOf = ({ id }: Rock): number => {
    const rock = mapRock(campaign, id);
    return rock ? oreReserveOf(campaign, rock) : 0;
  };
  const rock = minBy(flight.state.rocks, (one) =>
    one.kind === 'ore' && distance(one, flight.state.player) < AUGER.searchMetres && reserveOf(one) > 0
      ? distance(one, craft) - one.radius
      : Infinity,
  );
  if (!rock) return rest(sortie, 0);
  flier.subjectId = rock.id;
  flier.workTicks = isTouching(sortie, rock, AUGER.metres) ? flier.workTicks + 1 : 0;
  if (flier.workTicks >= AUGER.ticks) {
    const load = AUGER.units + Math.floor(levelOf(campaign, flier.id) / AUGER.levelsPerUnit);
    const units = Math.min(load, reserveOf(rock), cargoRoomLeft(campaign));
    const { mined } = worldRecordOf(campaign);
    const good = goodMinedAt(campaign, rock);
    mined[rock.id] = (mined[rock.id] ?? 0) + units;
    addCargo(campaign, good, units);
    campaign.pilot.tally.mined += units;
    flier.workTicks = 1;
    events.push({ type: 'loaded', x: craft.x, y: craft.y, good, units });
    showHabit(sortie, rock);
  }
  return { place: alongside(sortie, rock, 0), facing: rock };
};

/** Zia's cable refills the pilot's shield, even under fire. */
export const refillShield: Habit = (sortie) => {
  const { flight, flier } = sortie;
  const { player } = flight.state;
  const needed = flier.workTicks > 0 || (flier.restTicks <= 0 && player.shield < player.maxShield * CABLE.belowShare);
  if (!needed || player.hull <= 0 || !isTouching(sortie, player, CABLE.metres))
    return flier.workTicks > 0 ? rest(sortie, CABLE.restTicks) : undefined;
  if (flier.workTicks++ === 0) showHabit(sortie, player);
  flier.subjectId = player.id;
  player.shield = Math.min(player.maxShield, player.shield + player.maxShield * CABLE.sharePerSecond * TICK_SECONDS);
  return flier.workTicks >= CABLE.ticks ? rest(sortie, CABLE.restTicks) : undefined;
};

/** The worst hurt of the pilot, the rest of the wing, and what the wing guards. */
function choosePatient({ campaign, flight: { state }, flier, craft, charge }: Sortie): Ship | undefined {
  const { fliers, post, stance } = campaign.visit.wing;
  const ids = [...fliers.map(({ craftId }) => craftId), stance === 'guard' ? post.wardId : 0];
  const patients = [state.player, ...ids.flatMap((id) => findCraft(state, id) ?? [])];
  return minBy<Ship>(patients, (ship) => {
    if (ship === craft || ship.hull <= 0 || distance(ship, charge) > CABLE.metres * 2) return Infinity;
    if (flier.workTicks > 0) return ship.id === flier.subjectId ? 0 : Infinity;
    return ship.hull < ship.maxHull * DRESSING.belowShare ? ship.hull / ship.maxHull : Infinity;
  });
}

/** Edda comes alongside, and mends hull. */
export const mendHull: Habit = (sortie) => {
  const { flier } = sortie;
  if (flier.restTicks > 0) return undefined;
  const patient = choosePatient(sortie);
  if (!patient) return rest(sortie, flier.workTicks > 0 ? DRESSING.restTicks : 0);
  flier.subjectId = patient.id;
  if (isTouching(sortie, patient, DRESSING.metres)) {
    if (flier.workTicks++ === 0) showHabit(sortie, patient);
    repairHull(patient, patient.maxHull * DRESSING.sharePerSecond * TICK_SECONDS);
  }
  if (flier.workTicks >= DRESSING.ticks) return rest(sortie, DRESSING.restTicks);
  return { place: alongside(sortie, patient, DRESSING.metres / 2), beside: patient, facing: patient };
};

/** A shot along a line that was shown first is the pilot's to dodge. */
function isStoppable(shot: Shot): boolean {
  return shot.side !== 'player' && shot.metresLeft > 0 && !shot.shown;
}

/** Stops the shots within reach, until `limit` have been stopped since the last rest. Returns whether they have. */
function stopShots(sortie: Sortie, metres: number, limit: number): boolean {
  const { flight, craft, flier } = sortie;
  for (const shot of flight.state.shots) {
    if (flier.shotsStopped >= limit || !isStoppable(shot) || distance(shot, craft) > metres) continue;
    shot.metresLeft = 0;
    flier.shotsStopped++;
    showHabit(sortie, shot, 'stoppedShot');
  }
  return flier.shotsStopped >= limit;
}

/** Pyke holds his parasol between the pilot and a flare, or between his charge and the nearest raider. */
export const holdParasol: Habit = (sortie) => {
  const { campaign, flight, craft, flier, charge, foes } = sortie;
  const { player } = flight.state;
  const flare = flareIsNear(campaign) && distance(craft, player) < MAGNET.searchMetres;
  const foe = nearest(charge, foes);
  const threat = foe && flier.restTicks <= 0 && distance(foe, charge) < PARASOL.threatMetres ? foe : undefined;
  if (!flare && !threat) {
    delete craft.shadeRadius;
    flier.workTicks = 0;
    return undefined;
  }
  if (flier.workTicks++ === 0) showHabit(sortie, craft);
  craft.shadeRadius = PARASOL.radius;
  if (flier.restTicks <= 0 && stopShots(sortie, PARASOL.radius, PARASOL.shots)) rest(sortie, PARASOL.restTicks);
  const sheltered = flare ? player : charge;
  const direction = threat && !flare ? bearing(charge, threat) : TURN / 4;
  const ward = sheltered === player ? player : findCraft(flight.state, campaign.visit.wing.post.wardId);
  const place = offset(sheltered, direction, (ward?.radius ?? 0) + PARASOL.standoffMetres);
  return { place, beside: ward, facing: offset(craft, direction, 1), speed: 700 };
};

/** Glim snaps up hostile shots. Once it is full, their light goes to the pilot's pulse. */
export const eatShots: Habit = (sortie) => {
  const { flight, craft, flier, charge } = sortie;
  if (flier.restTicks > 0) return undefined;
  if (stopShots(sortie, APPETITE.metres, APPETITE.shots)) {
    chargePulse(flight, APPETITE.charge);
    repairHull(craft, craft.maxHull * APPETITE.charge);
    showHabit(sortie, craft);
    return rest(sortie, APPETITE.restTicks);
  }
  const meal = minBy(flight.state.shots, (shot) =>
    isStoppable(shot) && distance(shot, charge) < APPETITE.searchMetres ? distance(shot, craft) : Infinity,
  );
  return meal && { place: meal, facing: meal, speed: 700 };
};
