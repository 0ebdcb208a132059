// How much of a theme is played, and what in a flight asks for it.

import { seconds } from '@/engine/sim/ticks';
import { distance, type Point } from '@/engine/sim/vector';
import type { FlightState } from '../sim/state';
import type { ScorePart } from '@/engine/audio/score-parser';

export type MusicMood = 'calm' | 'fight' | 'flagship';

const CALM_PARTS: readonly ScorePart[] = ['pad', 'melody'];
const FIGHT_PARTS: readonly ScorePart[] = [...CALM_PARTS, 'bass', 'arpeggio', 'drums'];
export const PARTS_BY_MOOD: Readonly<Record<MusicMood, readonly ScorePart[]>> = {
  calm: CALM_PARTS,
  fight: FIGHT_PARTS,
  flagship: [...FIGHT_PARTS, 'counter', 'heavyDrums'],
};

const NEAR_METRES = 900;
/** Longer than the lull between two squads. */
const LINGER_TICKS = seconds(5);

export class MoodTracker {
  /** Its own count, since the flight's stands still behind a mode's menus. */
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
    if (tick < this.flagshipUntil) return 'flagship';
    return tick < this.fightUntil ? 'fight' : 'calm';
  }
}
