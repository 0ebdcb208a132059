// One step of the guide: what the mission card says, and what its key does.

import type { Circle, Point } from '@/engine/sim/vector';
import type { JobKind } from '../../content/jobs';
import type { Order } from '../command';
import type { Instruction, StepStatus, Advice } from '../messages';

export interface GuideStep {
  kind: JobKind | 'build' | 'choice' | 'contract' | 'explore' | 'outfit' | 'story' | 'travel' | 'wait';
  instruction: Instruction;
  status: StepStatus;
  /** A job's clock, once time is short. */
  secondsLeft?: number;
  /** Where to be. The ship is there within its radius, or within `reach` if that is given. */
  place?: Circle;
  reach?: number;
  /** What to do there, and what to shoot there. */
  order?: Order;
  targetId?: number;
  /** A step with advice is flown by hand: the key shows the advice in place of starting the autopilot. */
  advice?: Advice;
}

export const circleAround = ({ x, y }: Point, radius: number): Circle => ({ x, y, radius });
