// Bundled into a blank page by sound.spec.ts.

import { ATTACKERS_SOUNDS } from '../../assets/sounds/attackers';
import { BREAKER_SOUNDS } from '../../assets/sounds/breaker';
import { TOWERS_SOUNDS } from '../../assets/sounds/towers';
import { SOUNDS } from '../../assets/sounds/effects';
import { Mixer } from '../../src/audio/mixer';

/** The loudest sample on the left and on the right, and in the last tenth of a second. */
async function peaks(perform) {
  const context = new OfflineAudioContext(2, 44_100 * 4, 44_100);
  // The limiter starts out shut, and has long since opened by the time that a game plays anything.
  const mixer = new Mixer(context);
  void context.suspend(0.5).then(() => (perform(mixer), context.resume()));
  const sound = await context.startRendering();
  const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return {
    left: peak(sound.getChannelData(0)),
    right: peak(sound.getChannelData(1)),
    tail: peak(sound.getChannelData(0).slice(-4410)),
  };
}

Object.assign(window, { SOUNDS, TABLES: { SOUNDS, ATTACKERS_SOUNDS, BREAKER_SOUNDS, TOWERS_SOUNDS }, peaks });
