// Plays recordings back, in whichever engine loads it.

import { hashState } from '../../src/core/hash';
import { expandRuns } from '../../src/core/journal';
import { RULES } from '../rules/games';

export function hashesOf(recordings) {
  return Object.entries(recordings).map(([name, recording]) => {
    for (const command of expandRuns(recording)) RULES[name].step(recording.state, command);
    return [name, hashState(recording.state)];
  });
}
