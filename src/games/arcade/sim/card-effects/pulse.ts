import type { PULSE_CARDS } from '../../content/cards/pulse';
import { rulesetOf } from '../../content/rulesets';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, type Point } from '@/engine/sim/vector';
import type { FlightEvent } from '@/space/sim/events';
import { isSwarmer } from '@/space/sim/flight-context';
import { chargePulse } from '@/space/sim/pickups';
import type { Gun } from '@/space/sim/rules';
import { startShockwave } from '@/space/sim/shockwaves';
import { statFactor } from '../modifiers';
import {
  addDevice,
  BOLT,
  cardBlast,
  devicesOf,
  fireCardGun,
  raiderKilledIn,
  reloadTicks,
  ringOf,
  type CardContext,
  type CardEffect,
  type CardEffects,
} from './card-effect';
import { isInFight } from './quarry';
import { SINGULARITY } from './singularity';
import { showAction } from './strikes';
import { cardSweep } from './sweeps';
import { toughestAround } from './target-choice';

const VOLLEY_HOMING = 5;
const ECHO_TICKS = seconds(1);
const GRAZE_DART: Gun = { ...BOLT, damage: 40, speed: 520, range: 300, homing: 9, spread: 0.5 };
const SHORT_CIRCUIT_ARC: Gun = { ...BOLT, kind: 'arc', damage: 60, speed: 30_000, range: 300 };
/** However wide the pulse, a ring stays on screen. */
const BEAT = { apartTicks: 12, speed: 240, maxReach: 270 };
const FORK = { most: 2, nearMetres: 300 };

function isPulse(event: FlightEvent): boolean {
  return event.type === 'wave' && event.kind === 'pulse';
}

function firePulse({ flight }: CardContext, share: number): void {
  const stats = flight.rules.waves.pulse;
  startShockwave(flight, 'pulse', flight.state.player, { ...stats, damage: stats.damage * share });
}

function drawInLoot({ flight: { state, rules } }: CardContext): void {
  for (const pickup of state.pickups) pickup.homing ||= distance(pickup, state.player) < rules.waves.pulse.reach;
}

/** A ring that the pulse's cards strengthen and widen. Unlike the pulse it clears no shots, pushes nothing and chains nowhere. */
function ring(context: CardContext<{ damage: number; reach: number }>, at: Point): void {
  const { run, numbers } = context;
  cardSweep(context, at, {
    reach: Math.min(BEAT.maxReach, numbers.reach * statFactor(run, 'pulseReach')),
    damage: numbers.damage * statFactor(run, 'pulseDamage'),
    speed: BEAT.speed,
  });
}

/** A device times the beats of one bar. */
const BEATING: CardEffect<{ beats: number; damage: number; reach: number; reloadSeconds: number }> = {
  tick(context) {
    if (!isInFight(context)) return;
    showAction(context, addDevice(context, context.flight.state.player));
    return reloadTicks(context, context.numbers.reloadSeconds);
  },
  device(context, bar) {
    if (bar.ageTicks % BEAT.apartTicks !== 1) return true;
    ring(context, context.flight.state.player);
    return ++bar.value < context.numbers.beats;
  },
};

export const PULSE_EFFECTS: CardEffects<keyof typeof PULSE_CARDS> = {
  implosion: {
    react(context, event) {
      if (context.numbers.drawsLoot && isPulse(event)) drawInLoot(context);
    },
  },
  echo: {
    // The cooldown times the echoes, and lasts one tick longer so that the last does not trigger more.
    react: ({ numbers }, event) => (isPulse(event) ? ECHO_TICKS * numbers.echoes + 1 : undefined),
    waiting(context, ticksLeft) {
      if (ticksLeft % ECHO_TICKS === 1) firePulse(context, context.numbers.strength);
    },
  },
  coldSnap: {
    react(context, event) {
      const { slowSeconds, shatter } = context.numbers;
      if (event.type === 'hit' && event.cause === 'pulse' && event.target.kind === 'raider') {
        event.target.slowedTicks = Math.max(event.target.slowedTicks, seconds(slowSeconds));
      }
      const raider = raiderKilledIn(event);
      if (!shatter || !raider || raider.slowedTicks === 0 || isSwarmer(context.flight.rules, raider)) return;
      cardBlast(context, raider, shatter.reach, shatter.damage);
    },
  },
  backlash: {
    react(context, event) {
      if (event.type !== 'shieldDown' || event.target.kind !== 'player') return;
      firePulse(context, context.numbers.strength);
      return seconds(context.numbers.reloadSeconds);
    },
  },
  graze: {
    tick(context) {
      const { flight, events, numbers } = context;
      for (const event of events) {
        if (event.type !== 'nearMiss') continue;
        chargePulse(flight, numbers.charge);
        if (numbers.darts > 0)
          fireCardGun(context, { ...GRAZE_DART, fan: numbers.darts }, bearing(flight.state.player, event));
      }
    },
  },
  volley: {
    react(context, event) {
      if (!isPulse(event)) return;
      const { missiles, damage, range } = context.numbers;
      const missile = { ...rulesetOf(context.run).tuning.guns.missile.gun, homing: VOLLEY_HOMING, range, damage };
      fireCardGun(context, ringOf(missile, missiles), context.run.flight.player.heading);
    },
  },
  wideband: {
    tick: ({ flight, numbers }) => chargePulse(flight, numbers.chargePerSecond * TICK_SECONDS),
  },
  shortCircuit: {
    react(context, event) {
      if (!isPulse(event)) return;
      const { player } = context.flight.state;
      player.shield /= 2;
      const toughest = toughestAround(context, player, SHORT_CIRCUIT_ARC.range);
      for (const raider of toughest.slice(0, context.numbers.arcs))
        fireCardGun(context, SHORT_CIRCUIT_ARC, bearing(player, raider));
    },
  },
  heartbeat: BEATING,
  /** A fork's `value` counts its rings. */
  tuningFork: {
    react(context, event) {
      if (isPulse(event) && devicesOf(context).length < FORK.most) addDevice(context, event);
    },
    device(context, fork) {
      const { rings, lifeSeconds } = context.numbers;
      if (fork.ageTicks < (fork.value + 1) * reloadTicks(context, lifeSeconds / rings)) return true;
      if (distance(fork, context.flight.state.player) < FORK.nearMetres) ring(context, fork);
      fork.value++;
      return fork.ageTicks < seconds(lifeSeconds);
    },
  },
  carillon: BEATING,
  singularity: {
    ...SINGULARITY,
    react(context, event) {
      if (isPulse(event)) drawInLoot(context);
    },
  },
};
