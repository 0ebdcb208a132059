// Plays a score: it schedules notes a little ahead on the audio clock, and fades parts in and out with the mood.

import type { TunedPart } from '@assets/sounds/theme';
import type { Mixer } from './mixer-and-effects-player';
import { PARTS_BY_MOOD, type MusicMood } from './music-mood';
import { InstrumentPlayer } from './instrument-player';
import type { DrumHit, Note, ScorePart, Score } from './score-parser';

/** Notes are scheduled this far ahead: longer than a slow frame, but short enough to follow the mood promptly. */
const LOOK_AHEAD_SECONDS = 0.3;
const LEAD_IN_SECONDS = 0.06;
const LAYER_IN_SECONDS = 0.12;
const ECHO = { steps: 3, feedback: 0.34, hertz: 2400, pan: -0.35 };
/** The time constant of a fade is this share of its length. */
const FADE_SHARE = 1 / 4;

/** Each part's place in the mix. */
const PART_MIX: Readonly<Record<ScorePart, { gain: number; pan: number; echo: boolean }>> = {
  pad: { gain: 0.02, pan: 0, echo: false },
  melody: { gain: 0.058, pan: 0.1, echo: true },
  bass: { gain: 0.075, pan: 0, echo: false },
  arpeggio: { gain: 0.052, pan: 0.45, echo: true },
  drums: { gain: 0.29, pan: 0, echo: false },
  counter: { gain: 0.05, pan: -0.4, echo: false },
  heavyDrums: { gain: 0.23, pan: -0.15, echo: false },
};

interface Channel {
  fader: GainNode;
  /** Notes are scheduled until this time: Infinity while the part plays, or else the end of its fade-out. */
  activeUntil: number;
}

export class Sequencer {
  private readonly output: GainNode;
  private readonly echo: DelayNode;
  private readonly channels = new Map<ScorePart, Channel>();
  private readonly instruments = new Map<TunedPart, InstrumentPlayer>();
  /** The next step to schedule, which keeps counting through repeats, and its time. */
  private step: number;
  private time: number;

  constructor(
    readonly score: Score,
    private readonly mixer: Mixer,
    startBar: number,
    fadeInSeconds: number,
  ) {
    const { context } = mixer.music;
    this.step = startBar * score.stepsPerBar;
    this.time = context.currentTime + LEAD_IN_SECONDS;
    this.output = new GainNode(context, { gain: 0 });
    this.output.gain.setTargetAtTime(1, context.currentTime, fadeInSeconds * FADE_SHARE);
    this.output.connect(mixer.music);
    this.echo = new DelayNode(context, { delayTime: ECHO.steps * score.stepSeconds });
    const repeats = this.echo
      .connect(new BiquadFilterNode(context, { frequency: ECHO.hertz, Q: -3 }))
      .connect(new GainNode(context, { gain: ECHO.feedback }));
    repeats.connect(this.echo);
    repeats.connect(new StereoPannerNode(context, { pan: ECHO.pan })).connect(this.output);
  }

  get bar(): number {
    return Math.floor(this.step / this.score.stepsPerBar);
  }

  /** Call it every tick. Most calls find nothing to schedule. */
  play(mood: MusicMood): void {
    const { steps, stepSeconds, stepsPerBar, theme } = this.score;
    const now = this.output.context.currentTime;
    for (; this.time < now + LOOK_AHEAD_SECONDS; this.step++, this.time += stepSeconds) {
      const step = steps[this.step % steps.length];
      if (step?.beat) this.updateActiveParts(mood, this.step % stepsPerBar === 0);
      // After a stall, what was missed is dropped: played late, it would all sound at once.
      if (!step || this.time < now) continue;
      const start = this.time + (this.step % 2) * (theme.swing ?? 0) * stepSeconds;
      for (const sound of step.sounds) this.schedule(sound, start);
    }
  }

  /** Fades out for good. */
  fadeOut(seconds: number): void {
    const { context, gain } = this.output;
    gain.setTargetAtTime(0, context.currentTime, seconds * FADE_SHARE);
    // The echo feeds itself, so it would be kept running if it were not unplugged.
    const timer = new ConstantSourceNode(context, { offset: 0 });
    // A local list, so that the listener does not keep this sequencer and its score in memory.
    const nodes = [this.output, this.echo, timer];
    timer.addEventListener('ended', () => nodes.forEach((node) => node.disconnect()));
    timer.connect(this.output);
    timer.start();
    timer.stop(context.currentTime + seconds * 2);
  }

  /** Parts come in on any beat, but go only on a bar line, fading over that bar. */
  private updateActiveParts(mood: MusicMood, barLine: boolean): void {
    const barSeconds = this.score.stepsPerBar * this.score.stepSeconds;
    for (const part of PARTS_BY_MOOD[mood]) {
      const channel = this.channels.get(part) ?? this.openChannel(part);
      if (channel.activeUntil === Infinity) continue;
      channel.activeUntil = Infinity;
      const early = Math.max(0, this.time - LAYER_IN_SECONDS / 2);
      channel.fader.gain.setTargetAtTime(PART_MIX[part].gain, early, LAYER_IN_SECONDS * FADE_SHARE);
    }
    if (!barLine) return;
    for (const [part, channel] of this.channels) {
      if (channel.activeUntil !== Infinity || PARTS_BY_MOOD[mood].includes(part)) continue;
      channel.activeUntil = this.time + barSeconds;
      channel.fader.gain.setTargetAtTime(0, this.time, barSeconds * FADE_SHARE);
    }
  }

  private openChannel(part: ScorePart): Channel {
    const { context } = this.output;
    const channel = { fader: new GainNode(context, { gain: 0 }), activeUntil: 0 };
    channel.fader.connect(new StereoPannerNode(context, { pan: PART_MIX[part].pan })).connect(this.output);
    if (PART_MIX[part].echo) channel.fader.connect(this.echo);
    this.channels.set(part, channel);
    return channel;
  }

  private schedule(sound: Note | DrumHit, start: number): void {
    const channel = this.channels.get(sound.part);
    if (!channel || start >= channel.activeUntil) return;
    const { theme, stepSeconds } = this.score;
    if ('drum' in sound) {
      for (const layer of sound.drum) {
        const tuned = { ...layer, seconds: layer.seconds / theme.drumTuning };
        this.mixer.synth.createVoice(tuned, theme.drumTuning, start).connect(channel.fader);
      }
      return;
    }
    const instrument =
      this.instruments.get(sound.part) ?? new InstrumentPlayer(theme.voices[sound.part], channel.fader);
    this.instruments.set(sound.part, instrument);
    instrument.play({ pitch: sound.pitch, start, seconds: sound.steps * stepSeconds });
  }
}
