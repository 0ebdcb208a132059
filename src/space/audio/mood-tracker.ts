// Reads the music's mood from a flight.

import { seconds } from '@/engine/sim/ticks';
import { distance, type Point } from '@/engine/sim/vector';
import type { FlightState } from '../sim/state';
import type { MusicMood } from '@/engine/audio/music-mood';

const NEAR_METRES = 900;
/** A mood outlasts its cause by this long, to bridge the lull between two squads. */
const LINGER_TICKS = seconds(5);

export class MoodTracker {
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
