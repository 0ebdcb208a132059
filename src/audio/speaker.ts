// The device's speaker and its vibration. The game never waits for either, and plays on without them.

import { SOUNDS, type SoundName } from '../../assets/sounds/effects';
import type { Sound } from '../../assets/sounds/sound';
import { Mixer, type Placing } from './mixer';

const THRUST_STEP = 0.05;

export class Speaker {
  private output: { context: AudioContext; mixer: Mixer } | undefined;
  private thrust = 0;

  constructor(private readonly wanted: () => boolean) {
    // Browsers unlock sound on a gesture's end, and iOS locks it again after a call.
    for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => this.unlock(), { capture: true });
  }

  private unlock(): void {
    if (!this.output) {
      const context = new AudioContext();
      this.output = { context, mixer: new Mixer(context) };
    }
    this.output.context.resume().catch(() => undefined);
  }

  /** One of the space game's by its name, or any by its definition. */
  play(sound: SoundName | Sound, placing?: Placing): void {
    if (this.wanted() && this.output?.context.state === 'running')
      this.output.mixer.play(typeof sound === 'string' ? SOUNDS[sound] : sound, placing);
  }

  setThrust(thrust: number): void {
    const stepped = this.wanted() ? Math.round(thrust / THRUST_STEP) * THRUST_STEP : 0;
    if (stepped !== this.thrust) this.output?.mixer.setThrust(stepped);
    this.thrust = stepped;
  }

  vibrate(milliseconds: number): void {
    if (this.wanted() && this.output && 'vibrate' in navigator) navigator.vibrate(milliseconds);
  }
}
