// Runs the one job that is under way, whatever its kind, and clears up after it.

import { JOBS, type Job, type JobKind } from '../../content/jobs';
import { worldAt } from '../../content/worlds';
import { seconds, TICK_SECONDS } from '../../core/time';
import { distance, type Point } from '../../core/vector';
import type { Setting } from '../../flight/flight';
import type { Mark } from '../../flight/scene';
import { bodiesOf, isPart, isRaider, type Body } from '../../flight/state';
import { stillFlight } from '../../flight/step';
import type { Turn } from './crews';
import { flagship, race, trade } from './jobs/contests';
import { courier } from './jobs/courier';
import { defend } from './jobs/defend';
import { elite } from './jobs/elite';
import { escort } from './jobs/escort';
import { hunt } from './jobs/hunt';
import { lure } from './jobs/lure';
import { mine } from './jobs/mine';
import { recover } from './jobs/recover';
import { scan } from './jobs/scan';
import { survey } from './jobs/survey';
import { LEASH_METRES, leewayOf, type Post, type Shift, type Verdict, type Work } from './jobs/work';
import { recallDrones } from './mining';
import { endRace } from './racing';
import { settingOf } from './rules';
import { isWorking, type Attempt, type CampaignEvent, type CampaignState, type Errand } from './state';
import type { Step } from './step';

/** The card shows a job's clock once it is under this. */
const CLOCK_SECONDS = 100;
const FIRST_SQUAD_TICKS = seconds(4);

const WORKS: Readonly<Record<JobKind, Work>> = {
  survey,
  hunt,
  mine,
  scan,
  courier,
  recover,
  defend,
  race,
  elite,
  trade,
  escort,
  flagship,
  lure,
};

const routes = new Map<string, Point[]>();

export function routeOf(world: number, job: Job): readonly Point[] {
  const key = `${world} ${job.kind} ${job.site} ${job.count}`;
  const route = routes.get(key) ?? WORKS[job.kind].route(world, job);
  routes.set(key, route);
  return route;
}

function postOf(campaign: CampaignState, attempt: Attempt): Post {
  return { campaign, attempt, route: routeOf(attempt.world, attempt.job) };
}

/** Infinity for a job with no clock. Where there are flares, it allows for sheltering from them. */
function secondsLeft(campaign: CampaignState, attempt: Attempt): number {
  const allowed = WORKS[attempt.job.kind].seconds?.(postOf(campaign, attempt)) ?? Infinity;
  const sheltering = worldAt(attempt.world).law.flares ? 1.3 : 1;
  return Math.ceil(allowed * sheltering * leewayOf(attempt) - attempt.ticks * TICK_SECONDS);
}

/** A count stays beside the clock, and a word gives way to it. */
export function withClock(campaign: CampaignState, attempt: Attempt, word: string): string {
  const left = secondsLeft(campaign, attempt);
  const [count] = /^[\d/%]+/.exec(word) ?? [];
  return left < CLOCK_SECONDS ? `${count ? `${count} · ` : ''}${left} s` : word;
}

export function beginJob(
  campaign: CampaignState,
  { id, world, job, failures, sold }: Errand,
  events: CampaignEvent[],
): void {
  const clocks = { ticks: 0, squadTicks: FIRST_SQUAD_TICKS, timer: 0 };
  const attempt = {
    id,
    world,
    job: { ...job },
    failures,
    sold,
    firstId: campaign.flight.nextId,
    ...clocks,
    done: sold,
    faults: 0,
    rounds: 0,
    stage: 0,
    meter: 0,
    bodyId: 0,
    aim: { x: 0, y: 0 },
  };
  campaign.attempt = attempt;
  if (job.kind !== 'trade') Object.assign(campaign.visit, { course: null, halted: false });
  const flight = stillFlight(campaign.flight, settingOf(campaign).rules);
  WORKS[job.kind].begin?.({ ...postOf(campaign, attempt), flight, events });
  events.push({ type: 'job', stage: 'begun', text: showJob(campaign)?.step.byHand ?? JOBS[job.kind].how });
}

export function withJob(campaign: CampaignState, setting: Setting): Setting {
  const { attempt } = campaign;
  const feature = attempt && WORKS[attempt.job.kind].feature?.(postOf(campaign, attempt));
  return feature ? { ...setting, features: [...setting.features, feature] } : setting;
}

/** The card's step and the marks in the world. */
export function showJob(campaign: CampaignState): { step: Step; marks: Mark[] } | undefined {
  const { attempt } = campaign;
  const shown = attempt && WORKS[attempt.job.kind].show(postOf(campaign, attempt));
  if (!shown) return undefined;
  const { name, how } = JOBS[attempt.job.kind];
  const word = withClock(campaign, attempt, shown.step.word);
  return { step: { kind: name, order: null, byHand: how, ...shown.step, word }, marks: shown.marks };
}

function hasLeft(shift: Shift): boolean {
  const { campaign, attempt, route } = shift;
  if (campaign.visit.docked) return true;
  // A hunt and a race go wherever their quarry does, and end by their own rules.
  if (attempt.job.kind === 'hunt' || attempt.job.kind === 'race') return false;
  const body = attempt.bodyId === 0 ? undefined : bodiesOf(campaign.flight).find(({ id }) => id === attempt.bodyId);
  const places = attempt.bodyId === 0 ? route : [body ?? campaign.flight.player];
  return places.every((place) => distance(place, campaign.flight.player) > LEASH_METRES);
}

export function runJob(turn: Turn, attempt: Attempt): Verdict {
  const { campaign } = turn;
  const shift = { ...turn, ...postOf(campaign, attempt) };
  attempt.ticks++;
  if (isWorking(campaign)) {
    if (campaign.flight.player.hull <= 0) return { failed: 'Ship lost' };
    if (hasLeft(shift)) return { failed: 'You left the job' };
  }
  return (
    WORKS[attempt.job.kind].run(shift) ?? (secondsLeft(campaign, attempt) <= 0 ? { failed: 'Out of time' } : undefined)
  );
}

/** Whatever the job brought jumps away. A raider that is already dying is left to blow up, and to pay. */
export function endJob(campaign: CampaignState, events: CampaignEvent[]): void {
  const { attempt, flight, visit } = campaign;
  const working = isWorking(campaign);
  campaign.attempt = null;
  if (!attempt || !working) return;
  const stays = (body: Body): boolean =>
    isRaider(body)
      ? body.id < attempt.firstId || (body.kind === 'raider' && body.fuse !== null)
      : body.id !== attempt.bodyId && !isPart(body);
  for (const { x, y } of bodiesOf(flight).filter((body) => !stays(body))) events.push({ type: 'departed', x, y });
  flight.raiders = flight.raiders.filter(stays);
  flight.crafts = flight.crafts.filter(stays);
  flight.rocks = flight.rocks.filter(stays);
  Object.assign(flight, { warps: [], duel: null, shots: flight.shots.filter(({ side }) => side === 'player') });
  visit.formation = false;
  if (attempt.job.kind === 'mine') recallDrones(campaign);
  endRace(campaign, events);
}
