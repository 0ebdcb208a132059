// The logbook's pages, the ladder, and the start screen of a pilot who has climbed it.

import * as v from 'valibot';
import { LONG_SCORE, type ProbeModule, type ScreenSetup } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { SHIP_NAMES } from '@/space/content/ships';
import { BESTIARY } from '../content/bestiary';
import { CARD_NAMES, CARDS } from '../content/cards';
import { FEAT_NAMES, FEATS, type FeatName } from '../content/feats';
import { ARCADE_LEVELS } from '../content/levels';
import { markOf, WON_MARK } from '../save/marks';
import { arcadeProgress, ArcadeProgressSchema, type ArcadeProgress } from '../save/progress';
import { rungRecordKey, sortieRecordKey } from '../save/records';
import type { LoggedRun } from '../save/run-history';
import { LATE_SCORE } from './sample-states';

const DAY_MILLISECONDS = 86_400_000;
const LATEST_RUN_TIME = Date.UTC(2026, 11, 25, 12);
const MET = Object.values(BESTIARY).flatMap((entries) => entries.slice(0, -2));
const LONG_BUILD = CARD_NAMES.filter((_, index) => index % 9 < 2 && index > 0);

function sampleLoggedRun(index: number): LoggedRun {
  const outcome = index % 4 === 0 ? 'won' : index % 7 === 2 ? 'givenUp' : 'lost';
  return {
    id: `sample ${index}`,
    time: LATEST_RUN_TIME - index * DAY_MILLISECONDS,
    ruleset: 'second',
    seed: index,
    source: '',
    level: ARCADE_LEVELS[(index + 3) % ARCADE_LEVELS.length] ?? 'normal',
    endless: false,
    outcome,
    ship: SHIP_NAMES[(index + 3) % SHIP_NAMES.length] ?? 'scout',
    score: Math.round(LATE_SCORE / (1 + index * 0.7)),
    ticks: seconds(1471),
    worldsFreed: outcome === 'won' ? 8 : 5,
    cards: Object.fromEntries(LONG_BUILD.map((card, place) => [card, 1 + (place % CARDS[card].ranks.length)])),
    kills: Object.fromEntries(MET.map((entry, place) => [entry, Math.ceil(900 / (1 + place) ** 2)])),
  };
}

function depthOf(feat: FeatName): number {
  const { after } = FEATS[feat];
  return after ? 1 + depthOf(after) : 1;
}

function earnedDownTo(depth: number): ArcadeProgress['earned'] {
  return Object.fromEntries(FEAT_NAMES.filter((feat) => depthOf(feat) <= depth).map((feat) => [feat, '']));
}

export const VETERAN_RECORDS = { arcade: LATE_SCORE, 'arcade-chill': LONG_SCORE, 'arcade-daily': LONG_SCORE };
export const VETERAN_PROGRESS: ArcadeProgress = {
  ...v.parse(ArcadeProgressSchema, {}),
  plan: { kind: 'run', level: 'normal', rung: 0, ship: 'courier', typed: 'the quick brown fox jumps over' },
  earned: earnedDownTo(2),
  bests: { homecoming: 6, untouchable: 41, highRoller: 5 },
  unveiled: ['interceptor', 'secondWind', 'bloodMoney', 'hotStreak'],
  runs: Array.from({ length: 14 }, (_, index) => sampleLoggedRun(index)),
};

const CLIMBER_PROGRESS: ArcadeProgress = {
  ...VETERAN_PROGRESS,
  plan: { ...VETERAN_PROGRESS.plan, level: 'meltdown', rung: 10, ship: 'gunship' },
  livery: 'peacock',
  earned: earnedDownTo(3),
  marks: [WON_MARK, ...Array.from({ length: 10 }, (_, rung) => markOf('rung', rung))],
  dailyBests: Object.fromEntries(
    Array.from({ length: 12 }, (_, day) => [`2026-12-${25 - day}`, LATE_SCORE - day * 91_130]),
  ),
};

function asClimber(...buttons: string[]): ScreenSetup {
  return async (driver) => {
    const records = { ...VETERAN_RECORDS, [rungRecordKey(1)]: LATE_SCORE, [sortieRecordKey('normal')]: LONG_SCORE };
    driver.setSlots({});
    driver.setProfile({ records, ...arcadeProgress.write(driver.host.profile.value, CLIMBER_PROGRESS) });
    await driver.showStartScreen();
    await driver.press(null, ...buttons);
  };
}

export const LOGBOOK_SCREENS: ProbeModule['screens'] = {
  'start-ladder': asClimber(),
  ladder: asClimber('Ladder'),
  liveries: asClimber('Livery'),
  logbook: asClimber('Logbook'),
  'logbook-feats': asClimber('Logbook', 'Duels'),
  'logbook-bestiary': asClimber('Logbook', 'Bestiary', 'Flagships', 'The Portcullis'),
  'logbook-runs': asClimber('Logbook', 'Runs'),
  'logbook-dailies': asClimber('Records', 'Next page'),
};
