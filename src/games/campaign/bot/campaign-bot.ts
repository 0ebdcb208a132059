// Plays the campaign by its mission card: the autopilot between fights, the skill's flight pilot in them, and a little shopping.

import { GUN_NAMES } from '@/space/content/guns';
import { slotsFor, type Fitting, type Outfit } from '@/space/content/outfit';
import { CHOICE_NAMES, type ChoiceName } from '../content/story/cast';
import type { Game, Controller } from '@/engine/sim/game';
import { seconds } from '@/engine/sim/ticks';
import { distance, nearest } from '@/engine/sim/vector';
import { NO_COMMAND } from '@/space/sim/command';
import type { CampaignCommand, Order } from '../sim/command';
import { campaignGame } from '../sim/game';
import { isAtStepPlace } from '../sim/guide/guide';
import { campaignScene } from '../sim/scene';
import { dealFor } from '../sim/orders';
import { pendingQuestion, storyPosition } from '../sim/story/queries';
import { isOnLocalJob, type CampaignState } from '../sim/state';
import { isSheltered } from '../sim/world/station';
import type { GuideStep } from '../sim/guide/guide-step';
import { canShowDialogue } from '../sim/story/progress';
import { jobPilot } from './job-pilot';
import { observe, type Observation } from '@/space/bot/observation';
import { PILOT_FACTORIES } from '@/space/bot/flight-bot';
import type { FlightTuning } from '@/space/content/tunings';
import type { BotSkill } from '@/engine/sim/bot';
import { tuningOf } from '../content/rulesets';

const DECISION_INTERVAL_TICKS = 12;
const IDLE_COMMAND: CampaignCommand = { ...NO_COMMAND, order: null };
const SHOPPING_LIST: readonly Fitting[] = ['missile', 'bank', 'pods', 'autoloader', 'nanites'];
/** It spends no more than this share of its salvage on any one thing that the card has not asked for. */
const MAX_OPTIONAL_SPEND_SHARE = 0.3;
const WANTED_REPAIR_KITS = 2;
/** A raider that will not come to grips is left behind after this long. */
const MAX_FIGHT_TICKS = seconds(70);

/** A bot that has taken this long for each chapter is getting nowhere. */
const MAX_TICKS_PER_CHAPTER = seconds(600);

export function campaignTickLimit(campaign: CampaignState): number {
  return (storyPosition(campaign).chapterIndex + 1) * MAX_TICKS_PER_CHAPTER;
}

/** The campaign as a bot run judges it: won when the story is told. */
export const campaignUntilStoryEnds: Game<CampaignState, CampaignCommand, unknown> = {
  ...campaignGame,
  status: (campaign) => ({
    ...campaignGame.status(campaign),
    outcome: campaign.story.beat ? 'playing' : 'won',
  }),
};

/** What the HUD and the station's screens show, beyond the flight. */
interface CampaignObservation {
  sight: Observation;
  step: GuideStep;
  atStepPlace: boolean;
  docked: boolean;
  sheltered: boolean;
  autopilot: boolean;
  salvage: number;
  repairKits: number;
  question: ChoiceName | undefined;
  outfit: Outfit;
  tuning: FlightTuning;
  /** Infinity for an order whose button is dimmed. */
  priceOf(order: Order): number;
}

function observeCampaign(campaign: CampaignState): CampaignObservation {
  const scene = campaignScene(campaign);
  const { visit, flight, pilot } = campaign;
  return {
    sight: observe(scene),
    step: scene.step,
    atStepPlace: isAtStepPlace(campaign, scene.step),
    docked: visit.docked,
    sheltered: isSheltered(campaign),
    autopilot: visit.course !== null,
    salvage: flight.kit.salvage,
    repairKits: flight.kit.supplies.repair,
    question: canShowDialogue(campaign) ? pendingQuestion(campaign) : undefined,
    outfit: pilot,
    tuning: tuningOf(campaign),
    priceOf(order) {
      const deal = dealFor(campaign, order);
      return 'price' in deal ? deal.price : Infinity;
    },
  };
}

function nextPurchase(seen: CampaignObservation): Order | undefined {
  const { outfit, salvage, repairKits } = seen;
  const hasRoom = (fitting: Fitting): boolean =>
    slotsFor(outfit, fitting, seen.tuning).taken.length < slotsFor(outfit, fitting, seen.tuning).size;
  const worthRaising = (fitting: Fitting): boolean =>
    SHOPPING_LIST.includes(fitting) || GUN_NAMES.some((gun) => gun === fitting);
  const fittings = [
    ...outfit.fitted.filter(worthRaising),
    ...SHOPPING_LIST.filter((wish) => !outfit.owned[wish] && hasRoom(wish)),
  ];
  const orders: Order[] = [
    ...(repairKits < WANTED_REPAIR_KITS ? [{ type: 'stock', ware: 'repair' } as const] : []),
    { type: 'stock', ware: 'drill' },
    ...fittings.map((fitting) => ({ type: 'improve', fitting }) as const),
  ];
  const gunship = { type: 'ship', ship: 'gunship' } as const;
  if (outfit.ship !== gunship.ship && seen.priceOf(gunship) <= salvage) return gunship;
  return orders.find((order) => seen.priceOf(order) <= salvage * MAX_OPTIONAL_SPEND_SHARE);
}

/** Each bit of its seed is its answer to one of the story's questions, so that sixteen seeds go down every path. */
function answerTo(question: ChoiceName, seed: number): Order {
  return { type: 'answer', answer: (seed >> CHOICE_NAMES.indexOf(question)) & 1 ? 1 : 0 };
}

export function campaignBot(skill: BotSkill, seed: number): Controller<CampaignState, CampaignCommand> {
  const flightPilot = PILOT_FACTORIES[skill](seed);
  let ticks = 0;
  let fightingTicks = 0;
  const fight = (campaign: CampaignState): CampaignCommand => {
    const observeFight = (): Observation => {
      const { sight } = observeCampaign(campaign);
      return { ...sight, goal: nearest(sight.me, sight.raiders) ?? sight.goal };
    };
    return { ...flightPilot(observeFight), order: null };
  };
  if (skill === 'idle' || skill === 'circler') return fight;

  const flyJob = jobPilot(skill, seed);
  return (campaign) => {
    if (campaign.visit.race || isOnLocalJob(campaign)) return { ...flyJob(() => campaignScene(campaign)), order: null };
    if (ticks++ % DECISION_INTERVAL_TICKS > 0)
      return fightingTicks > 0 && fightingTicks < MAX_FIGHT_TICKS ? fight(campaign) : IDLE_COMMAND;
    const seen = observeCampaign(campaign);
    const { sight, step, atStepPlace } = seen;
    const hunting =
      step.targetId !== undefined && step.place !== null && distance(step.place, sight.me) < 2 * step.place.radius;
    const wanted = !seen.docked && step.word !== 'flare' && (hunting || (sight.raiders.length > 0 && !seen.sheltered));
    fightingTicks = wanted ? (fightingTicks + DECISION_INTERVAL_TICKS) % (MAX_FIGHT_TICKS + seconds(6)) : 0;
    if (fightingTicks > 0 && fightingTicks < MAX_FIGHT_TICKS) return fight(campaign);
    if (seen.question) return { ...IDLE_COMMAND, order: answerTo(seen.question, seed) };
    const wish = seen.docked && skill === 'expert' && !atStepPlace ? nextPurchase(seen) : undefined;
    if (wish) return { ...IDLE_COMMAND, order: wish };
    const idle = atStepPlace ? !step.order && !seen.docked : seen.autopilot;
    return { ...IDLE_COMMAND, next: !idle, repair: sight.can('repair') && sight.me.health < 0.4 };
  };
}
