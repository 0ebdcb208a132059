// Chooses a flight's theme and its mood.

import { THEMES } from '../../assets/sounds/themes';
import { worldAt } from '../content/worlds';
import type { Scene } from '../flight/scene';
import { MoodReader } from './mood';
import { readScore, type Score } from './score';
import type { Speaker } from './speaker';

/** The music knows a score by its identity, so each is read once. */
const scores: Partial<Record<keyof typeof THEMES, Score>> = {};

export class FlightMusic {
  private world = 0;
  private moods = new MoodReader();

  constructor(private readonly speaker: Pick<Speaker, 'playMusic'>) {}

  tick({ world, flight }: Pick<Scene, 'world' | 'flight'>, special?: 'finale'): void {
    // A fight does not linger through a jump.
    if (world !== this.world) this.moods = new MoodReader();
    this.world = world;
    const name = special ?? worldAt(world).key;
    scores[name] ??= readScore(THEMES[name]);
    this.speaker.playMusic(scores[name], special ? 'flagship' : this.moods.read(flight));
  }
}
