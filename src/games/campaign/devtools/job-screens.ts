// Screens of each kind of job in mid-action, and of the landmarks that chapters leave. The layout test skips them.

import { inPlay, type ScreenSetup } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { telegraphOf } from '@/space/sim/flagship/telegraph';
import type { Marker } from '@/space/sim/scene';
import { campaignBot } from '../bot/campaign-bot';
import { JOB_KINDS, type JobKind } from '../content/jobs';
import type { ChapterLandmarkKind } from '../content/story/shapes';
import type { CampaignCommand } from '../sim/command';
import { campaignGame } from '../sim/game';
import { campaignScene, type CampaignScene } from '../sim/scene';
import type { CampaignState } from '../sim/state';
import { chapterLandmarksOf } from '../sim/story/chapter-landmarks';
import {
  CHAPTERS,
  earlyCampaign,
  jumpToBeat,
  clipFrom,
  teleportTo,
  findBeat,
  storyJobStart,
  type CampaignClip,
} from './fixtures';

type StopCondition = (scene: CampaignScene, ticks: number) => boolean;

const STURDY_HULL = 900;
const MAX_JOB_TICKS = seconds(90);
/** Long enough for the camera to settle, and for trails to grow. */
const LEAD_IN_TICKS = seconds(1.5);

/** A pilot at a beat of the story, in a ship that is sturdy enough to last until the picture is taken. */
function sturdyPilotAt(world: number, chapter: number, beat = 0): CampaignState {
  const campaign = jumpToBeat(earlyCampaign(world), chapter, beat);
  campaign.pilot.drones = 3;
  campaign.flight.kit.salvage = 1240;
  Object.assign(campaign.flight.player, { hull: STURDY_HULL, maxHull: STURDY_HULL });
  return campaign;
}

/** So many metres short of where the first job of a kind begins, from a world on. */
function nearJobStart(kind: JobKind, fromWorld: number, metres: number): CampaignState {
  const place = findBeat((beat, world) => world >= fromWorld && 'job' in beat && beat.job.kind === kind && !beat.when);
  const campaign = sturdyPilotAt(...place);
  const start = storyJobStart(campaign);
  return start ? teleportTo(campaign, offset(start, -1.4, metres)) : campaign;
}

function playJobUntil(kind: JobKind, world: number, reached: StopCondition): CampaignClip {
  const state = nearJobStart(kind, world, 140);
  const campaign = structuredClone(state);
  const bot = campaignBot('expert', 0);
  const commands: CampaignCommand[] = [];
  while (!reached(campaignScene(campaign), commands.length)) {
    if (commands.length > MAX_JOB_TICKS) throw new Error(`The ${kind} job never reached the moment wanted.`);
    const command = bot(campaign);
    commands.push(command);
    campaignGame.step(campaign, command);
  }
  for (const command of commands.slice(0, -LEAD_IN_TICKS)) campaignGame.step(state, command);
  return { state, commands: commands.slice(-LEAD_IN_TICKS) };
}

/** Stops once a mark's share has reached `share` within `metres` of the ship, but not during the lead-in. */
function whenMarkShows(kind: Marker['kind'], share: number, metres = Infinity): StopCondition {
  return ({ marks, flight }, ticks) =>
    ticks > LEAD_IN_TICKS &&
    marks.some((mark) => mark.kind === kind && mark.share >= share && distance(mark, flight.player) < metres);
}

function afterSeconds(wait: number, reached: StopCondition = () => true): StopCondition {
  return (scene, ticks) => ticks > seconds(wait) && reached(scene, ticks);
}

/** The world to look in, and the moment to wait for. */
const JOB_STOP_CONDITIONS: Readonly<Record<JobKind, readonly [number, StopCondition]>> = {
  survey: [2, afterSeconds(4, whenMarkShows('tuning', 0.55))],
  hunt: [
    3,
    ({ step, flight: { player } }) =>
      step.instruction === 'catchRunner' && distance(step.place ?? player, player) < 240,
  ],
  mine: [3, whenMarkShows('lode', 0.8)],
  scan: [1, ({ marks }) => marks.some(({ kind, share, metres }) => kind === 'scan' && share > 0.2 && metres > 0)],
  courier: [1, afterSeconds(2, whenMarkShows('searchlight', 0, 170))],
  recover: [2, afterSeconds(4, whenMarkShows('tether', 0.15))],
  defend: [1, afterSeconds(6, whenMarkShows('strike', 1))],
  race: [1, afterSeconds(9)],
  elite: [2, whenMarkShows('lock', 0.6, 260)],
  trade: [2, afterSeconds(3)],
  escort: [2, afterSeconds(6, whenMarkShows('slot', 1, 60))],
  flagship: [1, ({ flight, rules }) => (telegraphOf(flight, rules)?.readiness ?? 0) > 0.7],
  lure: [1, whenMarkShows('lunge', 0.7)],
};

/** The bot never lets a runner near its jump point, so the point is moved to the runner. */
function runnerEscapingClip(): CampaignClip {
  const { state } = playJobUntil('hunt', ...JOB_STOP_CONDITIONS.hunt);
  const hunt = state.attempt?.state;
  if (hunt?.kind !== 'hunt') throw new Error('The hunt has ended.');
  const runner = state.flight.raiders.find(({ id }) => id === hunt.runnerId) ?? state.flight.player;
  hunt.exit = offset(runner, runner.heading, 190);
  return clipFrom(teleportTo(state, offset(runner, runner.heading + 1.2, 130)), 6);
}

/** The bot never strains the tow line this much, so the ship is moved away from the hulk. */
function towLineStrainingClip(): CampaignClip {
  const { state } = playJobUntil('recover', ...JOB_STOP_CONDITIONS.recover);
  const hulk = state.flight.crafts.find(({ model }) => model === 'hulk') ?? state.flight.player;
  return clipFrom(teleportTo(state, offset(hulk, 2, 295)), 6);
}

/** Just after a hole has taken the Leviathan. */
function leviathanSwallowedClip(): CampaignClip {
  let lastSeen = Infinity;
  return playJobUntil('lure', 1, ({ marks }, ticks) => {
    if (marks.length > 0) lastSeen = ticks;
    return ticks > lastSeen + seconds(0.4);
  });
}

/** Beside the first landmark of a kind, just after its chapter. */
function besideChapterLandmark(kind: ChapterLandmarkKind, from: Point): CampaignClip {
  const chapter = CHAPTERS.findIndex(({ landmark }) => landmark === kind);
  const campaign = sturdyPilotAt(CHAPTERS[chapter]?.world ?? 1, chapter + 1);
  const { x, y } = chapterLandmarksOf(campaign).find((one) => one.kind === kind && one.labelled) ?? ORIGIN;
  return clipFrom(teleportTo(campaign, { x: x + from.x, y: y + from.y }), seconds(0.5));
}

const JOB_CLIPS: Readonly<Record<string, () => CampaignClip>> = {
  ...Object.fromEntries(
    JOB_KINDS.map((kind) => [`job-${kind}`, () => playJobUntil(kind, ...JOB_STOP_CONDITIONS[kind])]),
  ),
  'job-waiting': () => clipFrom(nearJobStart('scan', 1, 190), seconds(0.5)),
  'job-escaping': runnerEscapingClip,
  'job-straining': towLineStrainingClip,
  'job-swallowed': leviathanSwallowedClip,
  'job-bare': () => playJobUntil('elite', 2, whenMarkShows('lock', 1)),
  'job-furious': () =>
    playJobUntil('lure', 8, (...now) => whenMarkShows('temper', 1)(...now) && whenMarkShows('lunge', 0.7)(...now)),
  'legacy-lamp': () => besideChapterLandmark('lamp', { x: 60, y: -140 }),
  'legacy-lane': () => besideChapterLandmark('lane', { x: 70, y: -60 }),
  'legacy-wing': () => besideChapterLandmark('wing', { x: 200, y: -40 }),
  'legacy-picket': () => besideChapterLandmark('picket', { x: 40, y: -60 }),
  'legacy-memorial': () => besideChapterLandmark('memorial', { x: 100, y: -110 }),
};

export const JOB_SCREENS: Readonly<Record<string, ScreenSetup>> = Object.fromEntries(
  Object.entries(JOB_CLIPS).map(([name, moment]) => [name, inPlay(moment)]),
);
