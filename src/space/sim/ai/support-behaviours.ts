// Raiders that hang back, and leave the fighting to what they launch, lay or mend.

import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, minBy, offset, toward, type Point } from '@/engine/sim/vector';
import { repairHull } from '../damage';
import { MINE_RADIUS } from '../mines';
import { predictPosition } from '../motion';
import { addRock, emitArrival, launchRaider } from '../spawn';
import { orbitQuarry, TURN_ONLY_THROTTLE, updateBurstFire, type RaiderBehaviour } from './behaviour-helpers';

const CARRIER = { metres: 280, launchMetres: 420, launchSpeed: 200 };
const MINE_LAYING = { aheadSeconds: 1.4, metres: 200, dropMetres: 340, ticks: seconds(1.5), maxMines: 6 };
const LOB_METRES = 215;
const MEND = { metres: 190, ticks: seconds(0.25), hull: 7, hideMetres: 110, aloneMetres: 260 };
/** Launched raiders and laid mines within this distance count against a raider's limit. */
const SPAWN_LIMIT_METRES = 900;

function countNear(things: readonly Point[], place: Point): number {
  return things.filter((thing) => distance(thing, place) < SPAWN_LIMIT_METRES).length;
}

export const carry: RaiderBehaviour = (context) => {
  const { flight, raider, quarry } = context;
  const { bay } = context.hull;
  if (bay && raider.reloadTicks <= 0 && distance(raider, quarry) < CARRIER.launchMetres) {
    raider.reloadTicks = seconds(bay.seconds);
    const launched = flight.state.raiders.filter(({ model }) => model === bay.model);
    if (countNear(launched, raider) < bay.max) {
      const bays = { x: raider.x, y: raider.y, radius: raider.radius + 14 };
      const velocity = { direction: bearing(raider, quarry), speed: CARRIER.launchSpeed };
      emitArrival(flight, launchRaider(flight, bay.model, bays, velocity));
    }
  }
  return orbitQuarry(context, CARRIER.metres);
};

/** Crosses ahead of the quarry, and leaves mines in its way. */
export const sow: RaiderBehaviour = ({ flight: { state }, raider, quarry }) => {
  if (raider.reloadTicks <= 0 && distance(raider, quarry) < MINE_LAYING.dropMetres) {
    raider.reloadTicks = MINE_LAYING.ticks;
    const mines = state.rocks.filter(({ kind }) => kind === 'mine');
    const astern = offset(raider, raider.heading, -raider.radius - MINE_RADIUS - 4);
    if (countNear(mines, raider) < MINE_LAYING.maxMines)
      addRock(state, { ...astern, kind: 'mine', radius: MINE_RADIUS });
  }
  const ahead = predictPosition(quarry, MINE_LAYING.aheadSeconds);
  return toward(raider, offset(ahead, bearing(ahead, raider) + raider.flank * 0.8, MINE_LAYING.metres));
};

/** Keeps to the edge of its range, and lets its missiles do the chasing. */
export const lob: RaiderBehaviour = (context) => {
  const { raider, quarry } = context;
  updateBurstFire(context, 1);
  return raider.move === 'attack'
    ? toward(raider, quarry, distance(raider, quarry) > LOB_METRES ? 1 : TURN_ONLY_THROTTLE)
    : orbitQuarry(context, LOB_METRES);
};

/** Hides behind the raider that is worst hurt, and mends it. It cannot mend itself, or another mender. */
export const mend: RaiderBehaviour = (context) => {
  const { flight, raider, quarry } = context;
  const patient = minBy(flight.state.raiders, (other) =>
    other.model === raider.model || other.hull <= 0 || distance(other, raider) > SPAWN_LIMIT_METRES / 2
      ? Infinity
      : other.hull - other.maxHull + distance(other, raider) / 100,
  );
  if (!patient) return orbitQuarry(context, MEND.aloneMetres);
  if (patient.hull < patient.maxHull && raider.reloadTicks <= 0 && distance(patient, raider) < MEND.metres) {
    raider.reloadTicks = MEND.ticks;
    repairHull(patient, MEND.hull);
    flight.events.push({ type: 'mend', x: patient.x, y: patient.y, from: { x: raider.x, y: raider.y } });
  }
  const hide = offset(patient, bearing(quarry, patient), patient.radius + MEND.hideMetres / 2 + raider.radius);
  return toward(raider, hide, Math.min(1, distance(raider, hide) / MEND.hideMetres));
};
