// Plays one instrument's notes. A note is one oscillator and one envelope, or little more, which keeps music cheap.

import type { Instrument } from '@assets/sounds/instruments';

const CONCERT_A = { pitch: 69, hertz: 440 };
/** A release is cut off after this many time constants, by when it is below hearing. */
const RELEASE_CONSTANTS = 5;
/** Held notes end a little early, so that a repeated one is heard twice. */
const HELD_SHARE = 0.92;
const SCOOP_SECONDS = 0.03;
const BITE = { seconds: 0.14, closed: 0.35, resonance: 3 };
const VIBRATO = { hertz: 5.3, delaySeconds: 0.18, swellSeconds: 0.35 };

export interface ScheduledNote {
  pitch: number;
  /** Seconds on the audio context's clock. */
  start: number;
  seconds: number;
}

/** Building a PeriodicWave takes milliseconds, which would stutter each time that the music resumes. */
const waveCache = new WeakMap<BaseAudioContext, Map<Instrument, PeriodicWave>>();

/** Every instrument gets the same power, so that one mix suits them all. */
function waveOf(instrument: Instrument, context: BaseAudioContext): PeriodicWave {
  const { harmonics, chorus } = instrument;
  const power = Math.hypot(...harmonics) * (chorus ? Math.SQRT2 : 1);
  const imag = [0, ...harmonics.map((strength) => strength / power)];
  const built = waveCache.get(context) ?? new Map<Instrument, PeriodicWave>();
  const wave = built.get(instrument) ?? new PeriodicWave(context, { imag, disableNormalization: true });
  waveCache.set(context, built.set(instrument, wave));
  return wave;
}

export class InstrumentPlayer {
  private readonly wave: PeriodicWave;

  constructor(
    private readonly instrument: Instrument,
    private readonly output: AudioNode,
  ) {
    this.wave = waveOf(instrument, output.context);
  }

  play(note: ScheduledNote): void {
    const { context } = this.output;
    const { attack, decay, release, chorus } = this.instrument;
    const { start } = note;
    const peak = start + Math.min(attack, note.seconds / 2);
    const releaseStart = start + note.seconds * HELD_SHARE;
    const envelope = context.createGain();
    envelope.gain.value = 0;
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, peak);
    if (decay) envelope.gain.setTargetAtTime(0, peak, decay);
    envelope.gain.setTargetAtTime(0, releaseStart, release / RELEASE_CONSTANTS);
    envelope.connect(this.output);
    const input = this.filter(start, envelope);
    // The chorus detunes unevenly, so that the notes of a chord do not all beat together.
    for (const cents of chorus ? [-chorus / 2, chorus * (0.3 + 0.1 * (note.pitch % 5))] : [0]) {
      const oscillator = context.createOscillator();
      oscillator.setPeriodicWave(this.wave);
      oscillator.frequency.value = CONCERT_A.hertz * 2 ** ((note.pitch + cents / 100 - CONCERT_A.pitch) / 12);
      this.bendPitch(oscillator.detune, note);
      oscillator.connect(input);
      oscillator.start(start);
      oscillator.stop(releaseStart + release);
    }
  }

  private filter(start: number, envelope: AudioNode): AudioNode {
    const { bite, attack } = this.instrument;
    if (!bite) return envelope;
    const filter = new BiquadFilterNode(envelope.context, { frequency: bite, Q: BITE.resonance });
    // k-rate updates once a block, not once a sample, which saves most of the filter's cost.
    filter.frequency.automationRate = 'k-rate';
    filter.frequency.setValueAtTime(bite, start + attack);
    filter.frequency.exponentialRampToValueAtTime(bite * BITE.closed, start + attack + BITE.seconds);
    filter.connect(envelope);
    return filter;
  }

  private bendPitch(detune: AudioParam, { start, seconds }: ScheduledNote): void {
    const { scoop, vibrato } = this.instrument;
    if (scoop) detune.setValueAtTime(-scoop, start).linearRampToValueAtTime(0, start + SCOOP_SECONDS);
    const wavering = seconds - VIBRATO.delaySeconds;
    if (!vibrato || wavering < VIBRATO.swellSeconds) return;
    // Four points to a cycle are enough for the ear, and spare the note an oscillator.
    const pointsPerSecond = VIBRATO.hertz * 4;
    const curve = Float32Array.from(
      { length: Math.ceil(wavering * pointsPerSecond) },
      (_, point) =>
        vibrato * Math.sin((point * Math.PI) / 2) * Math.min(1, point / pointsPerSecond / VIBRATO.swellSeconds),
    );
    detune.setValueCurveAtTime(curve, start + VIBRATO.delaySeconds, wavering);
  }
}
