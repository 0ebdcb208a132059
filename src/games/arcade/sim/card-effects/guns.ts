import type { GUN_CARDS } from '../../content/cards/guns';
import { TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, nearest } from '@/engine/sim/vector';
import { hullOf } from '@/space/sim/flight-context';
import { interceptPoint, speedOf } from '@/space/sim/motion';
import type { FlightRules } from '@/space/sim/rules';
import type { ArcadeState } from '../state';
import { BOLT, ringOf, raiderKilledIn, fireCardGun, raidersWithin, type CardEffects } from './card-effect';

const TAIL_GUN = { ...BOLT, damage: 13 };
const SPLINTERS = ringOf({ ...BOLT, kind: 'scatter', damage: 14, range: 190, shotRadius: 5 }, 6);

function shareOfCruiseSpeed({ flight: { player } }: ArcadeState, rules: FlightRules): number {
  return speedOf(player) / hullOf(rules, player).cruise;
}

export const GUN_EFFECTS: CardEffects<keyof typeof GUN_CARDS> = {
  tailGunner: {
    tick(context) {
      const { player } = context.run.flight;
      const astern = raidersWithin(context, TAIL_GUN.range).filter(
        (raider) => Math.abs(wrapAngle(bearing(player, raider) - player.heading)) > TURN / 4,
      );
      const target = nearest(player, astern);
      if (!target) return;
      fireCardGun(context, TAIL_GUN, bearing(player, interceptPoint(player, TAIL_GUN.speed, target)));
      return seconds(0.3);
    },
  },
  shrapnel: {
    react(context, event) {
      const raider = raiderKilledIn(event);
      if (raider) fireCardGun(context, SPLINTERS, raider.heading, raider);
    },
  },
  deadeye: { power: ({ run, flight: { rules } }) => (shareOfCruiseSpeed(run, rules) < 0.5 ? 1.45 : 1) },
};
