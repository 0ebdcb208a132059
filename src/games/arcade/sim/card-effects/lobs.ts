// The ordnance that comes down from above the plane of flight, and so clears whatever is in between.

import { pick, roll, rollPoint } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, minBy, offset, spiral, type Point } from '@/engine/sim/vector';
import { isSwarmer } from '@/space/sim/flight-context';
import { predictPosition } from '@/space/sim/motion';
import { isRaider } from '@/space/sim/body-kinds';
import type { Raider } from '@/space/sim/state';
import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';
import type { Device } from '../state';
import { addDevice, cardBlast, reloadTicks, type CardContext, type CardEffects } from './card-effect';
import { isFightOn, raidersAround, targetsAround, targetsToward } from './target-choice';

interface Lob {
  flightTicks: number;
  blastMetres: number;
}

/** In judging where raiders are thickest, one of a squad counts as `squadWeight` swarmers. */
export const MORTAR = { flightTicks: seconds(0.8), blastMetres: 95, metres: 280, squadWeight: 3 };
export const BOMBLET = { flightTicks: seconds(0.5), blastMetres: 55, metres: 250, halfAngle: 1.1, spacingMetres: 34 };
/** Of each five meteors, those of `aimedTurns` go for the best target. That of `strayTurn` goes for another, and the rest fall wide. */
export const METEOR = {
  flightTicks: seconds(1.1),
  blastMetres: 105,
  metres: 270,
  direction: -1.95,
  fallMetres: 480,
  aimedTurns: [0, 2],
  strayTurn: 4,
  wideMetres: [130, 270],
} as const;

/** A lob's `value` is the metres that it covers in a tick. It follows its target, if it has one. */
function lob(context: CardContext, { flightTicks }: Lob, from: Point, to: Point & { id?: number }): void {
  addDevice(context, from, {
    heading: bearing(from, to),
    value: distance(from, to) / flightTicks,
    targetId: to.id ?? 0,
  });
}

function flyLob(context: CardContext<{ damage: number }>, device: Device, { flightTicks, blastMetres }: Lob): boolean {
  const ticksLeft = flightTicks - device.ageTicks;
  const target = context.run.flight.raiders.find(({ id }) => id === device.targetId);
  if (target) {
    device.heading = bearing(device, target);
    device.value = distance(device, target) / Math.max(1, ticksLeft + 1);
  }
  Object.assign(device, offset(device, device.heading, device.value));
  if (ticksLeft > 0) return true;
  cardBlast(context, device, blastMetres, context.numbers.damage);
  return false;
}

function thickestOf({ flight: { grid, rules } }: CardContext, raiders: readonly Raider[]): Raider | undefined {
  return minBy(raiders, ({ x, y }) =>
    grid
      .near(x, y, MORTAR.blastMetres)
      .reduce((sum, body) => sum - (!isRaider(body) ? 0 : isSwarmer(rules, body) ? 1 : MORTAR.squadWeight), 0),
  );
}

function meteorTarget(context: CardContext, turn: number): Point {
  const { player, dice } = context.run.flight;
  const [best, ...others] = targetsAround(context, player, METEOR.metres);
  if (best && METEOR.aimedTurns.some((aimed) => aimed === turn)) return best;
  if (turn === METEOR.strayTurn && others.length > 0) return pick(dice, others);
  return offset(player, roll(dice, 0, TURN), roll(dice, ...METEOR.wideMetres));
}

export const LOB_EFFECTS: CardEffects<keyof typeof ORDNANCE_CARDS> = {
  mortar: {
    tick(context) {
      const { player } = context.run.flight;
      const inRange = raidersAround(context, player, MORTAR.metres);
      let uncovered = inRange;
      for (let shell = 0; shell < context.numbers.shells; shell++) {
        const target = thickestOf(context, uncovered.length > 0 ? uncovered : inRange);
        if (!target) return;
        lob(context, MORTAR, offset(player, player.heading + shell * 2, player.radius), target);
        uncovered = uncovered.filter((raider) => distance(raider, target) > MORTAR.blastMetres);
      }
      return reloadTicks(context, context.numbers.everySeconds);
    },
    device: (context, shell) => flyLob(context, shell, MORTAR),
  },
  clusterBomb: {
    tick(context) {
      const { player } = context.run.flight;
      const [target] = targetsToward(context, player.heading + TURN / 2, BOMBLET.halfAngle, BOMBLET.metres);
      if (!target) return;
      const middle = predictPosition(target, BOMBLET.flightTicks / seconds(1));
      for (let bomblet = 0; bomblet < context.numbers.bomblets; bomblet++)
        lob(context, BOMBLET, player, spiral(middle, bomblet, BOMBLET.spacingMetres * Math.sqrt(bomblet * 2)));
      return reloadTicks(context, context.numbers.everySeconds);
    },
    device: (context, bomblet) => flyLob(context, bomblet, BOMBLET),
  },
  meteorShower: {
    tick(context) {
      const { run, numbers } = context;
      if (!isFightOn(context)) return;
      const turn = run.counters.meteorShower ?? 0;
      run.counters.meteorShower = (turn + 1) % numbers.perSecond;
      const target = meteorTarget(context, turn);
      const sky = rollPoint(run.flight.dice, offset(target, METEOR.direction, -METEOR.fallMetres), METEOR.blastMetres);
      lob(context, METEOR, sky, target);
      // The tick of the fall is part of the wait, which matters at this rate.
      return reloadTicks(context, 1 / numbers.perSecond) - 1;
    },
    device: (context, meteor) => flyLob(context, meteor, METEOR),
  },
};
