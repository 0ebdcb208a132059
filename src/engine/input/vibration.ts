// Short vibrations, where the device has them.

const MILLISECONDS = { kill: 12, hit: 45 };
/** The least gap between vibrations, so that a chain of kills does not become one long buzz. */
const REST_MILLISECONDS = 150;

export type Vibration = keyof typeof MILLISECONDS;

/** False on Apple devices, where some browsers have `vibrate` and freeze on it. An iPad reports itself as a Mac. */
export const CAN_VIBRATE = 'vibrate' in navigator && !/iPhone|iPad|Macintosh/.test(navigator.userAgent);

const restedAt = { kill: 0, hit: 0 };

/** Vibrates, unless it has just done so. A hit may interrupt the gap after a kill, but not the reverse. */
export function vibrate(jolt: Vibration): void {
  const now = performance.now();
  // Before the first touch a browser refuses, and logs an error.
  if (!CAN_VIBRATE || now < restedAt[jolt] || !navigator.userActivation?.hasBeenActive) return;
  restedAt.kill = restedAt[jolt] = now + REST_MILLISECONDS;
  navigator.vibrate(MILLISECONDS[jolt]);
}
