// A sound that is heard often is recorded once. Its take then costs two nodes, where each of its layers costs two or three.

import type { Sound } from '@assets/sounds/sound';
import { Synth } from './synth';

const PLAYS_BEFORE_CACHING = 4;
/** A longer sound is seldom heard twice in a moment, and would take much memory. */
const MAX_SAMPLE_SECONDS = 1;

export class SampleCache {
  private readonly playCounts = new WeakMap<Sound, number>();
  private readonly samples = new WeakMap<Sound, AudioBuffer>();

  constructor(private readonly noise: AudioBuffer) {}

  /** Counts a playing, and returns the sound's take if it has one. */
  request(sound: Sound): AudioBuffer | undefined {
    const playings = (this.playCounts.get(sound) ?? 0) + 1;
    this.playCounts.set(sound, playings);
    if (playings === PLAYS_BEFORE_CACHING) void this.renderSample(sound);
    return this.samples.get(sound);
  }

  private async renderSample(sound: Sound): Promise<void> {
    const seconds = Math.max(...sound.layers.map((layer) => (layer.delay ?? 0) + layer.seconds));
    if (seconds > MAX_SAMPLE_SECONDS) return;
    const { sampleRate } = this.noise;
    const studio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
    const synth = new Synth(studio, this.noise);
    for (const layer of sound.layers) synth.createVoice(layer, 1, layer.delay ?? 0).connect(studio.destination);
    this.samples.set(sound, await studio.startRendering());
  }
}
