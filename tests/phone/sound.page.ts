// Bundled into a blank page by sound.spec.ts.

import { ATTACKERS_SOUNDS } from '../../assets/sounds/attackers';
import { BREAKER_SOUNDS } from '../../assets/sounds/breaker';
import { STORY_SOUNDS } from '../../assets/sounds/story';
import { TOWERS_SOUNDS } from '../../assets/sounds/towers';
import { SOUNDS } from '../../assets/sounds/effects';
import { THEMES } from '../../assets/sounds/themes';
import { Mixer } from '../../src/audio/mixer';
import { Music } from '../../src/audio/music';
import { readScore } from '../../src/audio/score';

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

const MUSIC_HERTZ = 24_000;
const CALLS_PER_SECOND = 5;
const SCORES = Object.fromEntries(Object.entries(THEMES).map(([name, theme]) => [name, readScore(theme)]));

/** Calls `conduct` as the game's ticks would, and measures the peak and the strength of each second. */
async function listen(seconds, conduct) {
  const context = new OfflineAudioContext(2, MUSIC_HERTZ * seconds, MUSIC_HERTZ);
  const mixer = new Mixer(context);
  const music = new Music(mixer);
  for (let call = 0; call < seconds * CALLS_PER_SECOND; call++) {
    const time = call / CALLS_PER_SECOND;
    void context.suspend(time).then(() => (conduct({ music, mixer, time }), context.resume()));
  }
  const samples = (await context.startRendering()).getChannelData(0);
  const strength = (some) => Math.sqrt(some.reduce((sum, sample) => sum + sample * sample, 0) / some.length);
  return {
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    strength: strength(samples),
    bySecond: Array.from({ length: seconds }, (_, at) =>
      strength(samples.subarray(at * MUSIC_HERTZ, (at + 1) * MUSIC_HERTZ)),
    ),
  };
}

Object.assign(window, {
  SCORES,
  listen,
  SOUNDS,
  TABLES: { SOUNDS, ATTACKERS_SOUNDS, BREAKER_SOUNDS, STORY_SOUNDS, TOWERS_SOUNDS },
  peaks,
});
