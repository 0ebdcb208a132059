// What every kind of job is built from.

import type { Job } from '../../../content/jobs';
import type { Squad } from '../../../content/raiders';
import { worldAt } from '../../../content/worlds';
import { pick } from '../../../core/dice';
import { seconds } from '../../../core/time';
import { bearing, distance, ORIGIN, type Point } from '../../../core/vector';
import type { Feature } from '../../../flight/flight';
import type { Mark } from '../../../flight/scene';
import { addCraft } from '../../../flight/spawn';
import type { Body, Craft, Raider } from '../../../flight/state';
import { findCraft, type Turn } from '../crews';
import { toughnessOf } from '../rules';
import { routeFrom, spotAt } from '../spots';
import { approachesTo, sendSquad } from '../squads';
import type { Attempt, CampaignState, Errand } from '../state';
import { within, type Step } from '../step';

/** Each failure adds this share to a job's clock and allowances, up to a limit. */
const LEEWAY = { each: 0.25, most: 2 };
/** A pilot this far from what they are looking after, or from where a job is, has left it. */
export const LEASH_METRES = 1700;
const SQUAD_TICKS = seconds(17);
const RAIDERS_PER_FOE = 3;

/** A job as the card sees it. */
export interface Post {
  campaign: CampaignState;
  attempt: Attempt;
  route: readonly Point[];
}

/** A job in the second half of a tick. */
export type Shift = Post & Turn;

/** Nothing while it goes on. */
export type Verdict = 'won' | { failed: string } | undefined;

export interface Showing {
  step: Pick<Step, 'text' | 'word' | 'place'> & Partial<Step>;
  marks: Mark[];
}

/** While what is to be fought is still warping in. */
export const INBOUND: Showing = { step: { text: 'Here it comes', word: '', place: null }, marks: [] };

export interface Work {
  /** Where it begins, and each stop after that. */
  route(world: number, job: Job): Point[];
  /** Its time limit, before any leeway. */
  seconds?(post: Post): number;
  begin?(shift: Shift): void;
  /** What it does inside the flight's own tick. */
  feature?(post: Post): Feature;
  run(shift: Shift): Verdict;
  /** Nothing for a job that the guide leads by itself. */
  show(post: Post): Showing | undefined;
}

export function leewayOf({ failures }: Errand): number {
  return Math.min(LEEWAY.most, 1 + failures * LEEWAY.each);
}

export function along(legMetres: number): Work['route'] {
  return (world, { site, count }) => routeFrom(world, site, count, legMetres);
}

export const inOnePlace: Work['route'] = (world, { site }) => [spotAt(world, site)];

export function stopOf({ route }: Pick<Post, 'route'>, index: number): Point {
  return route[Math.min(index, route.length - 1)] ?? ORIGIN;
}

export function nextStop(post: Post): Point {
  return stopOf(post, post.attempt.done + 1);
}

export function lengthOf({ route }: Post): number {
  return route.reduce((metres, stop, index) => metres + distance(route[index - 1] ?? stop, stop), 0);
}

export function tally({ done, job }: Attempt): string {
  return `${Math.min(done, job.count)}/${job.count}`;
}

/** One more of its count is done. */
export function score({ attempt, events }: Shift, text: string): Verdict {
  attempt.done++;
  if (attempt.done >= attempt.job.count) return 'won';
  events.push({ type: 'job', stage: 'progress', text: `${text} ${tally(attempt)}` });
  return undefined;
}

/** Scores, with a flash at the stop that was reached. */
export function scoreAt(shift: Shift, { x, y }: Point, text: string): Verdict {
  shift.events.push({ type: 'built', x, y });
  return score(shift, text);
}

/** A slip, of which a few are forgiven. */
export function fault({ attempt, events }: Shift, text: string, allowed: number): Verdict {
  const left = Math.round(allowed * leewayOf(attempt)) - ++attempt.faults;
  if (left <= 0) return { failed: text };
  events.push({ type: 'job', stage: 'fault', text: `${text}: ${left} left` });
  return undefined;
}

/** What the pilot is to look after, made as much tougher as the world's raiders are. */
export function addCharge(shift: Shift, model: string): Craft {
  const { attempt } = shift;
  const craft = addCraft(shift.flight, model, stopOf(shift, 0));
  craft.hull = craft.maxHull = Math.round(craft.maxHull * toughnessOf(attempt.world) * leewayOf(attempt));
  craft.heading = bearing(craft, stopOf(shift, 1));
  attempt.bodyId = craft.id;
  return craft;
}

export function chargeOf({ campaign, attempt }: Post): Craft | undefined {
  return findCraft(campaign.flight, attempt.bodyId);
}

/** For a job that has nothing to show without its charge. */
export function withCharge(show: (post: Post, charge: Craft) => Showing): Work['show'] {
  return (post) => {
    const charge = chargeOf(post);
    return charge && show(post, charge);
  };
}

/** The part of a step that sends the pilot after a body, with the guns on it. */
export function pursuing(body: Body): Pick<Step, 'place' | 'targetId'> {
  return { place: within(body, body.radius), targetId: body.id };
}

export function quarryOf({ campaign, attempt }: Post): Raider | undefined {
  return campaign.flight.raiders.find(({ id, hull }) => id === attempt.bodyId && hull > 0);
}

/** Keeps up the pressure: now and then a squad of the world's own, unless enough are out already. */
export function press(shift: Shift, at: Point, fits: (squad: Squad) => boolean = () => true): void {
  const { attempt, campaign } = shift;
  const { raiders, warps, dice } = campaign.flight;
  const { foes } = attempt.job;
  attempt.squadTicks = Math.max(0, attempt.squadTicks - 1);
  if (attempt.squadTicks > 0 || raiders.length + warps.length >= foes * RAIDERS_PER_FOE - 1) return;
  const [side] = approachesTo(shift, at);
  if (side) sendSquad(shift, pick(dice, worldAt(attempt.world).patrols.filter(fits)), side, bearing(side, at));
  attempt.squadTicks = Math.round((SQUAD_TICKS * leewayOf(attempt)) / Math.sqrt(foes));
}

/** Gives each raider that has just come its prey. */
export function setOn({ campaign: { flight } }: Shift, preyOf: (raider: Raider) => Body = () => flight.player): void {
  for (const raider of flight.raiders) if (raider.preyId === 0) raider.preyId = preyOf(raider).id;
}
