// Plays sounds and music through Web Audio. The game never waits for it, and runs without it.

import { SOUNDS, type SoundName } from '@assets/sounds/effects';
import type { Sound } from '@assets/sounds/sound';
import { Mixer, type PlayOptions, type Volumes } from './mixer';
import type { MusicMood } from './music-mood';
import { MusicPlayer } from './music-player';
import type { Score } from './score-parser';

const THRUST_STEP = 0.05;

export class AudioEngine {
  private output: { context: AudioContext; mixer: Mixer; music: MusicPlayer } | undefined;
  private thrust = 0;
  private volumes: Volumes = { music: 1, effects: 1 };
  private musicAllowed = false;

  constructor(private readonly isEnabled: () => boolean) {
    // Browsers unlock sound on a gesture's end, and iOS locks it again after a call.
    for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => this.unlock(), { capture: true });
  }

  private unlock(): void {
    if (!this.output) {
      const context = new AudioContext();
      const mixer = new Mixer(context);
      mixer.setVolumes(this.volumes);
      this.output = { context, mixer, music: new MusicPlayer(mixer) };
    }
    this.output.context.resume().catch(() => undefined);
  }

  /** One of the space game's by its name, or any by its definition. */
  play(sound: SoundName | Sound, options?: PlayOptions): void {
    if (this.isEnabled() && this.output?.context.state === 'running')
      this.output.mixer.play(typeof sound === 'string' ? SOUNDS[sound] : sound, options);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.output?.mixer.setVolumes(volumes);
  }

  /** While music is not allowed, it pauses and keeps its position. */
  allowMusic(allowed: boolean): void {
    this.musicAllowed = allowed;
    if (!allowed) this.output?.music.pause();
  }

  /** Call it every tick for as long as the music should go on. */
  playMusic(score: Score, mood: MusicMood): void {
    if (this.musicAllowed && this.output?.context.state === 'running') this.output.music.play(score, mood);
  }

  setThrust(thrust: number): void {
    const stepped = this.isEnabled() ? Math.round(thrust / THRUST_STEP) * THRUST_STEP : 0;
    if (stepped !== this.thrust) this.output?.mixer.setThrust(stepped);
    this.thrust = stepped;
  }
}
