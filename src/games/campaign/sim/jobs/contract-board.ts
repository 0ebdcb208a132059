// The station's board. A notice follows from the ruleset, its world and its serial number, and offers only what the pilot can reach.

import { createDice, pick, roll } from '@/engine/sim/dice';
import { minBy } from '@/engine/sim/vector';
import { WORLD_NUMBERS, worldAt, WORLDS } from '@/space/content/worlds';
import type { ContractKind } from '../../content/contracts';
import { marketOf, type Good } from '../../content/goods';
import type { Job, JobKind } from '../../content/jobs';
import { RULESETS } from '../../content/rulesets';
import { refuse, accept, type Deal } from '../command';
import { payFactorOf } from '../flight-rules';
import { worldRecordOf, type CampaignState, type Contract } from '../state';
import { clientOf } from '../stations/clients';
import { finishedChapters } from '../story/queries';
import { worldPathTo } from '../world/gates';
import { originalMap } from '../world/map';
import { abandonAssignment } from './assignments';
import { JOB_SITE_COUNT } from './routes';

export const MAX_CONTRACTS = 3;
const BOARD_PLACES = 3;
/** The stride shares no factor with the number of kinds, or with three, so every kind comes round at every place on the board. */
const KIND_STRIDE = 5;

function storyHasPassedJobKind(campaign: CampaignState, kind: JobKind, world?: number): boolean {
  return finishedChapters(campaign).some(
    (chapter) =>
      (world ?? chapter.world) === chapter.world &&
      chapter.beats.some((beat) => 'job' in beat && beat.job.kind === kind),
  );
}

/** The nearest world that has been visited and makes a good. */
export function nearestProducerOf(campaign: CampaignState, good: Good): number | undefined {
  const makers = WORLD_NUMBERS.filter((world) => marketOf(world).makes.includes(good));
  return minBy(makers, (world) =>
    worldRecordOf(campaign, world).visited ? worldPathTo(campaign, world).length : Infinity,
  );
}

function tradeGoodsHere(campaign: CampaignState): Good[] {
  return marketOf(campaign.world).wants.filter((good) => nearestProducerOf(campaign, good));
}

/** A flagship or a lure is offered only once the story has had one. Where a kind is not on offer, the one before it stands in. */
function kindForNotice(campaign: CampaignState, serial: number): ContractKind {
  const { world, ruleset } = campaign;
  const { kinds } = RULESETS[ruleset].contracts;
  const onOffer: Partial<Record<JobKind, boolean>> = {
    trade: tradeGoodsHere(campaign).length > 0,
    flagship: storyHasPassedJobKind(campaign, 'flagship', world),
    lure: storyHasPassedJobKind(campaign, 'lure') && originalMap(world).hazards.holes.length > 0,
  };
  const due = (serial * KIND_STRIDE + world) % kinds.length;
  return kinds.findLast(({ kind }, index) => index <= due && (onOffer[kind] ?? true)) ?? kinds[0];
}

function contractForNotice(campaign: CampaignState, serial: number): Contract {
  const { world, ruleset } = campaign;
  const { championModels, championAbilities } = RULESETS[ruleset].contracts;
  const { kind, count, pay: basePay } = kindForNotice(campaign, serial);
  const dice = createDice(worldAt(world).terrain.seed + serial);
  const job: Job = { kind, site: Math.floor(roll(dice, 0, JOB_SITE_COUNT)), count, foes: kind === 'courier' ? 0 : 1 };
  if (kind === 'trade') job.good = pick(dice, tradeGoodsHere(campaign));
  if (kind === 'elite') job.champion = { model: pick(dice, championModels), trick: pick(dice, championAbilities) };
  const pay = Math.round((basePay * payFactorOf(world)) / 10) * 10;
  return { id: serial * WORLDS.length + world, world, job, failures: 0, sold: 0, pay };
}

/** The serial number of the notice that a contract was signed from. */
function serialOf({ id }: Contract): number {
  return Math.floor((id - 1) / WORLDS.length);
}

export function offeredContracts(campaign: CampaignState): Contract[] {
  const { notices } = worldRecordOf(campaign);
  return notices.slice(0, BOARD_PLACES).map((serial) => contractForNotice(campaign, serial));
}

/** The mission card then leads to the contract, and a notice that was waiting, or else a new one, takes its place. */
export function signContract(campaign: CampaignState, notice: number): Deal {
  const { pilot } = campaign;
  const { notices } = worldRecordOf(campaign);
  const contract = offeredContracts(campaign)[notice];
  if (!contract) return refuse('noSuchNotice');
  if (pilot.contracts.length >= MAX_CONTRACTS) return refuse('contractsFull');
  return accept(0, (events) => {
    pilot.contracts.push(contract);
    pilot.contractId = contract.id;
    const [waiting] = notices.splice(BOARD_PLACES, 1);
    notices[notice] = waiting ?? Math.max(...notices) + 1;
    events.push({ type: 'signed' });
  });
}

/** The contract's notice takes the place of its board's newest, which waits. So only finished work brings new notices. */
export function handBackContract(campaign: CampaignState, id: number): Deal {
  const contract = campaign.pilot.contracts.find((one) => one.id === id);
  const abandoning = abandonAssignment(campaign, id);
  if (!contract || 'refusal' in abandoning) return refuse('noSuchJob');
  // A client's contract was never on the board, and waits with its client.
  if (clientOf(contract)) return abandoning;
  return accept(0, (events) => {
    abandoning.apply(events);
    const { notices } = worldRecordOf(campaign, contract.world);
    const newest = Math.max(...notices.slice(0, BOARD_PLACES));
    notices[notices.indexOf(newest)] = serialOf(contract);
    notices.splice(BOARD_PLACES, 0, newest);
  });
}
