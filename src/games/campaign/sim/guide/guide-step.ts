// One line of the mission card, and what its key does.

import type { Circle, Point } from '@/engine/sim/vector';
import type { Order } from '../command';
import type { JobKind } from '../../content/jobs';

export interface GuideStep {
  kind: JobKind | 'build' | 'choice' | 'contract' | 'explore' | 'outfit' | 'story' | 'travel' | 'wait';
  /** Short enough for the card on the smallest phone. */
  text: string;
  word: string;
  /** Where to be: within its radius. */
  place: Circle | null;
  /** How near is near enough, where that is not its radius. */
  reach?: number;
  /** What to do there. */
  order: Order | null;
  /** What to shoot there. */
  targetId?: number;
  /** A job is the pilot's own to fly, so the key gives this advice in place of the autopilot. */
  byHand?: string;
}

export function circleAround({ x, y }: Point, radius: number): Circle {
  return { x, y, radius };
}
