let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Keeps the screen on, where the browser allows it. A refusal only means that the screen may dim. */
export function keepAwake(wanted: boolean): void {
  if (!('wakeLock' in navigator) || wanted === (lock !== undefined)) return;
  lock?.then((sentinel) => sentinel?.release()).catch(() => undefined);
  lock = wanted ? navigator.wakeLock.request('screen').catch(() => undefined) : undefined;
}
