import type { PULSE_CARDS } from '../../content/cards/pulse';
import { rulesetOf } from '../../content/rulesets';
import { seconds } from '@/engine/sim/ticks';
import type { FlightEvent } from '@/space/sim/events';
import { chargePulse } from '@/space/sim/pickups';
import { startShockwave } from '@/space/sim/shockwaves';
import { ringOf, fireCardGun, type CardContext, type CardEffects } from './card-effect';

const VOLLEY = { missiles: 5, stats: { damage: 34, range: 520, homing: 5 } };
const ECHO = { ticks: seconds(1), share: 0.5 };
const COLD_SNAP_TICKS = seconds(4);

function isPulse(event: FlightEvent): boolean {
  return event.type === 'wave' && event.kind === 'pulse';
}

function firePulse({ flight }: CardContext, share: number): void {
  const stats = flight.rules.waves.pulse;
  startShockwave(flight, 'pulse', flight.state.player, { ...stats, damage: stats.damage * share });
}

export const PULSE_EFFECTS: CardEffects<keyof typeof PULSE_CARDS> = {
  echo: {
    // The cooldown times the echo, and lasts one tick longer so that the echo does not trigger itself.
    react: (_context, event) => (isPulse(event) ? ECHO.ticks + 1 : undefined),
    waiting(context, ticksLeft) {
      if (ticksLeft === 1) firePulse(context, ECHO.share);
    },
  },
  coldSnap: {
    react(_context, event) {
      if (event.type === 'hit' && event.cause === 'pulse' && event.target.kind === 'raider')
        event.target.slowedTicks = Math.max(event.target.slowedTicks, COLD_SNAP_TICKS);
    },
  },
  backlash: {
    react(context, event) {
      if (event.type !== 'shieldDown' || event.target.kind !== 'player') return;
      firePulse(context, 1);
      return seconds(10);
    },
  },
  graze: {
    tick({ flight, events }) {
      for (const { type } of events) if (type === 'nearMiss') chargePulse(flight, 0.08);
    },
  },
  volley: {
    react(context, event) {
      if (!isPulse(event)) return;
      const missile = { ...rulesetOf(context.run).tuning.guns.missile.gun, ...VOLLEY.stats };
      fireCardGun(context, ringOf(missile, VOLLEY.missiles), context.run.flight.player.heading);
    },
  },
  shortCircuit: {
    react({ flight: { state } }, event) {
      if (isPulse(event)) state.player.shield /= 2;
    },
  },
};
