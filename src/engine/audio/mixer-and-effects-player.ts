// Plays sound definitions on any audio context, live or offline, through one limiter.

import type { Sound } from '@assets/sounds/sound';
import { Synth, whiteNoise } from './synth';
import { SampleCache } from './sample-cache';

const MAX_VOICES = 36;
/** A repeat within this time is dropped, since it would only make the sound louder. */
const MIN_REPEAT_SECONDS = 0.045;
/** Pan is rounded to this many positions on each side. */
const PAN_STEPS = 5;
const LIMITER = { threshold: -9, knee: 3, ratio: 20, attack: 0.001, release: 0.15 };
/** The limiter adds gain of its own; this takes enough back to keep its peaks in range. */
const OUTPUT_GAIN = 0.62;
const ENGINE_GLIDE_SECONDS = 0.08;
const VOLUME_GLIDE_SECONDS = 0.01;

export interface PlayOptions {
  /** From -1 on the left to 1 on the right. */
  pan?: number;
  gain?: number;
  pitch?: number;
  /** Which volume setting applies. Defaults to `effects`. */
  bus?: keyof Volumes;
}

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

export class Mixer {
  readonly music: GainNode;
  /** Voices made directly with it, as the music's drums are, do not count toward MAX_VOICES. */
  readonly synth: Synth;
  private readonly effects: GainNode;
  private readonly samples: SampleCache;
  private readonly thruster: { filter: BiquadFilterNode; volume: GainNode };
  private readonly lastPlayed = new Map<Sound, number>();
  private readonly panners = { music: new Map<number, AudioNode>(), effects: new Map<number, AudioNode>() };
  private voiceEnds: number[] = [];

  constructor(private readonly context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    limiter.connect(new GainNode(context, { gain: OUTPUT_GAIN })).connect(context.destination);
    this.music = new GainNode(context);
    this.effects = new GainNode(context);
    for (const bus of [this.music, this.effects]) bus.connect(limiter);
    const noise = whiteNoise(context.sampleRate);
    this.synth = new Synth(context, noise);
    this.samples = new SampleCache(noise);
    this.thruster = { filter: new BiquadFilterNode(context, { Q: 4 }), volume: new GainNode(context, { gain: 0 }) };
    const roar = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    roar.connect(this.thruster.filter).connect(this.thruster.volume).connect(this.effects);
    roar.start();
  }

  /** The gain is the volume squared, so that equal steps sound about equal. */
  setVolumes(volumes: Volumes): void {
    for (const bus of ['music', 'effects'] as const)
      this[bus].gain.setTargetAtTime(volumes[bus] ** 2, this.context.currentTime, VOLUME_GLIDE_SECONDS);
  }

  /** Sets the engine's roar: 0 is off, and 1 is cruising. */
  setThrust(thrust: number): void {
    const now = this.context.currentTime;
    this.thruster.filter.frequency.setTargetAtTime(140 + thrust * 260, now, ENGINE_GLIDE_SECONDS);
    this.thruster.volume.gain.setTargetAtTime(Math.sqrt(thrust) * 0.11, now, ENGINE_GLIDE_SECONDS);
  }

  play(sound: Sound, { pan = 0, gain = 1, pitch = 1, bus = 'effects' }: PlayOptions = {}): void {
    const now = this.context.currentTime;
    this.voiceEnds = this.voiceEnds.filter((end) => end > now);
    const crowded = !sound.ignoresVoiceLimit && this.voiceEnds.length + sound.layers.length > MAX_VOICES;
    if (crowded || now - (this.lastPlayed.get(sound) ?? -Infinity) < MIN_REPEAT_SECONDS) return;
    this.lastPlayed.set(sound, now);
    const output = this.withGain(gain, this.pannerFor(bus, pan));
    const varied = pitch * (1 + (sound.pitchVariation ?? 0) * (Math.random() * 2 - 1));
    // Raising a sample's pitch also shortens it, so a sound with a pitch of its own is synthesised.
    const sample = pitch === 1 ? this.samples.request(sound) : undefined;
    if (sample) {
      const source = new AudioBufferSourceNode(this.context, { buffer: sample, playbackRate: varied });
      source.connect(output);
      source.start();
    }
    for (const layer of sound.layers) {
      const start = now + (layer.delay ?? 0);
      if (!sample) this.synth.createVoice(layer, varied, start).connect(output);
      this.voiceEnds.push(start + layer.seconds);
    }
  }

  private withGain(gain: number, output: AudioNode): AudioNode {
    if (gain === 1) return output;
    const fader = new GainNode(this.context, { gain });
    fader.connect(output);
    return fader;
  }

  /** Creating nodes is most of a sound's cost, so sounds with about the same pan share a panner. */
  private pannerFor(bus: keyof Volumes, pan: number): AudioNode {
    const step = Math.round(pan * PAN_STEPS);
    const known = this.panners[bus].get(step);
    if (known) return known;
    const panner = new StereoPannerNode(this.context, { pan: step / PAN_STEPS });
    panner.connect(this[bus]);
    this.panners[bus].set(step, panner);
    return panner;
  }
}
