// The storm's cards of ice and wind.

import { roll, rollPoint } from '@/engine/sim/dice';
import { lerp, TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, toward, type Point } from '@/engine/sim/vector';
import { massOf } from '@/space/sim/collision-response';
import { isParked } from '@/space/sim/flight-context';
import { predictPosition } from '@/space/sim/motion';
import type { Gun } from '@/space/sim/rules';
import { startShockwave } from '@/space/sim/shockwaves';
import type { Raider } from '@/space/sim/state';
import type { STORM_CARDS } from '../../content/cards/storm';
import { statFactor } from '../modifiers';
import {
  addDevice,
  BOLT,
  cardLook,
  cardPower,
  devicesOf,
  fireCardGun,
  raiderKilledIn,
  raidersWithin,
  reloadTicks,
  ringOf,
  type CardContext,
  type CardEffects,
} from './card-effect';
import { launch, reachFromShip, sear, showAction, struckByWaves } from './strikes';
import { raidersAround, sharedOut, targetsAround, targetsToward } from './target-choice';

/** Hail comes down the screen at a slant, from between `nearest` and `farthest` metres off. */
const HAIL = { metres: 270, direction: -2, nearest: 130, farthest: 300, scatterMetres: 46, slowTicks: seconds(1) };
const HAILSTONE: Gun = { ...BOLT, speed: 620, shotRadius: 5, blast: 26 };
const FROSTBITE_TICKS = seconds(0.4);
/** A whole flock may die on one tick. */
const MAX_SPLINTERS = 40;
const SPLINTER: Gun = { ...BOLT, range: 170 };
/** `push` is the speed that it gives a mass of 1. */
const GUST = { halfAngle: 0.6, speed: 700, push: 520 };
/** The ring starts at a share of its size and strength. Its waves run out from the rim of its calm middle. */
const EYE = { startShare: 0.4, calmShare: 0.35, speed: 420, everySeconds: 1 };
/** Its arms trail behind their turning by `twist` radians a metre. They start at `calmMetres`, and pass seldom enough that some of a swarm gets through. */
export const BLIZZARD = { arms: 3, turnRate: TURN / 3.6, calmMetres: 70, twist: 0.006, slowTicks: seconds(0.5) };

/** A flagship is never slowed, so that its attacks keep their timing. */
function chill(raider: Raider, ticks: number): void {
  if (raider.kind === 'raider') raider.slowedTicks = Math.max(raider.slowedTicks, ticks);
}

function chillStruck(context: CardContext): void {
  for (const { raider } of struckByWaves(context)) chill(raider, HAIL.slowTicks);
}

function hurlStruck(context: CardContext): void {
  const { rules } = context.flight;
  for (const { raider, from } of struckByWaves(context)) {
    if (isParked(rules, raider)) continue;
    const { x, y } = toward(from, raider, GUST.push / Math.sqrt(Math.max(1, massOf(rules, raider))));
    Object.assign(raider, { vx: x, vy: y });
  }
}

/** The share of its full size and strength that the eye has, after so many ticks without a hit. */
export function eyeShare(calmTicks: number, growthSeconds: number): number {
  return lerp(EYE.startShare, 1, Math.min(1, calmTicks / seconds(growthSeconds)));
}

/** The counter holds the ticks since the ship was hit. */
function countCalm({ run, flight }: CardContext): void {
  const hit = flight.events.some((event) => event.type === 'hit' && event.target.kind === 'player');
  run.counters.eyeOfTheStorm = hit ? 0 : (run.counters.eyeOfTheStorm ?? 0) + 1;
}

/** How far a place lies ahead of the blizzard's nearest arm, where half way to the next arm is half a turn. */
function leadOnArm(centre: Point, heading: number, place: Point): number {
  return wrapAngle(BLIZZARD.arms * (bearing(centre, place) - heading + BLIZZARD.twist * distance(centre, place)));
}

export const ICE_AND_WIND_EFFECTS: CardEffects<keyof typeof STORM_CARDS> = {
  hail: {
    tick(context) {
      const { player, dice } = context.run.flight;
      const { stones, damage, everySeconds } = context.numbers;
      chillStruck(context);
      const targets = targetsAround(context, player, HAIL.metres);
      if (targets.length === 0) return;
      for (const target of sharedOut(targets, stones)) {
        const fall = roll(dice, HAIL.nearest, HAIL.farthest);
        const spot = rollPoint(dice, predictPosition(target, fall / HAILSTONE.speed), HAIL.scatterMetres);
        const stone = { ...HAILSTONE, damage, range: fall + HAIL.scatterMetres };
        launch(context, stone, target, { from: offset(spot, HAIL.direction, -fall), direction: HAIL.direction });
      }
      return reloadTicks(context, everySeconds);
    },
    waiting: chillStruck,
  },
  frostbite: {
    tick(context) {
      for (const raider of raidersWithin(context, context.numbers.metres)) chill(raider, FROSTBITE_TICKS);
    },
    react(context, event) {
      const raider = raiderKilledIn(event);
      if (!raider || raider.slowedTicks === 0) return;
      const { damage, splinters } = context.numbers;
      const inFlight = context.run.flight.shots.filter(({ look }) => look === context.card).length;
      if (inFlight + splinters > MAX_SPLINTERS) return;
      fireCardGun(context, ringOf({ ...SPLINTER, damage }, splinters), raider.heading, raider);
    },
  },
  gust: {
    tick(context) {
      const { flight, numbers } = context;
      const { player } = flight.state;
      const reach = reachFromShip(context.run, numbers.metres);
      hurlStruck(context);
      if (targetsToward(context, player.heading, GUST.halfAngle, reach).length === 0) return;
      startShockwave(flight, 'sweep', player, {
        reach,
        speed: GUST.speed,
        damage: numbers.damage * cardPower(context),
        arc: { direction: player.heading, halfAngle: GUST.halfAngle },
        look: cardLook(context),
      });
      return reloadTicks(context, numbers.everySeconds);
    },
    waiting: hurlStruck,
  },
  eyeOfTheStorm: {
    tick(context) {
      const { run, flight, numbers } = context;
      countCalm(context);
      const share = eyeShare(run.counters.eyeOfTheStorm ?? 0, numbers.growthSeconds);
      const reach = reachFromShip(context.run, numbers.metres) * share;
      if (raidersAround(context, run.flight.player, reach).length === 0) return;
      startShockwave(flight, 'sweep', run.flight.player, {
        from: reach * EYE.calmShare,
        reach,
        speed: EYE.speed,
        damage: numbers.damage * share * cardPower(context),
        look: cardLook(context),
      });
      return reloadTicks(context, EYE.everySeconds);
    },
    waiting: countCalm,
  },
  blizzard: {
    tick(context) {
      if (devicesOf(context).length === 0) addDevice(context, context.run.flight.player);
    },
    // Each arm is a front, which acts on a raider once as it sweeps across it. `value` is the storm's reach.
    device(context, storm) {
      const { run, numbers } = context;
      const [lastCentre, lastHeading] = [{ x: storm.x, y: storm.y }, storm.heading];
      const heading = wrapAngle(lastHeading + BLIZZARD.turnRate * statFactor(run, 'cardRate') * TICK_SECONDS);
      const { x, y } = run.flight.player;
      Object.assign(storm, { x, y, heading, value: reachFromShip(context.run, numbers.metres) });
      for (const raider of raidersAround(context, storm, storm.value)) {
        const before = leadOnArm(lastCentre, lastHeading, { x: raider.lastX, y: raider.lastY });
        const after = leadOnArm(storm, heading, raider);
        if (before <= 0 || after > 0 || before - after > TURN / 2) continue;
        if (distance(storm, raider) + raider.radius < BLIZZARD.calmMetres) continue;
        chill(raider, BLIZZARD.slowTicks);
        sear(context, raider, numbers.damage);
        showAction(context, raider);
      }
      return true;
    },
  },
};
