// What the mission card leads to once the story is told.

import { hasFeature } from '../../content/rulesets';
import { GUARD, RELIGHT_PRICE } from '../../content/siege/battles';
import { collectPayStep, stationStep } from '../guide/common-steps';
import type { GuideStep } from '../guide/guide-step';
import { isHullLow } from '../jobs/assignments';
import { lampStep } from '../lamps/guide';
import type { StepStatus } from '../messages';
import type { CampaignState } from '../state';
import { displayOf, type BattleDisplay } from './battle-display';
import { guardStep, refitStep, standingGuard, voyageStep, wingStep } from './preparation';
import { besiegedWorld, isCurfewDue, isSiegeOver } from './queries';
import { hoopOf } from './siege';

const topic = 'siege';

/** The step and the marks of a battle that is under way. */
export function battleDisplay(campaign: CampaignState): BattleDisplay | undefined {
  const { battle } = campaign.visit;
  return battle ? displayOf(campaign, battle) : undefined;
}

function hoopStep(
  campaign: CampaignState,
  id: 'holdLamp' | 'relight' | 'faceCurfew' | 'embark',
  status: StepStatus,
): GuideStep {
  const kind = id === 'embark' ? 'explore' : id === 'faceCurfew' ? 'flagship' : 'defend';
  return { kind, instruction: { topic, id }, status, place: hoopOf(campaign.world), order: { type: 'dock' } };
}

function oddsOf(campaign: CampaignState): StepStatus {
  if (isCurfewDue(campaign)) return { topic, id: refitStep(campaign) ? 'tooWeak' : 'fairOdds' };
  const platforms = standingGuard(campaign).reduce((sum, { level }) => sum + level / GUARD.level, 0);
  const guard = platforms + campaign.flight.crafts.filter(({ kind }) => kind === 'wingman').length;
  return { topic, id: guard < 2 ? 'longOdds' : guard < GUARD.platforms + 1 ? 'fairOdds' : 'goodOdds' };
}

function preparingStep(campaign: CampaignState): GuideStep | undefined {
  if (isHullLow(campaign)) return stationStep(campaign, { kind: 'outfit', instruction: 'repair', status: 'hullLow' });
  if (!isCurfewDue(campaign)) return guardStep(campaign);
  const refit = refitStep(campaign);
  return refit?.kind === 'outfit' && !campaign.visit.docked ? { ...refit, status: { topic, id: 'tooWeak' } } : refit;
}

/** What the story leads to once it is told. */
export function siegeStep(campaign: CampaignState): GuideStep | undefined {
  const { siege, flight, story, pilot } = campaign;
  if (!hasFeature(campaign, 'siege') || story.beat !== null) return undefined;
  if (siege.won > 0 && pilot.rewards > 0) return collectPayStep(campaign);
  if (isSiegeOver(campaign)) {
    if (isHullLow(campaign)) return preparingStep(campaign);
    return hoopStep(campaign, 'embark', siege.deepest > 0 ? { topic, id: 'deepest', count: siege.deepest } : null);
  }
  const world = besiegedWorld(campaign);
  if (!world) return lampStep(campaign);
  const wing = wingStep(campaign);
  if (wing) return wing;
  if (world !== campaign.world) return voyageStep(campaign, world);
  const preparing = preparingStep(campaign);
  if (preparing) return preparing;
  if (siege.doused)
    return hoopStep(campaign, 'relight', { id: 'costs', count: Math.min(RELIGHT_PRICE, flight.kit.salvage) });
  return hoopStep(campaign, isCurfewDue(campaign) ? 'faceCurfew' : 'holdLamp', oddsOf(campaign));
}
