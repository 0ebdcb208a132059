// The two tracks that lead free play. A goal is met when its measure reaches its count, whenever that was earned.

export const GOAL_TRACK_NAMES = ['explorer', 'prospector'] as const;
export type GoalTrackName = (typeof GOAL_TRACK_NAMES)[number];

export type GoalMetric =
  | 'caches'
  | 'kills'
  | 'beacons'
  | 'wrecks'
  | 'gunTier'
  | 'worlds'
  | 'ships'
  | 'deepest'
  | 'mined'
  | 'sold'
  | 'drones'
  | 'outpostWorlds'
  | 'platforms'
  | 'lines'
  | 'raids'
  | 'traded'
  | 'payingWorlds'
  | 'outpostLevel';

export interface Goal {
  text: string;
  measure: GoalMetric;
  count: number;
  reward: number;
  /** Unless the player has chosen a track, the card leads to the open goal with the lower `order`. */
  order: number;
}

export const GOAL_TRACKS: Readonly<Record<GoalTrackName, { name: string; goals: readonly Goal[] }>> = {
  explorer: {
    name: 'Explorer',
    goals: [
      { order: 1, text: 'Open a cache', measure: 'caches', count: 1, reward: 30 },
      { order: 3, text: 'Destroy 3 raiders', measure: 'kills', count: 3, reward: 60 },
      { order: 5, text: 'Own a tier 2 gun', measure: 'gunTier', count: 2, reward: 60 },
      { order: 7, text: 'Light a beacon', measure: 'beacons', count: 1, reward: 80 },
      { order: 9, text: 'Break 2 wrecks', measure: 'wrecks', count: 2, reward: 120 },
      { order: 13, text: 'Dock in 2 worlds', measure: 'worlds', count: 2, reward: 200 },
      { order: 17, text: 'Own a second ship', measure: 'ships', count: 2, reward: 300 },
      { order: 18, text: 'Dock in 4 worlds', measure: 'worlds', count: 4, reward: 400 },
      { order: 20, text: 'Light 8 beacons', measure: 'beacons', count: 8, reward: 400 },
      { order: 21, text: 'Own a tier 3 gun', measure: 'gunTier', count: 3, reward: 300 },
      { order: 23, text: 'Dock in 7 worlds', measure: 'worlds', count: 7, reward: 900 },
      { order: 25, text: 'Open 25 caches', measure: 'caches', count: 25, reward: 900 },
      { order: 27, text: 'Own a tier 4 gun', measure: 'gunTier', count: 4, reward: 900 },
      { order: 29, text: 'Break 10 wrecks', measure: 'wrecks', count: 10, reward: 1000 },
      { order: 31, text: 'Destroy 220 raiders', measure: 'kills', count: 220, reward: 1500 },
      { order: 32, text: 'Reach Eclipse', measure: 'deepest', count: 8, reward: 3000 },
    ],
  },
  prospector: {
    name: 'Prospector',
    goals: [
      { order: 2, text: 'Mine 10 ore', measure: 'mined', count: 10, reward: 40 },
      { order: 4, text: 'Sell 10 goods', measure: 'sold', count: 10, reward: 50 },
      { order: 6, text: 'Own 3 drones', measure: 'drones', count: 3, reward: 80 },
      { order: 8, text: 'Build an outpost', measure: 'outpostWorlds', count: 1, reward: 160 },
      { order: 10, text: 'Build a platform', measure: 'platforms', count: 1, reward: 120 },
      { order: 11, text: 'Beat off a raid', measure: 'raids', count: 1, reward: 200 },
      { order: 12, text: 'Open a transport line', measure: 'lines', count: 1, reward: 160 },
      { order: 14, text: 'Have outposts in 2 worlds', measure: 'outpostWorlds', count: 2, reward: 300 },
      { order: 15, text: 'Be paid by lines in 2 worlds', measure: 'payingWorlds', count: 2, reward: 400 },
      { order: 16, text: 'Sell 30 goods where wanted', measure: 'traded', count: 30, reward: 400 },
      { order: 19, text: 'Own 5 drones', measure: 'drones', count: 5, reward: 300 },
      { order: 22, text: 'Run transport in 3 worlds', measure: 'payingWorlds', count: 3, reward: 500 },
      { order: 24, text: 'Raise an outpost to level 3', measure: 'outpostLevel', count: 3, reward: 800 },
      { order: 26, text: 'Sell 300 goods where wanted', measure: 'traded', count: 300, reward: 1200 },
      { order: 28, text: 'Be paid by lines in 5 worlds', measure: 'payingWorlds', count: 5, reward: 1500 },
      { order: 30, text: 'Mine 500 ore', measure: 'mined', count: 500, reward: 1000 },
    ],
  },
};
