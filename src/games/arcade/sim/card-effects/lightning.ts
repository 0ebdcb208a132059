// The storm's cards of lightning.

import { clamp, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { GUNS } from '@/space/content/guns';
import { speedOf } from '@/space/sim/motion';
import type { Raider } from '@/space/sim/state';
import type { STORM_CARDS } from '../../content/cards/storm';
import { statFactor } from '../modifiers';
import { addDevice, raiderKilledIn, reloadTicks, type CardContext, type CardEffects } from './card-effect';
import { launch, sear, showAction } from './strikes';
import { isInReach, sharedOut, targetsAround, targetsInSight, toughestAround } from './target-choice';

const CHAIN_METRES = 280;
const STATIC_METRES = 280;
/** Its forks go round so many of the best targets in turn. */
const THUNDERHEAD = { metres: 420, targets: 3, forkSeconds: 0.15 };
const LIVE_WIRE = { metres: 260, everySeconds: 0.4 };
/** Kills that come closer together than `restTicks` draw one bolt between them, so that its own kills do not feed it. */
const ROD = { metres: 400, restTicks: seconds(0.2) };
export const BALL = {
  lifeTicks: seconds(3.5),
  launchMetres: 380,
  spread: 0.7,
  speed: 130,
  turnRate: 2.5,
  zapMetres: 150,
  zapTicks: seconds(0.35),
};

interface Bolts {
  count: number;
  metres: number;
  damage: number;
  leaps?: number;
}

function throwBolt(context: CardContext, from: Point, target: Raider, bolt: { damage: number; leaps: number }): void {
  const gun = { ...GUNS.arc.gun, damage: bolt.damage, hops: bolt.leaps, range: distance(from, target) };
  launch(context, gun, target, { from, direction: bearing(from, target) });
}

/** Throws bolts at the best targets in range. Returns whether there were any. */
function throwBolts(context: CardContext, from: Point, { count, metres, damage, leaps = 0 }: Bolts): boolean {
  const targets = targetsInSight(context, from, metres);
  for (const target of sharedOut(targets, count)) throwBolt(context, from, target, { damage, leaps });
  return targets.length > 0;
}

/** Ends any bolt of this card that is about to leap out of the ship's reach. */
function endFarLeaps({ flight: { state }, card }: CardContext): void {
  for (const shot of state.shots) {
    const next = shot.look === card && state.raiders.find(({ id }) => id === shot.targetId);
    if (next && !isInReach(state, next)) shot.metresLeft = 0;
  }
}

export const LIGHTNING_EFFECTS: CardEffects<keyof typeof STORM_CARDS> = {
  chainLightning: {
    tick(context) {
      const { everySeconds, leaps, damage } = context.numbers;
      if (!throwBolts(context, context.run.flight.player, { count: 1, metres: CHAIN_METRES, damage, leaps })) return;
      return reloadTicks(context, everySeconds);
    },
    waiting: endFarLeaps,
  },
  static: {
    // The counter holds the metres flown. A full charge waits for a target.
    tick(context) {
      const { run, numbers } = context;
      const { player } = run.flight;
      const flown = speedOf(player) * TICK_SECONDS * statFactor(run, 'cardRate');
      const charge = Math.min(numbers.metres, (run.counters.static ?? 0) + flown);
      const bolts = { count: numbers.bolts, metres: STATIC_METRES, damage: numbers.damage };
      run.counters.static = charge === numbers.metres && throwBolts(context, player, bolts) ? 0 : charge;
    },
  },
  lightningRod: {
    // The counter holds the ticks since the last bolt.
    tick(context) {
      const { run, flight, numbers } = context;
      const waited = (run.counters.lightningRod ?? 0) + 1;
      run.counters.lightningRod = waited;
      const drawn = waited >= ROD.restTicks && flight.events.some(raiderKilledIn);
      if (!drawn && waited < reloadTicks(context, numbers.everySeconds)) return;
      for (const raider of toughestAround(context, run.flight.player, ROD.metres).slice(0, numbers.rods)) {
        sear(context, raider, numbers.damage);
        showAction(context, raider);
        run.counters.lightningRod = 0;
      }
    },
  },
  ballLightning: {
    tick(context) {
      const { player } = context.run.flight;
      const { balls, everySeconds } = context.numbers;
      const [target] = targetsAround(context, player, BALL.launchMetres);
      if (!target) return;
      for (let ball = 0; ball < balls; ball++)
        addDevice(context, player, { heading: bearing(player, target) + (ball - (balls - 1) / 2) * BALL.spread });
      return reloadTicks(context, everySeconds);
    },
    // `value` is the rate at which it is turning toward a raider.
    device(context, ball) {
      // Balls of one launch take turns to zap.
      if ((ball.ageTicks + ball.id * 7) % BALL.zapTicks === 0) {
        throwBolts(context, ball, { count: 1, metres: BALL.zapMetres, damage: context.numbers.damage });
        const [target] = targetsAround(context, ball, BALL.launchMetres);
        ball.value = target ? clamp(wrapAngle(bearing(ball, target) - ball.heading), -BALL.turnRate, BALL.turnRate) : 0;
      }
      ball.heading += ball.value * TICK_SECONDS;
      Object.assign(ball, offset(ball, ball.heading, BALL.speed * TICK_SECONDS));
      return ball.ageTicks < BALL.lifeTicks;
    },
  },
  liveWire: {
    tick(context) {
      const { player, kit } = context.run.flight;
      const { arcs, damage } = context.numbers;
      if (kit.pulseCharge < 1 || !throwBolts(context, player, { count: arcs, metres: LIVE_WIRE.metres, damage }))
        return;
      return reloadTicks(context, LIVE_WIRE.everySeconds);
    },
  },
  thunderhead: {
    // The counter holds the forks thrown since the last rest.
    tick(context) {
      const { run, numbers } = context;
      const targets = targetsInSight(context, run.flight.player, THUNDERHEAD.metres);
      const turn = run.counters.thunderhead ?? 0;
      const target = targets[turn % Math.min(THUNDERHEAD.targets, targets.length)];
      if (!target) return;
      run.counters.thunderhead = (turn + 1) % numbers.forks;
      throwBolt(context, run.flight.player, target, numbers);
      return reloadTicks(context, turn + 1 < numbers.forks ? THUNDERHEAD.forkSeconds : numbers.restSeconds);
    },
    waiting: endFarLeaps,
  },
};
