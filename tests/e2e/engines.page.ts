// Plays recordings back, in whichever engine loads it.

import { hashState } from '@/engine/sim/hash';
import { expandRuns } from '@/engine/sim/recorder';
import { RULES } from '@tests/games/all-games';

export function hashesOf(recordings) {
  return Object.entries(recordings).map(([name, recording]) => {
    for (const command of expandRuns(recording)) RULES[name].step(recording.state, command);
    return [name, hashState(recording.state)];
  });
}
