// The logbook's feats. Each chapter has one that is open from the start, and the rest each follow an earlier one.
// Profiles hold their names, so a released name never changes.

import { keysOf } from '@/engine/sim/key-schema';
import type { ShipName } from '@/space/content/ships';
import type { CardName } from './cards';
import type { LiveryName } from './liveries';

export const CHAPTERS = ['voyage', 'flying', 'builds', 'laws', 'flagships', 'travels'] as const;
export type Chapter = (typeof CHAPTERS)[number];

export type Reward = { card: CardName } | { ship: ShipName } | { livery: LiveryName };

export interface Feat<Name extends string = string> {
  chapter: Chapter;
  /** It counts only in runs later than the one that earned this feat. */
  after?: Name;
  /** What its measure has to reach. It is 1 for a thing that is either done or not. */
  goal: number;
  /** A second figure of its terms, such as a time. */
  limit?: number;
  /** It is measured over all runs, those before it opened too. */
  career?: true;
  reward: Reward;
}

// prettier-ignore
const FEAT_TABLE = {
  firstLight: { chapter: 'voyage', goal: 1, reward: { card: 'volley' } },
  threeLamps: { chapter: 'voyage', after: 'firstLight', goal: 3, reward: { ship: 'courier' } },
  homecoming: { chapter: 'voyage', after: 'threeLamps', goal: 8, reward: { ship: 'interceptor' } },
  fairFight: { chapter: 'voyage', after: 'homecoming', goal: 8, reward: { card: 'strafingRun' } },
  farShore: { chapter: 'voyage', after: 'homecoming', goal: 12, reward: { livery: 'midnight' } },
  intoTheRed: { chapter: 'voyage', after: 'threeLamps', goal: 4, reward: { ship: 'gunship' } },
  steadyHand: { chapter: 'voyage', after: 'intoTheRed', goal: 8, reward: { card: 'hotLoad' } },
  noMercy: { chapter: 'voyage', after: 'steadyHand', goal: 8, reward: { livery: 'firefly' } },
  headForHeights: { chapter: 'voyage', after: 'noMercy', goal: 5, career: true, reward: { livery: 'laurel' } },
  topRung: { chapter: 'voyage', after: 'headForHeights', goal: 10, career: true, reward: { livery: 'sovereign' } },

  crowdControl: { chapter: 'flying', goal: 500, reward: { livery: 'seaGlass' } },
  clearTheRoom: { chapter: 'flying', after: 'crowdControl', goal: 25, reward: { card: 'implosion' } },
  dominoes: { chapter: 'flying', after: 'clearTheRoom', goal: 3, reward: { card: 'tuningFork' } },
  closeShave: { chapter: 'flying', after: 'crowdControl', goal: 60, reward: { card: 'graze' } },
  untouchable: { chapter: 'flying', after: 'closeShave', goal: 60, reward: { card: 'hotStreak' } },
  topMarks: { chapter: 'flying', after: 'untouchable', goal: 1, reward: { card: 'temper' } },
  honours: { chapter: 'flying', after: 'topMarks', goal: 4, reward: { livery: 'quicksilver' } },
  headhunter: { chapter: 'flying', after: 'clearTheRoom', goal: 5, reward: { card: 'bloodMoney' } },
  naturalist: { chapter: 'flying', after: 'headhunter', goal: 34, career: true, reward: { livery: 'moss' } },
  legend: { chapter: 'flying', after: 'naturalist', goal: 200_000, career: true, reward: { livery: 'magpie' } },

  practice: { chapter: 'builds', goal: 3, reward: { card: 'prism' } },
  metamorphosis: { chapter: 'builds', after: 'practice', goal: 1, reward: { card: 'limpet' } },
  tripleCrown: { chapter: 'builds', after: 'metamorphosis', goal: 3, reward: { ship: 'cruiser' } },
  oneTrack: { chapter: 'builds', after: 'practice', goal: 6, reward: { card: 'broadside' } },
  bitOfEverything: { chapter: 'builds', after: 'oneTrack', goal: 8, reward: { livery: 'peacock' } },
  highRoller: { chapter: 'builds', after: 'oneTrack', goal: 6, limit: 4, reward: { card: 'chum' } },
  asDealt: { chapter: 'builds', after: 'highRoller', goal: 8, reward: { card: 'liveWire' } },
  travellingLight: { chapter: 'builds', after: 'bitOfEverything', goal: 8, limit: 8, reward: { livery: 'blossom' } },
  breeder: { chapter: 'builds', after: 'tripleCrown', goal: 8, career: true, reward: { card: 'eyeOfTheStorm' } },
  originOfSpecies: { chapter: 'builds', after: 'breeder', goal: 16, career: true, reward: { livery: 'aurora' } },

  oddJobs: { chapter: 'laws', goal: 2, reward: { card: 'pennant' } },
  whiteWater: { chapter: 'laws', after: 'oddJobs', goal: 1, limit: 50, reward: { card: 'medic' } },
  icebreaker: { chapter: 'laws', after: 'whiteWater', goal: 20, reward: { card: 'frostbite' } },
  parasol: { chapter: 'laws', after: 'icebreaker', goal: 1, reward: { livery: 'canary' } },
  dugIn: { chapter: 'laws', after: 'icebreaker', goal: 1, reward: { card: 'shieldBash' } },
  landslide: { chapter: 'laws', after: 'oddJobs', goal: 15, reward: { card: 'clusterBomb' } },
  bugZapper: { chapter: 'laws', after: 'landslide', goal: 40, reward: { card: 'lightningRod' } },
  slingshot: { chapter: 'laws', after: 'bugZapper', goal: 10, reward: { card: 'lasso' } },
  feedingTime: { chapter: 'laws', after: 'slingshot', goal: 40, reward: { livery: 'iris' } },
  cleanSweep: { chapter: 'laws', after: 'feedingTime', goal: 8, reward: { livery: 'lifeboat' } },

  tollDodger: { chapter: 'flagships', goal: 2, reward: { card: 'mirror' } },
  backDoor: { chapter: 'flagships', after: 'tollDodger', goal: 1, limit: 20, reward: { card: 'rearguard' } },
  liveBait: { chapter: 'flagships', after: 'backDoor', goal: 1, reward: { card: 'squall' } },
  eventHorizon: { chapter: 'flagships', after: 'liveBait', goal: 3, reward: { livery: 'amethyst' } },
  smashingPlates: { chapter: 'flagships', after: 'eventHorizon', goal: 6, reward: { livery: 'glacier' } },
  intoTheFurnace: { chapter: 'flagships', after: 'smashingPlates', goal: 1, reward: { card: 'torpedo' } },
  byAThread: { chapter: 'flagships', after: 'tollDodger', goal: 1, limit: 25, reward: { card: 'secondWind' } },
  gatecrasher: { chapter: 'flagships', after: 'byAThread', goal: 1, reward: { card: 'spotter' } },
  rockBottom: { chapter: 'flagships', after: 'gatecrasher', goal: 1, reward: { livery: 'sandpiper' } },
  flawless: { chapter: 'flagships', after: 'gatecrasher', goal: 5, career: true, reward: { livery: 'thundercloud' } },

  detour: { chapter: 'travels', goal: 1, reward: { livery: 'cobalt' } },
  dayTrip: { chapter: 'travels', after: 'detour', goal: 3, reward: { ship: 'prospector' } },
  express: { chapter: 'travels', after: 'dayTrip', goal: 1, limit: 9, reward: { card: 'decoy' } },
  shoestring: { chapter: 'travels', after: 'express', goal: 3, reward: { livery: 'limelight' } },
  hotFoot: { chapter: 'travels', after: 'shoestring', goal: 3, reward: { livery: 'kingfisher' } },
  regular: { chapter: 'travels', after: 'detour', goal: 3, career: true, reward: { card: 'tug' } },
  weekInSpace: { chapter: 'travels', after: 'regular', goal: 7, career: true, reward: { livery: 'lagoon' } },
  testPilot: { chapter: 'travels', after: 'detour', goal: 4, reward: { livery: 'lilac' } },
  hatTrick: { chapter: 'travels', after: 'testPilot', goal: 3, career: true, reward: { livery: 'racingGreen' } },
  wholeHangar: { chapter: 'travels', after: 'hatTrick', goal: 6, career: true, reward: { livery: 'admiral' } },
} as const satisfies Record<string, Feat>;

export type FeatName = keyof typeof FEAT_TABLE;
export type CareerFeatName = {
  [Name in FeatName]: (typeof FEAT_TABLE)[Name] extends { career: true } ? Name : never;
}[FeatName];

/** A feat comes after the one that it follows. */
export const FEATS: Readonly<Record<FeatName, Feat<FeatName>>> = FEAT_TABLE;
export const FEAT_NAMES = keysOf(FEATS);

export function isCareerFeat(name: FeatName): name is CareerFeatName {
  return FEATS[name].career === true;
}

/** No card, ship or livery has the name of another. */
export function rewardNameOf(name: FeatName): string {
  const { reward } = FEATS[name];
  return 'card' in reward ? reward.card : 'ship' in reward ? reward.ship : reward.livery;
}

/** Undefined for what every pilot has from the start. */
export function featUnlocking(rewardName: string): FeatName | undefined {
  return FEAT_NAMES.find((name) => rewardNameOf(name) === rewardName);
}
