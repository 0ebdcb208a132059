// A sound that is heard often is recorded once. Its take then costs two nodes, where each of its layers costs two or three.

import type { Sound } from '../../assets/sounds/sound';
import { Synth } from './synth';

const PLAYINGS_TO_EARN_A_TAKE = 4;
/** A longer sound is seldom heard twice in a moment, and would take much memory. */
const LONGEST_SECONDS = 1;

export class Takes {
  private readonly playings = new WeakMap<Sound, number>();
  private readonly takes = new WeakMap<Sound, AudioBuffer>();

  constructor(private readonly noise: AudioBuffer) {}

  /** Counts a playing, and returns the sound's take if it has one. */
  of(sound: Sound): AudioBuffer | undefined {
    const playings = (this.playings.get(sound) ?? 0) + 1;
    this.playings.set(sound, playings);
    if (playings === PLAYINGS_TO_EARN_A_TAKE) void this.record(sound);
    return this.takes.get(sound);
  }

  private async record(sound: Sound): Promise<void> {
    const seconds = Math.max(...sound.layers.map((layer) => (layer.delay ?? 0) + layer.seconds));
    if (seconds > LONGEST_SECONDS) return;
    const { sampleRate } = this.noise;
    const studio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
    const synth = new Synth(studio, this.noise);
    for (const layer of sound.layers) synth.voice(layer, 1, layer.delay ?? 0).connect(studio.destination);
    this.takes.set(sound, await studio.startRendering());
  }
}
