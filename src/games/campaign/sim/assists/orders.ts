// Prices the orders that set the difficulty, and that answer an offer of help or of another way.

import type { Level } from '@/engine/sim/game';
import { withoutSwarmers } from '@/space/sim/flight-context';
import { DIFFICULTIES } from '../../content/assists/difficulty';
import { hasFeature } from '../../content/rulesets';
import { OTHER_WAYS } from '../../content/story/other-ways';
import { accept, refuse, type Deal } from '../command';
import { settingOf } from '../flight-rules';
import { abandonAssignment, assignmentsOf } from '../jobs/assignments';
import type { Assignment, CampaignState } from '../state';
import { finishBeat, passOutdatedLines } from '../story/progress';
import { canAskForHelp, currentFork, difficultyOf, forgetHelp, HUSH_TICKS, isAided } from './queries';
import { assistPhrase, type AssistOrder } from './state';

/** Raiders in the fight keep their share of hull, so that a change neither heals nor hurts one. */
function changeLevel(campaign: CampaignState, level: Level): void {
  const ratio = DIFFICULTIES[level].toughness / difficultyOf(campaign).toughness;
  for (const raider of withoutSwarmers(settingOf(campaign).rules, campaign.flight.raiders))
    for (const stat of ['hull', 'maxHull', 'shield', 'maxShield'] as const) raider[stat] *= ratio;
  const job = campaign.attempt?.state;
  if (job?.kind === 'elite') job.closesAtHull = Math.floor(job.closesAtHull * ratio);
  campaign.assists.level = level;
}

function choice(choose: () => unknown): Deal {
  return accept(0, (events) => {
    choose();
    events.push({ type: 'assists', kind: 'chosen' });
  });
}

/** Others do the story's job, which then pays nothing. A contract is torn up. */
function passAssignment(campaign: CampaignState, { id, job }: Assignment): Deal {
  if (id !== 0) return abandonAssignment(campaign, id);
  return accept(0, (events) => {
    events.push({ type: 'assists', kind: 'passed', job: job.kind });
    Object.assign(campaign.visit, { halted: false, course: null });
    campaign.visit.assists.hushTicks = HUSH_TICKS;
    finishBeat(campaign, events, { passed: true });
  });
}

function answerOffer(campaign: CampaignState, id: number, action: 'aid' | 'pass' | 'alone'): Deal {
  const assignment = assignmentsOf(campaign).find((one) => one.id === id);
  if (!assignment || !canAskForHelp(campaign, assignment)) return refuse(assistPhrase('noOffer'));
  if (action === 'pass') return passAssignment(campaign, assignment);
  return accept(0, (events) => {
    const aided = action === 'aid' || isAided(campaign, id);
    forgetHelp(campaign, id);
    campaign.assists.answers.push({ id, failures: assignment.failures, aided });
    if (action === 'aid') events.push({ type: 'assists', kind: 'aided', job: assignment.job.kind });
  });
}

function chooseWay(campaign: CampaignState, way: 'usual' | 'other'): Deal {
  if (!currentFork(campaign)) return refuse(assistPhrase('noOtherWay'));
  if (campaign.attempt?.id === 0) return refuse('oneJobAtATime');
  return choice(() => {
    campaign.assists.way = way;
    passOutdatedLines(campaign);
  });
}

function payForOtherWay(campaign: CampaignState): Deal {
  const fork = currentFork(campaign);
  const way = fork && OTHER_WAYS[fork];
  if (!way || !('price' in way)) return refuse(assistPhrase('noOtherWay'));
  if (campaign.attempt?.id === 0) return refuse('oneJobAtATime');
  return accept(way.price, (events) => {
    campaign.assists.way = 'other';
    campaign.visit.halted = false;
    events.push({ type: 'bought' });
    finishBeat(campaign, events);
  });
}

export function quoteAssistOrder(campaign: CampaignState, order: AssistOrder): Deal {
  const { assists, visit } = campaign;
  if (!hasFeature(campaign, 'assists')) return refuse(assistPhrase('notInThisGame'));
  switch (order.action) {
    case 'level':
      return choice(() => changeLevel(campaign, order.level));
    case 'waitForLines':
      return choice(() => (assists.waitsForLines = order.waits));
    case 'aid':
    case 'pass':
    case 'alone':
      return answerOffer(campaign, order.id, order.action);
    case 'way':
      return chooseWay(campaign, order.way);
    case 'pay':
      return payForOtherWay(campaign);
    case 'refit':
      return choice(() => (assists.refit = order.agreed));
    case 'hush':
      return accept(0, () => (visit.assists.hushTicks = HUSH_TICKS));
  }
}
