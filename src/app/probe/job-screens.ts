// Pictures of each kind of job in mid-action, and of what chapters leave behind. The layout test passes them by.

import { campaignBot } from '../../bots/campaign';
import { JOB_KINDS, type JobKind } from '../../content/jobs';
import { CHAPTERS } from '../../content/story';
import type { Legacy } from '../../content/story/chapter';
import { seconds } from '../../core/time';
import { distance, offset, type Point } from '../../core/vector';
import { tellOf } from '../../flight/flagship/tells';
import type { Mark } from '../../flight/scene';
import type { CampaignCommand } from '../../modes/campaign/command';
import { startOf } from '../../modes/campaign/errands';
import { campaignGame } from '../../modes/campaign/game';
import { legaciesOf } from '../../modes/campaign/legacies';
import { campaignScene } from '../../modes/campaign/mission';
import { linesOf, storyErrand } from '../../modes/campaign/script';
import type { CampaignState } from '../../modes/campaign/state';
import { early, flown, moveTo, type Moment } from './campaign-moments';
import { playing, type Setter } from './staging';

type Reached = (scene: ReturnType<typeof campaignScene>, ticks: number) => boolean;

const STURDY_HULL = 900;
const LONGEST_TICKS = seconds(90);
/** Long enough for the camera to settle, and for trails to grow. */
const LEAD_IN_TICKS = seconds(1.5);

/** At a beat of the story, with all that has been said so far heard. */
function atBeat(world: number, chapter: number, beat: number): CampaignState {
  const campaign = early(world);
  const { story, pilot, flight } = campaign;
  Object.assign(story, { chapter, beat });
  story.heard = linesOf(story).length;
  Object.assign(pilot, { following: 'story', drones: 3 });
  flight.kit.salvage = 1240;
  Object.assign(flight.player, { hull: STURDY_HULL, maxHull: STURDY_HULL });
  return campaign;
}

/** So many metres short of where the first job of a kind begins, from a world on. */
function before(kind: JobKind, fromWorld: number, metres: number): CampaignState {
  for (const [chapter, { world, beats }] of CHAPTERS.entries()) {
    const beat = beats.findIndex((one) => 'job' in one && one.job.kind === kind && !one.when);
    if (world < fromWorld || beat < 0) continue;
    const campaign = atBeat(world, chapter, beat);
    const errand = storyErrand(campaign.story);
    const start = errand && startOf(errand);
    return start ? moveTo(campaign, offset(start, -1.4, metres)) : campaign;
  }
  throw new Error(`The story has no ${kind} job from world ${fromWorld} on.`);
}

function flownUntil(kind: JobKind, world: number, reached: Reached): Moment {
  const state = before(kind, world, 140);
  const campaign = structuredClone(state);
  const bot = campaignBot('expert', 0);
  const commands: CampaignCommand[] = [];
  while (!reached(campaignScene(campaign), commands.length)) {
    if (commands.length > LONGEST_TICKS) throw new Error(`The ${kind} job never reached the moment wanted.`);
    const command = bot(campaign);
    commands.push(command);
    campaignGame.step(campaign, command);
  }
  for (const command of commands.slice(0, -LEAD_IN_TICKS)) campaignGame.step(state, command);
  return { state, commands: commands.slice(-LEAD_IN_TICKS) };
}

/** A mark is so far on, so near the ship, once the job's first news has passed. */
function showing(kind: Mark['kind'], share: number, metres = Infinity): Reached {
  return ({ marks, flight }, ticks) =>
    ticks > LEAD_IN_TICKS &&
    marks.some((mark) => mark.kind === kind && mark.share >= share && distance(mark, flight.player) < metres);
}

function after(wait: number, reached: Reached = () => true): Reached {
  return (scene, ticks) => ticks > seconds(wait) && reached(scene, ticks);
}

/** The world to look in, and the moment to wait for. */
const JOB_MOMENTS: Readonly<Record<JobKind, readonly [number, Reached]>> = {
  survey: [2, after(4, showing('tuning', 0.55))],
  hunt: [
    3,
    ({ mission, flight }) =>
      mission.step.includes('runner') && distance(mission.target ?? flight.player, flight.player) < 240,
  ],
  mine: [3, showing('lode', 0.8)],
  scan: [1, ({ marks }) => marks.some(({ kind, share, metres }) => kind === 'scan' && share > 0.2 && metres > 0)],
  courier: [1, after(2, showing('searchlight', 0, 170))],
  recover: [2, after(4, showing('tether', 0.15))],
  defend: [1, after(6, showing('strike', 1))],
  race: [1, after(9)],
  elite: [2, showing('lock', 0.6, 260)],
  trade: [2, after(3)],
  escort: [2, after(6, showing('slot', 1, 60))],
  flagship: [1, ({ flight, rules }) => (tellOf(flight, rules)?.readiness ?? 0) > 0.7],
  lure: [1, showing('lunge', 0.7)],
};

/** A good pilot never lets a runner get so far, so its jump point is brought to it. */
function escaping(): Moment {
  const { state } = flownUntil('hunt', ...JOB_MOMENTS.hunt);
  const runner = state.flight.raiders.find(({ id }) => id === state.attempt?.bodyId) ?? state.flight.player;
  Object.assign(state.attempt ?? {}, { aim: offset(runner, runner.heading, 190) });
  return flown(moveTo(state, offset(runner, runner.heading + 1.2, 130)), 6);
}

/** Nor does one let the line come so near to snapping. */
function straining(): Moment {
  const { state } = flownUntil('recover', ...JOB_MOMENTS.recover);
  const hulk = state.flight.crafts.find(({ model }) => model === 'hulk') ?? state.flight.player;
  return flown(moveTo(state, offset(hulk, 2, 295)), 6);
}

/** Just after a hole has taken the Leviathan. */
function swallowed(): Moment {
  let lastSeen = Infinity;
  return flownUntil('lure', 1, ({ marks }, ticks) => {
    if (marks.length > 0) lastSeen = ticks;
    return ticks > lastSeen + seconds(0.4);
  });
}

/** Beside the first legacy of a kind, just after its chapter. */
function beside(kind: Legacy['kind'], from: Point): Moment {
  const chapter = CHAPTERS.findIndex(({ legacy }) => legacy.kind === kind);
  const campaign = atBeat(CHAPTERS[chapter]?.world ?? 1, chapter + 1, 0);
  const legacy = legaciesOf(campaign).find((one) => one.kind === kind && one.label) ?? campaign.flight.player;
  return flown(moveTo(campaign, { x: legacy.x + from.x, y: legacy.y + from.y }), seconds(0.5));
}

const JOB_PICTURES: Readonly<Record<string, () => Moment>> = {
  ...Object.fromEntries(JOB_KINDS.map((kind) => [`job-${kind}`, () => flownUntil(kind, ...JOB_MOMENTS[kind])])),
  'job-waiting': () => flown(before('scan', 1, 190), seconds(0.5)),
  'job-escaping': escaping,
  'job-straining': straining,
  'job-swallowed': swallowed,
  'job-bare': () => flownUntil('elite', 2, showing('lock', 1)),
  'job-furious': () =>
    flownUntil('lure', 8, (scene, ticks) => showing('temper', 1)(scene, ticks) && showing('lunge', 0.7)(scene, ticks)),
  'legacy-lamp': () => beside('lamp', { x: 60, y: -140 }),
  'legacy-lane': () => beside('lane', { x: 70, y: -60 }),
  'legacy-wing': () => beside('wing', { x: 200, y: -40 }),
  'legacy-picket': () => beside('picket', { x: 40, y: -60 }),
  'legacy-memorial': () => beside('memorial', { x: 100, y: -110 }),
};

export const JOB_SCREENS: Readonly<Record<string, Setter>> = Object.fromEntries(
  Object.entries(JOB_PICTURES).map(([name, moment]) => [name, playing('campaign')(moment, 'play')]),
);
