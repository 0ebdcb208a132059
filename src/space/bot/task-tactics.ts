// Where a bot flies to work on a marked task, or to shelter from a flare.

import { clamp } from '@/engine/sim/maths';
import { distance, minBy, nearest, type Point } from '@/engine/sim/vector';
import { SHADE_METRES } from '../sim/features/flares';
import type { Marker } from '../sim/scene';
import type { Observation, Tactic } from './observation';

/** With this many raiders this near, the bot fights before it goes on with a task. */
const UNDER_PRESSURE = { raiders: 3, metres: 190 };

export interface Intent {
  place: Point;
  face: Point | undefined;
  /** Getting there matters more than anything but being hit. */
  urgent: boolean;
  /** A body that the bot means to fly into. */
  touching?: number;
}

/** A spot, which a flagship's hint or a job puts down, is simply flown to. */
const SPOT_TACTIC: Tactic = { goal: (_observation, spot) => ({ place: spot }), facesRaiders: true };

export function taskIntent(observation: Observation): Intent | undefined {
  const { me, raiders, marks, telegraph, tactics } = observation;
  const tacticFor = ({ kind }: Marker): Tactic | undefined => (kind === 'spot' ? SPOT_TACTIC : tactics[kind]);
  const mark = minBy(marks, (one) => {
    const tactic = tacticFor(one);
    return tactic ? distance(me, tactic.anchor?.(observation, one) ?? one) : Infinity;
  });
  const near = raiders.filter((raider) => !raider.flagship && distance(me, raider) < UNDER_PRESSURE.metres);
  // The guns deal with a raider or two on the way, but a front shield has to be flown round.
  const pressed = near.length >= UNDER_PRESSURE.raiders || near.some(({ shield }) => shield !== null);
  const tactic = mark && !pressed && telegraph?.plan.kind !== 'charge' ? tacticFor(mark) : undefined;
  const goal = mark && tactic?.goal(observation, mark);
  return goal && { ...goal, face: tactic?.facesRaiders ? nearest(me, raiders) : undefined, urgent: true };
}

export function shadeIntent({ me, rocks, raiders, flareComing }: Observation): Intent | undefined {
  if (!flareComing) return undefined;
  const shades = rocks
    .filter(({ kind }) => kind === 'asteroid' || kind === 'ore')
    .map(({ x, y, radius }) => ({ x, y: clamp(me.y, y - radius - SHADE_METRES + 60, y - radius - me.radius - 40) }));
  const place = nearest(me, shades);
  return place && { place, face: nearest(me, raiders), urgent: true };
}
