// Chooses a flight's theme and its mood.

import { THEMES } from '../../assets/sounds/themes';
import { worldAt } from '../content/worlds';
import { latestBy } from '../core/memo';
import type { Scene } from '../flight/scene';
import { MoodReader } from './mood';
import { readScore } from './score';
import type { Speaker } from './speaker';

/** The music knows a score by its identity, so it is read again only when the theme changes. */
const scoreOf = latestBy(String, (name: keyof typeof THEMES) => readScore(THEMES[name]));

export class FlightMusic {
  private world = 0;
  private moods = new MoodReader();

  constructor(private readonly speaker: Pick<Speaker, 'playMusic'>) {}

  tick({ world, flight }: Pick<Scene, 'world' | 'flight'>, special?: 'finale'): void {
    // A fight does not linger through a jump.
    if (world !== this.world) this.moods = new MoodReader();
    this.world = world;
    this.speaker.playMusic(scoreOf(special ?? worldAt(world).key), special ? 'flagship' : this.moods.read(flight));
  }
}
