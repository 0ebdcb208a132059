// The turrets that a ship leaves behind, and the stockade's fences between them. A turret is a craft, and a device drives it.

import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, minBy, offset, sweep, vectorBetween, type Point } from '@/engine/sim/vector';
import { isSwarmer } from '@/space/sim/flight-context';
import { interceptPoint } from '@/space/sim/motion';
import type { Gun } from '@/space/sim/rules';
import { addCraft } from '@/space/sim/spawn';
import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';
import type { Device } from '../state';
import { addDevice, BOLT, devicesOf, reloadTicks, type CardContext, type CardEffects } from './card-effect';
import { launch, sear, showAction } from './strikes';
import { isFightOn, isInReach, targetsInSight } from './target-choice';

type SentryContext = CardContext<{ everySeconds: number; lifeSeconds: number; damage: number }>;

const SENTRY_GUN: Gun = { ...BOLT, speed: 760, range: 360, reloadSeconds: 0.4 };
const CLEAR_OF_GOALS_METRES = 130;
/** Where a turret is left: so far off, and so far to one side of dead astern. */
const PLACES = { sentry: { metres: 70, angle: 0.6 }, stockade: { metres: 190, angle: 1.4 } };
/** The share of its speed that a shoved turret keeps each tick. */
const DRAG = 0.9;
const FENCE = { longestMetres: 620, halfWidth: 6, burnTicks: seconds(0.25) };

/** Each post is joined to the next two. The ship is the last post. */
export function fencesBetween(turrets: readonly Point[], ship: Point): [Point, Point][] {
  const posts = [...turrets, ship];
  return posts.flatMap((from, index) =>
    posts
      .slice(index + 1, index + 3)
      .filter((to) => distance(from, to) < FENCE.longestMetres)
      .map((to): [Point, Point] => [from, to]),
  );
}

/** Leaves a turret on the side that is farther from the last one. Returns the cooldown, if one was left. */
function leaveTurret(context: SentryContext, { metres, angle }: (typeof PLACES)['sentry']): number | undefined {
  const { run, flight } = context;
  const { player } = run.flight;
  if (!isFightOn(context)) return undefined;
  const last = devicesOf(context).at(-1) ?? player;
  const place = minBy(
    [angle, -angle].map((side) => offset(player, player.heading + TURN / 2 + side, metres)),
    (side) =>
      run.task.goals.some((goal) => distance(goal, side) < CLEAR_OF_GOALS_METRES) ? Infinity : -distance(last, side),
  );
  if (!place) return undefined;
  const turret = addCraft(flight, 'sentry', place);
  addDevice(context, turret, { targetId: turret.id });
  showAction(context, turret, player);
  return seconds(context.numbers.everySeconds);
}

function driveTurret(context: SentryContext, device: Device): boolean {
  const { flight: state } = context.run;
  const turret = state.crafts.find(({ id }) => id === device.targetId);
  if (!turret) return false;
  if (device.ageTicks >= seconds(context.numbers.lifeSeconds)) {
    state.crafts = state.crafts.filter((craft) => craft !== turret);
    showAction(context, turret);
    return false;
  }
  Object.assign(device, { x: turret.x, y: turret.y });
  turret.vx *= DRAG;
  turret.vy *= DRAG;
  turret.reloadTicks = Math.max(0, turret.reloadTicks - 1);
  const [target] = turret.reloadTicks > 0 ? [] : targetsInSight(context, turret, SENTRY_GUN.range);
  if (!target) return true;
  turret.heading = bearing(turret, interceptPoint(turret, SENTRY_GUN.speed, target));
  turret.reloadTicks = reloadTicks(context, SENTRY_GUN.reloadSeconds);
  launch(context, { ...SENTRY_GUN, damage: context.numbers.damage }, target, {
    from: turret,
    direction: turret.heading,
  });
  return true;
}

/** A fence burns in beats. A swarmer could cross one between two beats, so it is burnt as it touches. */
function burnAlongFences(context: CardContext<{ fenceDamage: number }>): void {
  const { state, rules } = context.flight;
  const onBeat = state.tick % FENCE.burnTicks === 0;
  const fences = fencesBetween(devicesOf(context), state.player).map(([from, to]) => ({
    start: { x: from.x, y: from.y, radius: FENCE.halfWidth },
    path: vectorBetween(from, to),
  }));
  for (const raider of state.raiders) {
    const exposed = raider.hull > 0 && (onBeat || isSwarmer(rules, raider)) && isInReach(state, raider);
    if (exposed && fences.some(({ start, path }) => sweep(start, path, raider) <= 1))
      sear(context, raider, context.numbers.fenceDamage);
  }
}

export const SENTRY_EFFECTS: CardEffects<keyof typeof ORDNANCE_CARDS> = {
  sentry: { tick: (context) => leaveTurret(context, PLACES.sentry), device: driveTurret },
  stockade: {
    // The turrets that stand already would otherwise lose their devices, and stand for ever.
    taken({ run }) {
      for (const device of devicesOf({ run, card: 'sentry' })) device.card = 'stockade';
    },
    tick(context) {
      burnAlongFences(context);
      return leaveTurret(context, PLACES.stockade);
    },
    waiting: burnAlongFences,
    device: driveTurret,
  },
};
