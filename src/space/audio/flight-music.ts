// Chooses a flight's theme and its mood.

import { THEMES } from '@assets/sounds/themes';
import { worldAt } from '../content/worlds';
import { memoisedByKey } from '@/engine/sim/memoise';
import type { FlightScene } from '../sim/scene';
import { MoodTracker } from './mood-tracker';
import { parseScore } from '@/engine/audio/score-parser';
import type { AudioEngine } from '@/engine/audio/audio-engine';

/** The music player compares scores by identity, so a theme is parsed again only when it changes. */
const scoreOf = memoisedByKey(String, (name: keyof typeof THEMES) => parseScore(THEMES[name]));

export class FlightMusic {
  private world = 0;
  private moodTracker = new MoodTracker();

  constructor(private readonly audio: Pick<AudioEngine, 'playMusic'>) {}

  tick({ world, flight }: Pick<FlightScene, 'world' | 'flight'>, special?: 'finale'): void {
    // A fight does not linger through a jump.
    if (world !== this.world) this.moodTracker = new MoodTracker();
    this.world = world;
    this.audio.playMusic(scoreOf(special ?? worldAt(world).key), special ? 'boss' : this.moodTracker.update(flight));
  }
}
