// Chooses a flight's theme and its mood.

import type { THEMES } from '@assets/sounds/themes';
import { worldAt } from '../content/worlds';
import type { FlightScene } from '../sim/scene';
import type { Score } from '@/engine/audio/score-parser';
import type { AudioEngine } from '@/engine/audio/audio-engine';
import { seconds } from '@/engine/sim/ticks';
import { distance, type Point } from '@/engine/sim/vector';
import type { FlightState } from '../sim/state';
import type { MusicMood } from '@/engine/audio/music-mood';

const NEAR_METRES = 900;
/** A mood outlasts its cause by this long, to bridge the lull between two squads. */
const LINGER_TICKS = seconds(5);

let scoreOf: ((name: keyof typeof THEMES) => Score) | undefined;

/** Fetches the themes, which the first fight does not wait for. */
export async function loadThemes(): Promise<void> {
  scoreOf ??= (await import('./themes')).scoreOf;
}

class MoodTracker {
  /** Counted here, because the flight's tick stops while a menu is open. */
  private tick = 0;
  private fightUntil = 0;
  private flagshipUntil = 0;

  update({ player, raiders, warps, duel, crafts }: FlightState): MusicMood {
    const tick = ++this.tick;
    if (player.hull <= 0) return 'calm';
    const near = (threat: Point): boolean => distance(threat, player) < NEAR_METRES;
    if (duel) this.flagshipUntil = tick + LINGER_TICKS;
    if (raiders.some(near) || warps.some(near) || crafts.some(({ kind }) => kind === 'rival'))
      this.fightUntil = tick + LINGER_TICKS;
    if (tick < this.flagshipUntil) return 'boss';
    return tick < this.fightUntil ? 'fight' : 'calm';
  }
}

export class FlightMusic {
  private world = 0;
  private moodTracker = new MoodTracker();

  constructor(private readonly audio: Pick<AudioEngine, 'playMusic'>) {}

  tick({ world, flight }: Pick<FlightScene, 'world' | 'flight'>, special?: 'finale'): void {
    // A fight does not linger through a jump.
    if (world !== this.world) this.moodTracker = new MoodTracker();
    this.world = world;
    const mood = special ? 'boss' : this.moodTracker.update(flight);
    if (scoreOf) this.audio.playMusic(scoreOf(special ?? worldAt(world).key), mood);
  }
}
