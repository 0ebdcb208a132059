// The fleet's solid crafts: wingmen and decoys.

import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { distance, offset, type Point } from '@/engine/sim/vector';
import { isSwarmer } from '@/space/sim/flight-context';
import type { Gun } from '@/space/sim/rules';
import { addCraft } from '@/space/sim/spawn';
import type { Craft } from '@/space/sim/state';
import { flyWingman, placeInWedge, turnFormation } from '@/space/sim/wingmen';
import type { RankOf } from '../../content/cards';
import { cardDamageScale } from '../flight-setup';
import type { ArcadeState } from '../state';
import { fireAtRaider, isOnBeat } from './aiming';
import {
  addDevice,
  BOLT,
  cardBlast,
  devicesOf,
  raidersWithin,
  reloadTicks,
  type CardContext,
  type CardEffect,
} from './card-effect';
import { showAction } from './strikes';
import { raidersAround, targetsAround } from './target-choice';

const WINGMAN_GUN: Gun = { ...BOLT, speed: 820 };
/** Wingmen fire only at raiders this near the ship, and a shot that misses flies on for `overshootMetres`. */
const WING_FIRE = { metres: 300, overshootMetres: 110 };
export const DECOY = { ticks: seconds(3), lureMetres: 380, dropMetres: 60, drag: 0.94 };

export function wingmenOf({ flight }: ArcadeState): Craft[] {
  return flight.crafts.filter(({ model }) => model === 'wingman');
}

/** A craft's hull grows through the run as the cards' weapons do, since ever more raiders fire at it. */
function launch(context: CardContext, model: 'wingman' | 'decoy', at: Point): Craft {
  const craft = addCraft(context.flight, model, at);
  craft.hull = craft.maxHull = Math.round(craft.maxHull * cardDamageScale(context.run));
  craft.heading = context.run.flight.player.heading;
  showAction(context, craft);
  return craft;
}

/**
 * The one device is the formation: its heading is the wedge's, and its value the ticks spent on rebuilding a wingman.
 * The card's counter is the size of the wing last launched, so a new world or a new rank fills the wing at once.
 */
export function wingEffect(ticksBetweenShips: number): CardEffect<RankOf<'wingmen' | 'armada'>> {
  return {
    tick(context) {
      const { player } = context.run.flight;
      if (devicesOf(context).length > 0) return;
      addDevice(context, player, { heading: player.heading });
      context.run.counters[context.card] = 0;
    },
    device(context, formation) {
      const { run, flight, card, numbers } = context;
      const { player } = run.flight;
      const heading = turnFormation(formation.heading, player);
      Object.assign(formation, { x: player.x, y: player.y, heading });
      const wing = wingmenOf(run);
      wing.forEach((wingman, index) => {
        flyWingman(flight, wingman, player, { ...placeInWedge(player, heading, index), heading });
        if (!isOnBeat(context, numbers.reloadSeconds, index * ticksBetweenShips)) return;
        const targets = targetsAround(context, player, WING_FIRE.metres);
        // They fire together at a squad's raider, but one shot is enough for a swarmer.
        const [best] = targets;
        const target = best && isSwarmer(flight.rules, best) ? targets[index % targets.length] : best;
        if (!target) return;
        const range = distance(wingman, target) + WING_FIRE.overshootMetres;
        fireAtRaider(context, { ...WINGMAN_GUN, range, damage: numbers.damage }, wingman, target);
      });
      formation.value = wing.length < numbers.ships ? formation.value + 1 : 0;
      const rebuilt = formation.value >= seconds(numbers.rebuildSeconds);
      if (rebuilt) formation.value = 0;
      const size = run.counters[card] === numbers.ships ? wing.length + Number(rebuilt) : numbers.ships;
      for (let index = wing.length; index < size; index++)
        launch(context, 'wingman', placeInWedge(player, heading, index));
      run.counters[card] = numbers.ships;
      return true;
    },
  };
}

/** A decoy's device follows its craft, and sets off the blast when the craft is shot down or its time is up. */
export const DECOY_EFFECT: CardEffect<RankOf<'decoy'>> = {
  tick(context) {
    const { player } = context.run.flight;
    if (raidersWithin(context, DECOY.lureMetres - DECOY.dropMetres).length === 0) return;
    const decoy = launch(context, 'decoy', offset(player, player.heading + TURN / 2, player.radius + DECOY.dropMetres));
    addDevice(context, decoy, { targetId: decoy.id });
    return reloadTicks(context, context.numbers.reloadSeconds);
  },
  device(context, device) {
    const { flight } = context.run;
    const decoy = flight.crafts.find(({ id }) => id === device.targetId);
    if (decoy && device.ageTicks < DECOY.ticks) {
      Object.assign(device, { x: decoy.x, y: decoy.y });
      Object.assign(decoy, { vx: decoy.vx * DECOY.drag, vy: decoy.vy * DECOY.drag });
      // A flagship is not fooled, and a raider with a part in a task keeps to it.
      for (const raider of raidersAround(context, decoy, DECOY.lureMetres))
        if (isSwarmer(context.flight.rules, raider) || (raider.kind === 'raider' && raider.preyId === 0))
          raider.preyId = decoy.id;
      return true;
    }
    flight.crafts = flight.crafts.filter((craft) => craft !== decoy);
    for (const raider of flight.raiders) if (raider.preyId === device.targetId) raider.preyId = 0;
    cardBlast(context, device, context.numbers.metres, context.numbers.damage);
    return false;
  },
};
