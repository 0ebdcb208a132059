// The help that each kind of job offers to a pilot who keeps failing it. What it eases in a job is in that job's rules.

import type { Gun } from '@/space/sim/rules';
import type { JobKind } from '../jobs';
import type { CharacterId } from '../story/cast';

/** Help is offered after this many failures, and again after each as many more. */
export const FAILURES_PER_OFFER = 2;

export interface Aid {
  helper: CharacterId;
  /** Two of Brakk's guard boats fly with the ship. */
  guards?: true;
  /** Pip overcharges the ship's guns and shield. */
  overcharge?: true;
}

export const AIDS: Readonly<Record<JobKind, Aid>> = {
  survey: { helper: 'pip', overcharge: true },
  hunt: { helper: 'brakk', guards: true },
  mine: { helper: 'pip', overcharge: true },
  scan: { helper: 'brakk', guards: true },
  courier: { helper: 'quill' },
  recover: { helper: 'brakk', guards: true },
  defend: { helper: 'brakk', guards: true },
  race: { helper: 'marsh' },
  elite: { helper: 'pip', overcharge: true },
  trade: { helper: 'quill' },
  escort: { helper: 'brakk', guards: true },
  flagship: { helper: 'pip', overcharge: true },
  lure: { helper: 'pip', overcharge: true },
};

/** Multiples of the guns' damage, and of the damage taken. */
export const OVERCHARGE = { power: 1.5, harm: 0.4 };

export const GUARD_BOAT = 'guardBoat';
/** The share of raiders' fire that still reaches a ship with guard boats beside it. */
export const GUARDED_HARM = 0.6;
/** As in Anchorage. Its damage grows with raiders' hulls. */
export const GUARD_GUN: Gun = {
  damage: 9,
  speed: 860,
  range: 400,
  shotRadius: 4,
  reloadSeconds: 0.22,
  fan: 1,
  spread: 0,
};
