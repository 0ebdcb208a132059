// Pre-renders frequent sounds. Playing a sample costs two audio nodes, where each synthesised layer costs two or three.

import type { Sound } from '@assets/sounds/sound';
import { Synth } from './synth';

const PLAYS_BEFORE_CACHING = 4;
/** Longer sounds are not cached: they seldom overlap, and would take much memory. */
const MAX_SAMPLE_SECONDS = 1;

export class SampleCache {
  private readonly playCounts = new WeakMap<Sound, number>();
  private readonly samples = new WeakMap<Sound, AudioBuffer>();

  constructor(private readonly noise: AudioBuffer) {}

  /** Counts a play, and returns the sound's sample if it has been rendered. */
  request(sound: Sound): AudioBuffer | undefined {
    const plays = (this.playCounts.get(sound) ?? 0) + 1;
    this.playCounts.set(sound, plays);
    if (plays === PLAYS_BEFORE_CACHING) void this.renderSample(sound);
    return this.samples.get(sound);
  }

  private async renderSample(sound: Sound): Promise<void> {
    const seconds = Math.max(...sound.layers.map((layer) => (layer.delay ?? 0) + layer.seconds));
    if (seconds > MAX_SAMPLE_SECONDS) return;
    const { sampleRate } = this.noise;
    const context = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
    const synth = new Synth(context, this.noise);
    for (const layer of sound.layers) synth.createVoice(layer, 1, layer.delay ?? 0).connect(context.destination);
    this.samples.set(sound, await context.startRendering());
  }
}
