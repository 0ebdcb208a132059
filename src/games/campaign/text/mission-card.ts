import { msg, t, type Text } from '@/engine/i18n/messages';
import type { MissionText } from '@/space/text/mission';
import { worldName } from '@/space/text/world-names';
import { GOAL_TRACKS } from '../content/goals';
import { activeGoalTrack, leadingTrack, storyGoesOn } from '../sim/goals';
import { isAtStepPlace } from '../sim/guide/guide';
import type { GuideStep } from '../sim/guide/guide-step';
import { dockKeyAction } from '../sim/orders';
import type { CampaignScene } from '../sim/scene';
import { isOnLocalJob, type CampaignState } from '../sim/state';
import { storyPosition } from '../sim/story/queries';
import { GOAL_TRACK_TEXT } from './goals';
import { describeAdvice, describeInstruction, describeStatus } from './guide-steps';
import { DOCK_ACTION_TEXT } from './names';
import { JOB_TEXT } from './story/jobs';
import { WORLD_NUMBERS, WORLDS } from '@/space/content/worlds';
import { hasFeature } from '../content/rulesets';
import { nextStageCost } from '../sim/lamps/queries';
import { isSiegeOver } from '../sim/siege/queries';

const STEP_KINDS: Readonly<Record<GuideStep['kind'], { name: Text }>> = {
  ...JOB_TEXT,
  build: { name: msg('Build') },
  choice: { name: msg('Choice') },
  contract: { name: msg('Contract') },
  explore: { name: msg('Explore') },
  outfit: { name: msg('Outfit') },
  story: { name: msg('Story') },
  travel: { name: msg('Travel') },
  wait: { name: msg('Wait') },
};

/** The label of the card's key. */
function describeDeed({ mission: { nextAction }, step }: CampaignScene, campaign: CampaignState): string {
  const { docked, mining } = campaign.visit;
  if (nextAction === 'dock') return DOCK_ACTION_TEXT[dockKeyAction(campaign).action].now();
  if (nextAction === 'mine') return mining ? t('Call the drones in') : t('Send the drones');
  if (nextAction === 'aim' && step.advice) return describeAdvice(step.advice);
  if (nextAction === 'aim') return step.targetId ? t('Aim at it') : t('Wait here');
  if (isAtStepPlace(campaign, step)) return describeInstruction(step.instruction);
  return docked ? t('Launch and fly there') : t('Autopilot');
}

/** That label in a word. */
function nameDeed({ mission: { nextAction }, step }: CampaignScene, campaign: CampaignState): string {
  if (nextAction === 'dock') return DOCK_ACTION_TEXT[dockKeyAction(campaign).action].name();
  if (nextAction === 'mine') return dronesWord(campaign.visit.mining);
  if (nextAction === 'aim') return step.targetId ? t('Aim') : step.advice ? t('Next') : t('Wait');
  if (nextAction === 'fly') return t('Auto');
  return step.order?.type === 'assists' ? t('Open') : t('Next');
}

export function dronesWord(mining: boolean): string {
  return mining ? t('Recall') : t({ id: 'Mine (verb)', message: 'Mine' });
}

/** The story, the lamps, the contracts and a goal track, with the one that the card is leading along lit. */
function describeTracks(campaign: CampaignState): MissionText['track'] {
  const { contracts, reached } = campaign.pilot;
  const { chapters, chapterIndex, chapter } = storyPosition(campaign);
  const chapterName = t('Chapter {number}', { number: Math.min(chapterIndex + 1, chapters.length) });
  const sequelName = isSiegeOver(campaign) ? t('Expedition') : t('Siege');
  const storyName = chapter || !storyGoesOn(campaign) ? chapterName : sequelName;
  const whole = WORLD_NUMBERS.filter((world) => !nextStageCost(campaign, world)).length;
  const hasLamps = hasFeature(campaign, 'lamps');
  const jobsTrack = campaign.attempt?.id === 0 ? 'story' : 'contracts';
  const leading = isOnLocalJob(campaign) ? jobsTrack : leadingTrack(campaign);
  const row = (track: typeof leading, name: string, done: boolean): MissionText['track'][number] => ({
    name,
    state: done ? 'done' : track === leading ? 'now' : 'ahead',
  });
  const goals = activeGoalTrack(campaign) ?? 'explorer';
  const [goalsDone, goalCount] = [reached[goals], GOAL_TRACKS[goals].length];
  return [
    row('story', storyName, !storyGoesOn(campaign)),
    ...(hasLamps
      ? [row('lamps', t('Lamps {whole}/{total}', { whole, total: WORLDS.length }), whole === WORLDS.length)]
      : []),
    row('contracts', t('Contracts {count}', { count: contracts.length }), false),
    row(goals, `${GOAL_TRACK_TEXT[goals].name()} ${goalsDone}/${goalCount}`, goalsDone === goalCount),
  ];
}

/** A clock that is running out matters more than who is flying. */
function describeAutopilot(step: GuideStep): string {
  return step.secondsLeft === undefined ? t('autopilot') : describeStatus({ ...step, status: null });
}

export function describeMission(scene: CampaignScene, campaign: CampaignState): MissionText {
  const { step, detour, world } = scene;
  return {
    step: detour ? t('On course') : describeInstruction(step.instruction),
    word: campaign.visit.course ? describeAutopilot(step) : describeStatus(step),
    next: describeDeed(scene, campaign),
    nextWord: nameDeed(scene, campaign),
    details: `${worldName(world)} · ${STEP_KINDS[step.kind].name()}`,
    track: describeTracks(campaign),
  };
}
