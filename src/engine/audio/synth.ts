// Turns sound layers into Web Audio nodes, on a live or offline context.

import type { SoundLayer } from '@assets/sounds/sound';

const SILENCE = 0.001;
const NOISE_SECONDS = 2;

export function whiteNoise(sampleRate: number): AudioBuffer {
  const noise = new AudioBuffer({ length: sampleRate * NOISE_SECONDS, sampleRate });
  noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  return noise;
}

export class Synth {
  constructor(
    private readonly context: BaseAudioContext,
    private readonly noise: AudioBuffer,
  ) {}

  private createSource(wave: SoundLayer['wave']): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
    const { context } = this;
    if (wave !== 'rumble' && wave !== 'hiss') {
      const oscillator = new OscillatorNode(context, { type: wave });
      return [oscillator, oscillator];
    }
    const noise = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    const filter = new BiquadFilterNode(context, { type: wave === 'hiss' ? 'bandpass' : 'lowpass' });
    noise.connect(filter);
    return [noise, filter];
  }

  /** Schedules one layer, and returns its output for the caller to connect. */
  createVoice(layer: SoundLayer, pitch: number, start: number): AudioNode {
    const { wave, from, to = from, seconds, gain, attack = 0.004 } = layer;
    const end = start + seconds;
    const [source, tuned] = this.createSource(wave);
    tuned.frequency.setValueAtTime(from * pitch, start).exponentialRampToValueAtTime(to * pitch, end);
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + attack);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    source.start(start);
    source.stop(end);
    return tuned.connect(envelope);
  }
}
