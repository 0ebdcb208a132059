import type { SPEED_CARDS } from '../../content/cards/speed';
import { atan2, TURN, wrapAngle } from '@/engine/sim/maths';
import { rulesetOf } from '../../content/rulesets';
import { seconds } from '@/engine/sim/ticks';
import { nearest, offset } from '@/engine/sim/vector';
import { GRACE_TICKS } from '@/space/sim/damage';
import { hullOf } from '@/space/sim/flight-context';
import { speedOf } from '@/space/sim/motion';
import type { FlightRules, Gun } from '@/space/sim/rules';
import type { ArcadeState } from '../state';
import { BOLT, raiderKilledIn, fireCardGun, raidersWithin, cardBlast, type CardEffects } from './card-effect';

const RETRO_GUN: Gun = { ...BOLT, kind: 'scatter', damage: 12, range: 240, fan: 9, spread: 0.12 };
const CALTROP_DAMAGE = 40;
const AFTERBURNER_TRAIL = { ticks: 7, behindMetres: 70, reach: 75, damage: 16 };
/** Thrust above this means that the turbo is on. It is 1 at cruise. */
const TURBO_THRUST = 1.3;

function shareOfCruiseSpeed({ flight: { player } }: ArcadeState, rules: FlightRules): number {
  return speedOf(player) / hullOf(rules, player).cruise;
}

export const SPEED_EFFECTS: CardEffects<keyof typeof SPEED_CARDS> = {
  slipstream: { power: ({ run, flight: { rules } }) => (shareOfCruiseSpeed(run, rules) > 0.95 ? 1.35 : 1) },
  afterburner: {
    tick(context) {
      const { player } = context.run.flight;
      if (player.thrust < TURBO_THRUST) return;
      const wake = offset(player, player.heading, -AFTERBURNER_TRAIL.behindMetres);
      cardBlast(context, wake, AFTERBURNER_TRAIL.reach, AFTERBURNER_TRAIL.damage);
      return AFTERBURNER_TRAIL.ticks;
    },
  },
  batteringRam: {
    tick(context) {
      const { player } = context.run.flight;
      const touched = player.thrust < TURBO_THRUST ? undefined : nearest(player, raidersWithin(context, 14));
      if (!touched) return;
      // The grace period keeps the raider's own ram from landing too.
      player.graceTicks = GRACE_TICKS;
      // The blast is centred on the raider, since a light one is knocked away faster than one from the ship could follow.
      cardBlast(context, touched, touched.radius + 45, 130);
      return seconds(0.3);
    },
  },
  retroBlast: {
    tick(context, command) {
      const { player } = context.run.flight;
      const travel = atan2(player.vy, player.vx);
      const steering = command.x !== 0 || command.y !== 0;
      const checked = command.brake || (steering && Math.abs(wrapAngle(atan2(command.y, command.x) - travel)) > 2);
      if (!checked || shareOfCruiseSpeed(context.run, context.flight.rules) < 0.55) return;
      if (raidersWithin(context, RETRO_GUN.range).length === 0) return;
      fireCardGun(context, RETRO_GUN, travel);
      return seconds(1.2);
    },
  },
  scavenger: {
    react({ flight: { state } }, event) {
      if (!raiderKilledIn(event)) return;
      state.kit.turboFuel = Math.min(1, state.kit.turboFuel + 1 / 3);
      for (const pickup of state.pickups) pickup.homing ||= pickup.ageTicks === 0;
    },
  },
  caltrops: {
    tick(context) {
      if (raidersWithin(context, 400).length === 0) return;
      const caltrop = { ...rulesetOf(context.run).tuning.guns.mine.gun, damage: CALTROP_DAMAGE };
      fireCardGun(context, caltrop, context.run.flight.player.heading + TURN / 2);
      return seconds(3);
    },
  },
};
