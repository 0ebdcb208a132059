// How far a run, or all runs together, have come toward each feat.

import { seconds } from '@/engine/sim/ticks';
import { WORLDS, type WorldKey } from '@/space/content/worlds';
import { ELITE_ABILITIES } from '@/space/sim/state';
import { BESTIARY } from '../content/bestiary';
import { CARDS } from '../content/cards';
import { BUILDS, type Build } from '../content/cards/card';
import { FEATS, type CareerFeatName, type FeatName } from '../content/feats';
import { ARCADE_LEVELS, LADDER, type ArcadeLevel } from '../content/levels';
import { evolutionsOf, heldCards, rankOf } from '../sim/held-cards';
import { worldCountOf } from '../sim/route';
import { isDaily, isSortie } from '../sim/run-identity';
import type { Deed, WaveLog } from '../sim/run-log/state';
import { talliesOf } from '../sim/scoring';
import type { ArcadeState, WorldTally } from '../sim/state';
import { countMarks, highestRungWon, markOf, WON_MARK } from './marks';
import type { ArcadeProgress } from './progress';
import { careerKills } from './run-history';

type RunMeasure = (run: ArcadeState, limit: number) => number | boolean;

const worlds = ({ reports }: ArcadeState): number => reports.length;
/** The worlds freed, if the run meets a condition. */
const worldsIf =
  (meets: (run: ArcadeState, limit: number) => boolean): RunMeasure =>
  (run, limit) =>
    meets(run, limit) && worlds(run);
const isAtLeast = (level: ArcadeLevel) => (run: ArcadeState) =>
  ARCADE_LEVELS.indexOf(run.level) >= ARCADE_LEVELS.indexOf(level);

type TallyFigure = keyof Omit<WorldTally, 'taskDone'>;
const sumOf = (figure: TallyFigure) => (run: ArcadeState) =>
  talliesOf(run).reduce((sum, tally) => sum + tally[figure], 0);
const bestOf = (figure: TallyFigure) => (run: ArcadeState) => Math.max(...talliesOf(run).map((tally) => tally[figure]));
const topGrades = ({ reports }: ArcadeState): number => reports.filter(({ grade }) => grade === 'S').length;
const tasksDone = (run: ArcadeState): number => talliesOf(run).filter(({ taskDone }) => taskDone).length;
const deed = (name: Deed) => (run: ArcadeState) => run.log?.deeds[name] ?? 0;

function inWave(
  wave: 'task' | 'flagship',
  world: WorldKey,
  of: (log: WaveLog, limit: number) => number | boolean,
): RunMeasure {
  return ({ log }, limit) => {
    const flown = log?.[wave][world];
    return flown ? of(flown, limit) : 0;
  };
}

function cardsOfBuild(run: ArcadeState, build: Build): number {
  return heldCards(run).filter(({ card }) => CARDS[card].build === build).length;
}

function riskyCards(run: ArcadeState): number {
  return heldCards(run).filter(({ card }) => ['gamble', 'trade-off'].includes(CARDS[card].sort)).length;
}

/** Whether a run has freed all the worlds that it set out to. An Endless run has once it is as long. */
function hasFreedAll(run: ArcadeState): boolean {
  return worlds(run) >= worldCountOf(run);
}

const RUN_MEASURES: Readonly<Record<Exclude<FeatName, CareerFeatName>, RunMeasure>> = {
  firstLight: worlds,
  threeLamps: worlds,
  homecoming: worlds,
  fairFight: worldsIf(isAtLeast('normal')),
  farShore: worlds,
  intoTheRed: worldsIf(isAtLeast('overload')),
  steadyHand: worldsIf(isAtLeast('overload')),
  noMercy: worldsIf(isAtLeast('meltdown')),

  crowdControl: sumOf('kills'),
  clearTheRoom: deed('bestPulse'),
  dominoes: bestOf('deepestChain'),
  closeShave: sumOf('nearMisses'),
  untouchable: bestOf('longestStreak'),
  topMarks: topGrades,
  honours: topGrades,
  headhunter: ({ log }) => ELITE_ABILITIES.filter((trick) => log?.kills[trick]).length,

  practice: (run) => Math.max(0, ...run.cards.map((card) => rankOf(run, card))),
  metamorphosis: (run) => evolutionsOf(run).length,
  tripleCrown: (run) => evolutionsOf(run).length,
  oneTrack: (run) => Math.max(...BUILDS.map((build) => cardsOfBuild(run, build))),
  bitOfEverything: (run) => BUILDS.filter((build) => cardsOfBuild(run, build) > 0).length,
  highRoller: worldsIf((run, limit) => riskyCards(run) >= limit),
  asDealt: worldsIf(({ log }) => log?.deeds.redeals === 0),
  travellingLight: worldsIf((run, limit) => deed('skips')(run) >= limit),

  oddJobs: tasksDone,
  whiteWater: inWave('task', 'undertow', ({ won, ticks }, limit) => won && ticks <= seconds(limit)),
  icebreaker: deed('iceBurst'),
  parasol: inWave('task', 'cinder', ({ won, burns }) => won && burns === 0),
  dugIn: inWave('task', 'obsidian', ({ won, hullHits }) => won && hullHits === 0),
  landslide: deed('buried'),
  bugZapper: deed('electrocuted'),
  slingshot: deed('slings'),
  feedingTime: deed('swallowed'),
  cleanSweep: tasksDone,

  tollDodger: inWave('flagship', 'anchorage', ({ openings }) => openings),
  backDoor: inWave(
    'flagship',
    'undertow',
    (duel, limit) => duel.openings > 0 && duel.firstOpeningTicks <= seconds(limit),
  ),
  liveBait: inWave('flagship', 'stormglass', ({ won, openings, burns }) => won && openings > 0 && burns === 0),
  smashingPlates: inWave('flagship', 'rime', ({ partsBroken }) => partsBroken),
  intoTheFurnace: inWave('flagship', 'cinder', ({ won, openings, burns }) => won && openings > 0 && burns === 0),
  eventHorizon: inWave('flagship', 'eclipse', ({ openings }) => openings),
  byAThread: ({ log }, limit) =>
    Object.values(log?.flagship ?? {}).some((duel) => duel.won && duel.lowestHullPercent <= limit),
  rockBottom: inWave('flagship', 'dustfall', ({ cliffHits }) => cliffHits),
  gatecrasher: inWave(
    'flagship',
    'obsidian',
    ({ won, partsBroken, hullHits }) => won && partsBroken > 0 && hullHits === 0,
  ),

  detour: worldsIf((run) => isDaily(run) || isSortie(run)),
  dayTrip: worldsIf(isSortie),
  express: (run, limit) => isSortie(run) && hasFreedAll(run) && sumOf('ticks')(run) <= seconds(limit * 60),
  shoestring: worldsIf((run) => isSortie(run) && deed('purchases')(run) === 0),
  hotFoot: worldsIf((run) => isSortie(run) && isAtLeast('overload')(run)),
  // The first release's depot sold ships, so its runs do not say which they began in.
  testPilot: worldsIf(({ outfit, log }) => log !== null && outfit.ship !== 'scout'),
};

const dailiesFlown = ({ dailyBests }: ArcadeProgress): number => Object.keys(dailyBests).length;
const rungsWon = ({ marks }: ArcadeProgress): number => Math.max(0, highestRungWon(marks));

const CAREER_MEASURES: Readonly<Record<CareerFeatName, (progress: ArcadeProgress) => number>> = {
  headForHeights: rungsWon,
  topRung: rungsWon,
  naturalist(progress) {
    const kills = careerKills(progress);
    return Object.values(BESTIARY)
      .flat()
      .filter((entry) => kills[entry]).length;
  },
  legend: (progress) => totalKills(careerKills(progress)),
  breeder: ({ marks }) => countMarks(marks, 'evolved'),
  originOfSpecies: ({ marks }) => countMarks(marks, 'evolved'),
  flawless: ({ marks }) => countMarks(marks, 'flawless'),
  regular: dailiesFlown,
  weekInSpace: dailiesFlown,
  hatTrick: ({ marks }) => countMarks(marks, 'wonIn'),
  wholeHangar: ({ marks }) => countMarks(marks, 'wonIn'),
};

/** An elite is listed under its trick as well as its model, and counts once. */
export function totalKills(kills: Readonly<Record<string, number>>): number {
  const isTrick = (entry: string): boolean => ELITE_ABILITIES.some((trick) => trick === entry);
  return Object.entries(kills).reduce((sum, [entry, count]) => (isTrick(entry) ? sum : sum + count), 0);
}

export function measureRun(name: Exclude<FeatName, CareerFeatName>, run: ArcadeState): number {
  return Number(RUN_MEASURES[name](run, FEATS[name].limit ?? 0));
}

export function measureCareer(name: CareerFeatName, progress: ArcadeProgress): number {
  return CAREER_MEASURES[name](progress);
}

/** What a run has done that is remembered for good. */
export function marksOf(run: ArcadeState): string[] {
  const duels = Object.entries(run.log?.flagship ?? {});
  const marks = [
    ...evolutionsOf(run).map((card) => markOf('evolved', card)),
    ...duels.filter(([, { won, hits }]) => won && hits === 0).map(([world]) => markOf('flawless', world)),
  ];
  if (worlds(run) < WORLDS.length) return marks;
  if (run.log) marks.push(markOf('wonIn', run.outfit.ship));
  if (run.level === LADDER.level) marks.push(markOf('rung', run.rung));
  return [...marks, WON_MARK];
}
