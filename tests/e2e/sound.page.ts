// Bundled into a blank page by sound.spec.ts.

import { CABINET_SOUNDS } from '@/engine/cabinet/sounds';
import { CALLS, GUN_SOUNDS, REMIX_SOUNDS } from '@/games/attackers/audio/remix-sounds';
import { ATTACKERS_SOUNDS } from '@/games/attackers/audio/sounds';
import { PERK_SOUNDS, WARDEN_SOUNDS } from '@/games/breaker/audio/run-sounds';
import { BREAKER_SOUNDS } from '@/games/breaker/audio/sounds';
import { TOWERS_SOUNDS } from '@/games/towers/audio/sounds';
import { SOUNDS } from '@assets/sounds/effects';
import { THEMES } from '@assets/sounds/themes';
import { Mixer } from '@/engine/audio/mixer-and-effects-player';
import { MusicPlayer } from '@/engine/audio/music-player';
import { parseScore } from '@/engine/audio/score-parser';

/** Every sound within a value, as entries named by their paths. */
function soundsIn(value, path) {
  if (value?.layers) return [[path, value]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => soundsIn(part, `${path} ${key}`));
}

const CAMPAIGN_MODULES = import.meta.glob('../../src/games/campaign/audio/**/*.ts', { eager: true });
const CAMPAIGN_SOUNDS = Object.fromEntries(soundsIn(CAMPAIGN_MODULES, ''));

const strength = (some) => Math.sqrt(some.reduce((sum, sample) => sum + sample * sample, 0) / some.length);

/** The loudest sample on the left and on the right, and in the last tenth of a second. */
async function peaks(perform) {
  const context = new OfflineAudioContext(2, 44_100 * 4, 44_100);
  // The limiter starts out shut, and has long since opened by the time that a game plays anything.
  const mixer = new Mixer(context);
  void context.suspend(0.5).then(() => (perform(mixer), context.resume()));
  const sound = await context.startRendering();
  const peak = (samples) => samples.reduce((max, sample) => Math.max(max, Math.abs(sample)), 0);
  return {
    left: peak(sound.getChannelData(0)),
    right: peak(sound.getChannelData(1)),
    tail: peak(sound.getChannelData(0).slice(-4410)),
  };
}

/** Plays a sound every other second, and gives for each playing its strength and the voices that it made. */
async function repeatedPlays(sound, count) {
  const context = new OfflineAudioContext(2, 44_100 * 2 * (count + 1), 44_100);
  const mixer = new Mixer(context);
  const { synth } = mixer;
  const voice = synth.createVoice.bind(synth);
  const voices = Array.from({ length: count }, () => 0);
  for (let at = 0; at < count; at++) {
    void context.suspend(2 * (at + 1)).then(async () => {
      synth.createVoice = (...given) => (voices[at]++, voice(...given));
      mixer.play(sound, { gain: 0.5 });
      // Gives the sample cache time to render.
      await new OfflineAudioContext(1, 44_100, 44_100).startRendering();
      await context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return voices.map((made, at) => ({
    voices: made,
    strength: strength(samples.subarray(44_100 * 2 * (at + 1), 44_100 * 2 * (at + 2))),
  }));
}

const MUSIC_HERTZ = 24_000;
const CALLS_PER_SECOND = 5;
const SCORES = Object.fromEntries(Object.entries(THEMES).map(([name, theme]) => [name, parseScore(theme)]));

/** Calls `conduct` as the game's ticks would, and measures the peak and the strength of each second. */
async function listen(seconds, conduct) {
  const context = new OfflineAudioContext(2, MUSIC_HERTZ * seconds, MUSIC_HERTZ);
  const mixer = new Mixer(context);
  const music = new MusicPlayer(mixer);
  for (let call = 0; call < seconds * CALLS_PER_SECOND; call++) {
    const time = call / CALLS_PER_SECOND;
    void context.suspend(time).then(() => (conduct({ music, mixer, time }), context.resume()));
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return {
    peak: samples.reduce((max, sample) => Math.max(max, Math.abs(sample)), 0),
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
  TABLES: {
    SOUNDS,
    ATTACKERS_SOUNDS,
    CALLS,
    GUN_SOUNDS,
    REMIX_SOUNDS,
    BREAKER_SOUNDS,
    PERK_SOUNDS,
    WARDEN_SOUNDS,
    CABINET_SOUNDS,
    CAMPAIGN_SOUNDS,
    TOWERS_SOUNDS,
  },
  peaks,
  repeatedPlays,
});
