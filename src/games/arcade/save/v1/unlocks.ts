// What the first release unlocked, frozen. A profile keeps whatever its achievements had earned by these thresholds.

/** Each ship and card, with the achievement and the best that one run had to reach in it. */
export const VERSION_1_UNLOCKS: Readonly<Partial<Record<string, readonly [achievement: string, goal: number]>>> = {
  volley: ['worlds', 1],
  courier: ['worlds', 2],
  secondWind: ['worlds', 3],
  prospector: ['worlds', 4],
  bloodMoney: ['worlds', 6],
  interceptor: ['worlds', 8],
  hotStreak: ['streak', 30],
  implosion: ['chain', 2],
  graze: ['nearMisses', 60],
  mirror: ['perfect', 1],
  gunship: ['overload', 4],
};

const WORLDS_TO_WIN = 8;

type Achievements = Readonly<Record<string, number>>;

export function wasUnlockedInVersion1(name: string, achievements: Achievements): boolean {
  const unlock = VERSION_1_UNLOCKS[name];
  return unlock !== undefined && (achievements[unlock[0]] ?? 0) >= unlock[1];
}

export function hadWonInVersion1(achievements: Achievements): boolean {
  return (achievements['worlds'] ?? 0) >= WORLDS_TO_WIN;
}
