// Raiders that hang back, and leave the fighting to what they launch, lay or mend.

import { seconds } from '../../core/time';
import { bearing, distance, leastBy, offset, toward, type Point } from '../../core/vector';
import { mendHull } from '../damage';
import { MINE_RADIUS } from '../mines';
import { predict } from '../motion';
import { addRock, announce, throwRaider } from '../spawn';
import { circle, FACING, workGun, type Pilot } from './hunt';

const CARRIER = { metres: 280, launchMetres: 420, launchSpeed: 200 };
const SOW = { aheadSeconds: 1.4, metres: 200, dropMetres: 340, ticks: seconds(1.5), most: 6 };
const LOB_METRES = 215;
const MEND = { metres: 190, ticks: seconds(0.25), hull: 7, hideMetres: 110, aloneMetres: 260 };
/** What it has launched or laid counts against its limit within this. */
const BROOD_METRES = 900;

function countNear(things: readonly Point[], place: Point): number {
  return things.filter((thing) => distance(thing, place) < BROOD_METRES).length;
}

export const carry: Pilot = (hunt) => {
  const {
    flight,
    raider,
    hull: { bay },
    quarry,
  } = hunt;
  if (bay && raider.reloadTicks <= 0 && distance(raider, quarry) < CARRIER.launchMetres) {
    raider.reloadTicks = seconds(bay.seconds);
    if (
      countNear(
        flight.state.raiders.filter(({ model }) => model === bay.model),
        raider,
      ) < bay.most
    ) {
      const bays = { x: raider.x, y: raider.y, radius: raider.radius + 14 };
      const target = throwRaider(flight, bay.model, bays, {
        direction: bearing(raider, quarry),
        speed: CARRIER.launchSpeed,
      });
      announce(flight, target);
    }
  }
  return circle(hunt, CARRIER.metres);
};

/** Crosses ahead of the quarry, and leaves mines in its way. */
export const sow: Pilot = ({ flight: { state }, raider, quarry }) => {
  if (raider.reloadTicks <= 0 && distance(raider, quarry) < SOW.dropMetres) {
    raider.reloadTicks = SOW.ticks;
    if (
      countNear(
        state.rocks.filter(({ kind }) => kind === 'mine'),
        raider,
      ) < SOW.most
    ) {
      addRock(state, {
        ...offset(raider, raider.heading, -raider.radius - MINE_RADIUS - 4),
        kind: 'mine',
        radius: MINE_RADIUS,
      });
    }
  }
  const ahead = predict(quarry, SOW.aheadSeconds);
  return toward(raider, offset(ahead, bearing(ahead, raider) + raider.flank * 0.8, SOW.metres));
};

/** Keeps to the edge of its range, and lets its missiles do the chasing. */
export const lob: Pilot = (hunt) => {
  const { raider, quarry } = hunt;
  workGun(hunt, 1);
  return raider.move === 'attack'
    ? toward(raider, quarry, distance(raider, quarry) > LOB_METRES ? 1 : FACING)
    : circle(hunt, LOB_METRES);
};

/** Hides behind the raider that is worst hurt, and mends it. It cannot mend itself, or another mender. */
export const mend: Pilot = (hunt) => {
  const { flight, raider, quarry } = hunt;
  const patient = leastBy(flight.state.raiders, (other) =>
    other.model === raider.model || other.hull <= 0 || distance(other, raider) > BROOD_METRES / 2
      ? Infinity
      : other.hull - other.maxHull + distance(other, raider) / 100,
  );
  if (!patient) return circle(hunt, MEND.aloneMetres);
  if (patient.hull < patient.maxHull && raider.reloadTicks <= 0 && distance(patient, raider) < MEND.metres) {
    raider.reloadTicks = MEND.ticks;
    mendHull(patient, MEND.hull);
    flight.events.push({ type: 'mend', x: patient.x, y: patient.y, from: { x: raider.x, y: raider.y } });
  }
  const hide = offset(patient, bearing(quarry, patient), patient.radius + MEND.hideMetres / 2 + raider.radius);
  return toward(raider, hide, Math.min(1, distance(raider, hide) / MEND.hideMetres));
};
