// How much of a theme is played, and what in a flight asks for it.

import { seconds } from '../core/time';
import { distance, type Point } from '../core/vector';
import type { FlightState } from '../flight/state';
import type { Part } from './score';

export type Mood = 'calm' | 'fight' | 'flagship';

const CALM: readonly Part[] = ['pad', 'melody'];
const FIGHT: readonly Part[] = [...CALM, 'bass', 'arpeggio', 'drums'];
export const PARTS_OF: Readonly<Record<Mood, readonly Part[]>> = {
  calm: CALM,
  fight: FIGHT,
  flagship: [...FIGHT, 'counter', 'heavyDrums'],
};

const NEAR_METRES = 900;
/** Longer than the lull between two squads. */
const LINGER_TICKS = seconds(5);

export class MoodReader {
  /** Its own count, since the flight's stands still behind a mode's menus. */
  private tick = 0;
  private fightUntil = 0;
  private flagshipUntil = 0;

  read({ player, raiders, warps, duel, crafts }: FlightState): Mood {
    const tick = ++this.tick;
    if (player.hull <= 0) return 'calm';
    const near = (threat: Point): boolean => distance(threat, player) < NEAR_METRES;
    if (duel) this.flagshipUntil = tick + LINGER_TICKS;
    if (raiders.some(near) || warps.some(near) || crafts.some(({ kind }) => kind === 'rival'))
      this.fightUntil = tick + LINGER_TICKS;
    if (tick < this.flagshipUntil) return 'flagship';
    return tick < this.fightUntil ? 'fight' : 'calm';
  }
}
