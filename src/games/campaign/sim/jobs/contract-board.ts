// The station's board. A notice follows from its world and its number, and offers only what the pilot can reach.

import type { Good } from '../../content/goods';
import { JOB_KINDS, JOBS, type Job, type JobKind } from '../../content/jobs';
import { CHAPTERS } from '../../content/story';
import { WORLD_NUMBERS, worldAt, WORLDS } from '@/space/content/worlds';
import { createDice, pick, roll } from '@/engine/sim/dice';
import { minBy } from '@/engine/sim/vector';
import { ELITE_ABILITIES } from '@/space/sim/state';
import { refuse, type Deal } from '../command';
import { worldPathTo } from '../world/gates';
import { mapOf } from '../world/map';
import { payFactorOf } from '../flight-rules';
import { JOB_SITE_COUNT } from './routes';
import { worldRecordOf, type CampaignState, type Contract } from '../state';

export const MAX_CONTRACTS = 3;
const CHAMPIONS = ['shooter', 'lancer', 'dasher', 'tank', 'marksman', 'missileBoat'] as const;
/** It shares no factor with the number of kinds, or with three, so every kind comes round at every place on the board. */
const KIND_STRIDE = 5;

function storyHasPassedJobKind({ story }: CampaignState, kind: JobKind, world?: number): boolean {
  return CHAPTERS.slice(0, story.chapter).some(
    (chapter) =>
      (world ?? chapter.world) === chapter.world &&
      chapter.beats.some((beat) => 'job' in beat && beat.job.kind === kind),
  );
}

/** The nearest world that has been visited and makes a good. */
export function nearestProducerOf(campaign: CampaignState, good: Good): number | undefined {
  const makers = WORLD_NUMBERS.filter((world) => worldAt(world).makes.includes(good));
  return minBy(makers, (world) =>
    worldRecordOf(campaign, world).visited ? worldPathTo(campaign, world).length : Infinity,
  );
}

/** A flagship's sister and the Leviathan's young are offered only once the story has met their like. Until then, the kind before stands in. */
function jobForNotice(campaign: CampaignState, number: number): Job {
  const { world } = campaign;
  const dice = createDice(worldAt(world).terrain.seed + number);
  const goods = worldAt(world).wants.filter((good) => nearestProducerOf(campaign, good));
  const open: Partial<Record<JobKind, boolean>> = {
    trade: goods.length > 0,
    flagship: storyHasPassedJobKind(campaign, 'flagship', world),
    lure: storyHasPassedJobKind(campaign, 'lure') && mapOf(world).hazards.holes.length > 0,
  };
  const due = (number * KIND_STRIDE + world) % JOB_KINDS.length;
  const kind = JOB_KINDS.findLast((one, index) => index <= due && (open[one] ?? true)) ?? 'survey';
  const job = {
    kind,
    site: Math.floor(roll(dice, 0, JOB_SITE_COUNT)),
    count: JOBS[kind].count,
    foes: kind === 'courier' ? 0 : 1,
  };
  if (kind === 'trade') return { ...job, good: pick(dice, goods) };
  return kind === 'elite'
    ? { ...job, champion: { model: pick(dice, CHAMPIONS), trick: pick(dice, ELITE_ABILITIES) } }
    : job;
}

export function offeredContracts(campaign: CampaignState): Contract[] {
  const { world } = campaign;
  return worldRecordOf(campaign).notices.map((number) => {
    const job = jobForNotice(campaign, number);
    const pay = Math.round((JOBS[job.kind].pay * payFactorOf(world)) / 10) * 10;
    return { id: number * WORLDS.length + world, world, job, failures: 0, sold: 0, pay };
  });
}

/** The card then leads to it, and a new notice takes its place. */
export function signContract(campaign: CampaignState, notice: number): Deal {
  const { pilot } = campaign;
  const { notices } = worldRecordOf(campaign);
  const contract = offeredContracts(campaign)[notice];
  if (!contract) return refuse('There is no such notice');
  if (pilot.contracts.length >= MAX_CONTRACTS) return refuse('Three contracts at a time');
  return {
    price: 0,
    apply(events) {
      pilot.contracts.push(contract);
      pilot.contractId = contract.id;
      notices[notice] = Math.max(...notices) + 1;
      events.push({ type: 'signed' });
    },
  };
}
