// The two tracks that lead free play. A goal is met when its measure reaches its count, whenever that was earned.

export const GOAL_TRACK_NAMES = ['explorer', 'prospector'] as const;
export type GoalTrackName = (typeof GOAL_TRACK_NAMES)[number];

/** The metrics that the pilot counts up as they happen. The rest are read from the state. */
export const TALLIES = ['caches', 'kills', 'wrecks', 'mined', 'sold', 'traded', 'raids'] as const;
export type Tally = (typeof TALLIES)[number];
type EconomyMetric = 'drones' | 'outpostWorlds' | 'outpostLevel' | 'platforms' | 'lines' | 'payingWorlds';
type TravelMetric = 'beacons' | 'worlds' | 'deepest';
export type GoalMetric = Tally | EconomyMetric | TravelMetric | 'gunTier' | 'ships';

export interface Goal {
  measure: GoalMetric;
  count: number;
  reward: number;
  /** Unless the player has chosen a track, the card leads to the open goal with the lower `order`. */
  order: number;
}

export const GOAL_TRACKS: Readonly<Record<GoalTrackName, readonly Goal[]>> = {
  explorer: [
    { order: 1, measure: 'caches', count: 1, reward: 30 },
    { order: 3, measure: 'kills', count: 3, reward: 60 },
    { order: 5, measure: 'gunTier', count: 2, reward: 60 },
    { order: 7, measure: 'beacons', count: 1, reward: 80 },
    { order: 9, measure: 'wrecks', count: 2, reward: 120 },
    { order: 13, measure: 'worlds', count: 2, reward: 200 },
    { order: 17, measure: 'ships', count: 2, reward: 300 },
    { order: 18, measure: 'worlds', count: 4, reward: 400 },
    { order: 20, measure: 'beacons', count: 8, reward: 400 },
    { order: 21, measure: 'gunTier', count: 3, reward: 300 },
    { order: 23, measure: 'worlds', count: 7, reward: 900 },
    { order: 25, measure: 'caches', count: 25, reward: 900 },
    { order: 27, measure: 'gunTier', count: 4, reward: 900 },
    { order: 29, measure: 'wrecks', count: 10, reward: 1000 },
    { order: 31, measure: 'kills', count: 220, reward: 1500 },
    { order: 32, measure: 'deepest', count: 8, reward: 3000 },
  ],
  prospector: [
    { order: 2, measure: 'mined', count: 10, reward: 40 },
    { order: 4, measure: 'sold', count: 10, reward: 50 },
    { order: 6, measure: 'drones', count: 3, reward: 80 },
    { order: 8, measure: 'outpostWorlds', count: 1, reward: 160 },
    { order: 10, measure: 'platforms', count: 1, reward: 120 },
    { order: 11, measure: 'raids', count: 1, reward: 200 },
    { order: 12, measure: 'lines', count: 1, reward: 160 },
    { order: 14, measure: 'outpostWorlds', count: 2, reward: 300 },
    { order: 15, measure: 'payingWorlds', count: 2, reward: 400 },
    { order: 16, measure: 'traded', count: 30, reward: 400 },
    { order: 19, measure: 'drones', count: 5, reward: 300 },
    { order: 22, measure: 'payingWorlds', count: 3, reward: 500 },
    { order: 24, measure: 'outpostLevel', count: 3, reward: 800 },
    { order: 26, measure: 'traded', count: 300, reward: 1200 },
    { order: 28, measure: 'payingWorlds', count: 5, reward: 1500 },
    { order: 30, measure: 'mined', count: 500, reward: 1000 },
  ],
};
