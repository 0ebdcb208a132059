import { vibrate, type Vibration } from '../input/vibration';
import type { Profile } from '../save/profile';
import type { GameHost } from './host';

const DENSITIES: Record<Profile['effects'], number> = { full: 1, low: 0.35, off: 0 };
const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');
/** Cached, because the media query is slow and this is read twice a frame. */
let motionIsReduced = REDUCED_MOTION.matches;
REDUCED_MOTION.addEventListener('change', ({ matches }) => (motionIsReduced = matches));

/** The share of particles that the player wants, and whether they want no shake and no flash. */
export function effectSettings({ profile }: GameHost): { density: number; calm: boolean } {
  const { effects, calm } = profile.value;
  return { density: DENSITIES[effects], calm: calm || motionIsReduced || effects === 'off' };
}

/** Vibrates only in the player's own game, never in a replay or in attract mode. */
export function vibrateFor({ profile, screen }: GameHost, kind: Vibration): void {
  if (profile.value.vibration && screen.value === 'play') vibrate(kind);
}
