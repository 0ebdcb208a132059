// Prism and Sunlance: beams that fork where they strike a raider.

import { clamp, sin, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, type Point } from '@/engine/sim/vector';
import type { FlightEvent } from '@/space/sim/events';
import type { Gun } from '@/space/sim/rules';
import { addShot } from '@/space/sim/shots';
import { isRaider } from '@/space/sim/body-kinds';
import type { Raider } from '@/space/sim/state';
import type { RankOf } from '../../content/cards';
import { statFactor } from '../modifiers';
import {
  addDevice,
  BOLT,
  cardPower,
  devicesOf,
  fireCardGun,
  reloadTicks,
  type CardContext,
  type CardEffect,
} from './card-effect';
import { isInFight } from './quarry';
import { widened } from './strikes';
import { targetsAround, targetsToward } from './target-choice';

/** At this speed a ray crosses its whole range within a tick. */
const RAY: Gun = { ...BOLT, speed: 60_000 };
const PRISM_BEAM: Gun = { ...RAY, kind: 'beam', range: 260 };
const LANCE_BEAM: Gun = { ...RAY, kind: 'beam', range: 300, shotRadius: 14 };
/** A fork is of another kind than its beam, so that it does not fork again. */
const FORK: Gun = { ...RAY, kind: 'arc', range: 120 };
const FORK_SHARE = 0.5;
const FORK_SPREAD = 0.55;
const AHEAD_HALF_ANGLE = 1.05;
const LANCE = { radiansPerSecond: 4, swayRadians: 0.6 };
const LANCE_WAIT_TICKS = 4;

type Ray = Extract<FlightEvent, { type: 'ray' }>;
type Forking = CardContext<{ forks: number; damage: number }>;

/** The legs of the card's beam on this tick. It has several where gravity bends it. */
function beamLegs({ flight, card }: CardContext): Ray[] {
  return flight.events
    .filter((event) => event.type === 'ray')
    .filter((ray) => ray.look === card && ray.kind === 'beam');
}

function raidersNear({ flight }: CardContext, { x, y }: Point, metres: number): Raider[] {
  return flight.grid.near(x, y, metres).filter(isRaider);
}

/** Forks go to the nearest raiders, and those left over fan out. */
function forkBeam(context: Forking, beam: Gun, last: Ray | undefined): void {
  const [struck] = last ? raidersNear(context, last, beam.shotRadius + 1) : [];
  if (!last || !struck) return;
  const { flight, numbers, card } = context;
  const others = raidersNear(context, struck, FORK.range)
    .filter((raider) => raider !== struck && raider.hull > 0)
    .toSorted((a, b) => distance(struck, a) - distance(struck, b));
  const gun = { ...FORK, damage: numbers.damage * FORK_SHARE, look: card };
  const onward = bearing(last.from, last) + sin(flight.state.tick) * FORK_SPREAD;
  for (let fork = 0; fork < numbers.forks; fork++) {
    const other = others[fork];
    const direction = other ? bearing(struck, other) : onward + (fork - (numbers.forks - 1) / 2) * FORK_SPREAD;
    const aim = { x: struck.x, y: struck.y, direction, power: cardPower(context) };
    addShot(flight, flight.state.player, gun, aim).ownerId = struck.id;
  }
}

function withReach(context: Forking, beam: Gun): Gun {
  return { ...beam, damage: context.numbers.damage, range: widened(context, beam.range) };
}

export const PRISM: CardEffect<RankOf<'prism'>> = {
  tick(context) {
    const beam = withReach(context, PRISM_BEAM);
    const { player } = context.flight.state;
    const [target] = targetsToward(context, player.heading, AHEAD_HALF_ANGLE, beam.range);
    if (!target) return;
    fireCardGun(context, beam, bearing(player, target));
    return reloadTicks(context, context.numbers.reloadSeconds);
  },
  waiting: (context) => forkBeam(context, PRISM_BEAM, beamLegs(context).at(-1)),
};

/** Its device is the beam: `heading` is where it points, its place is where it last ended, and `value` is its length in metres. */
export const SUNLANCE: CardEffect<RankOf<'sunlance'>> = {
  tick(context) {
    if (!isInFight(context)) return;
    const { player } = context.flight.state;
    const lance = devicesOf(context)[0] ?? addDevice(context, player, { heading: player.heading });
    // The beam's pace is fixed, so that it looks unbroken. A faster rate makes each pulse stronger.
    const damage = context.numbers.damage * statFactor(context.run, 'cardRate');
    fireCardGun(context, { ...withReach(context, LANCE_BEAM), damage }, lance.heading);
    return LANCE_WAIT_TICKS;
  },
  waiting(context) {
    const legs = beamLegs(context);
    const last = legs.at(-1);
    if (!last) return;
    const value = legs.reduce((sum, leg) => sum + distance(leg.from, leg), 0);
    for (const lance of devicesOf(context)) Object.assign(lance, { x: last.x, y: last.y, value });
    forkBeam(context, LANCE_BEAM, last);
  },
  device(context, lance) {
    const { player, tick } = context.flight.state;
    const range = widened(context, LANCE_BEAM.range);
    const target =
      targetsToward(context, player.heading, AHEAD_HALF_ANGLE, range)[0] ?? targetsAround(context, player, range)[0];
    const wanted = target ? bearing(player, target) : player.heading + sin(tick * TICK_SECONDS * 3) * LANCE.swayRadians;
    const most = LANCE.radiansPerSecond * TICK_SECONDS;
    lance.heading = wrapAngle(lance.heading + clamp(wrapAngle(wanted - lance.heading), -most, most));
    return isInFight(context);
  },
};
