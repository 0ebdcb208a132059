// Short vibrations, where the device has them.

const MILLISECONDS = { kill: 12, hit: 45 };
/** A chain of kills must not run together into one long buzz. */
const REST_MILLISECONDS = 150;

export type Vibration = keyof typeof MILLISECONDS;

/** Some browsers on an iPhone offer the call, and freeze on it. An iPad calls itself a Mac. */
export const CAN_VIBRATE = 'vibrate' in navigator && !/iPhone|iPad|Macintosh/.test(navigator.userAgent);

const restedAt = { kill: 0, hit: 0 };

/** A hit cuts a kill's rest short, but not the other way round. */
export function vibrate(jolt: Vibration): void {
  const now = performance.now();
  // Before the first touch a browser refuses, and logs an error.
  if (!CAN_VIBRATE || now < restedAt[jolt] || !navigator.userActivation?.hasBeenActive) return;
  restedAt.kill = restedAt[jolt] = now + REST_MILLISECONDS;
  navigator.vibrate(MILLISECONDS[jolt]);
}
