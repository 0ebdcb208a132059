// Plays the campaign by its mission card: the autopilot between fights, the skill's flight pilot in them, and a little shopping.

import { takingTurns, type BotSkill } from '@/engine/sim/bot-skill';
import type { Controller } from '@/engine/sim/game';
import { seconds } from '@/engine/sim/ticks';
import { distance, nearest } from '@/engine/sim/vector';
import { PILOT_FACTORIES } from '@/space/bot/flight-bot';
import { observe, type Observation } from '@/space/bot/observation';
import { GUN_NAMES } from '@/space/content/guns';
import { slotsFor, type Fitting, type Outfit } from '@/space/content/outfit';
import type { FlightTuning } from '@/space/content/tunings';
import { NO_COMMAND } from '@/space/sim/command';
import { tuningOf } from '../content/rulesets';
import { CHOICE_NAMES, type ChoiceName } from '../content/story/cast';
import type { CampaignCommand, Order } from '../sim/command';
import { isAtStepPlace } from '../sim/guide/guide';
import type { GuideStep } from '../sim/guide/guide-step';
import { dealFor } from '../sim/orders';
import { campaignScene } from '../sim/scene';
import { isOnLocalJob, type CampaignState } from '../sim/state';
import { canShowDialogue } from '../sim/story/dialogue';
import { pendingQuestion, storyPosition } from '../sim/story/queries';
import { isSheltered } from '../sim/world/station';
import { jobPilot } from './job-pilot';

const DECISION_INTERVAL_TICKS = 12;
const IDLE_COMMAND: CampaignCommand = { ...NO_COMMAND, order: null };
const SHOPPING_LIST: readonly Fitting[] = ['missile', 'bank', 'pods', 'autoloader', 'nanites'];
/** The bot spends no more than this share of its salvage on any one thing that the card has not asked for. */
const MAX_OPTIONAL_SPEND_SHARE = 0.3;
const WANTED_REPAIR_KITS = 2;
/** The bot breaks off a fight that has lasted this long. */
const MAX_FIGHT_TICKS = seconds(70);

/** A bot that has taken this long for each chapter is getting nowhere. */
const MAX_TICKS_PER_CHAPTER = seconds(600);

export function campaignTickLimit(campaign: CampaignState): number {
  return (storyPosition(campaign).chapterIndex + 1) * MAX_TICKS_PER_CHAPTER;
}

/** What the HUD and the station's screens show, beyond the flight. */
interface CampaignObservation {
  flight: Observation;
  step: GuideStep;
  atStepPlace: boolean;
  docked: boolean;
  sheltered: boolean;
  autopilot: boolean;
  salvage: number;
  repairKits: number;
  question: ChoiceName | undefined;
  /** The order that takes the other way, while the card says that there are two. */
  otherWay: Order | undefined;
  outfit: Outfit;
  tuning: FlightTuning;
  /** Infinity for an order whose button is dimmed. */
  priceOf(order: Order): number;
}

function observeCampaign(campaign: CampaignState): CampaignObservation {
  const scene = campaignScene(campaign);
  const { visit, pilot } = campaign;
  const { kit } = campaign.flight;
  const { order } = scene.step;
  return {
    flight: observe(scene),
    step: scene.step,
    atStepPlace: isAtStepPlace(campaign, scene.step),
    docked: visit.docked,
    sheltered: isSheltered(campaign),
    autopilot: visit.course !== null,
    salvage: kit.salvage,
    repairKits: kit.supplies.repair,
    question: canShowDialogue(campaign) ? pendingQuestion(campaign) : undefined,
    otherWay: order?.type === 'assists' && order.action === 'way' ? { ...order, way: 'other' } : undefined,
    outfit: pilot,
    tuning: tuningOf(campaign),
    priceOf(purchase) {
      const deal = dealFor(campaign, purchase);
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
    ...SHOPPING_LIST.filter((purchase) => !outfit.owned[purchase] && hasRoom(purchase)),
  ];
  const orders: Order[] = [
    ...(repairKits < WANTED_REPAIR_KITS ? [{ type: 'stock', ware: 'repair' } as const] : []),
    { type: 'stock', ware: 'drill' },
    ...fittings.map((fitting) => ({ type: 'improve', fitting }) as const),
  ];
  const gunship = { type: 'ship', ship: 'gunship' } as const;
  if (outfit.ship !== gunship.ship && outfit.ship !== 'cruiser' && seen.priceOf(gunship) <= salvage) return gunship;
  return orders.find((order) => seen.priceOf(order) <= salvage * MAX_OPTIONAL_SPEND_SHARE);
}

/** Each bit of the bot's seed answers one of the story's questions, so that sixteen seeds go down every path. */
function answerTo(question: ChoiceName, seed: number): Order {
  return { type: 'answer', answer: (seed >> CHOICE_NAMES.indexOf(question)) & 1 ? 1 : 0 };
}

export function campaignBot(skill: BotSkill, seed: number): Controller<CampaignState, CampaignCommand> {
  const flightPilot = PILOT_FACTORIES[skill](seed);
  let ticks = 0;
  let fightingTicks = 0;
  const fight = (campaign: CampaignState): CampaignCommand => {
    const observeFight = (): Observation => {
      const { flight } = observeCampaign(campaign);
      return { ...flight, goal: nearest(flight.me, flight.raiders) ?? flight.goal };
    };
    return { ...flightPilot(observeFight), order: null };
  };
  if (skill === 'idle' || skill === 'circler') return fight;

  const flyJob = skill === 'average' ? takingTurns((one) => jobPilot(one, seed)) : jobPilot(skill, seed);
  return (campaign) => {
    if (campaign.visit.race || campaign.visit.battle || isOnLocalJob(campaign))
      return { ...flyJob(() => campaignScene(campaign)), order: null };
    if (ticks++ % DECISION_INTERVAL_TICKS > 0)
      return fightingTicks > 0 && fightingTicks < MAX_FIGHT_TICKS ? fight(campaign) : IDLE_COMMAND;
    const seen = observeCampaign(campaign);
    const { flight, step, atStepPlace } = seen;
    const hunting =
      step.targetId !== undefined &&
      step.place !== undefined &&
      distance(step.place, flight.me) < 2 * step.place.radius;
    const shouldFight =
      !seen.docked && step.status !== 'flare' && (hunting || (flight.raiders.length > 0 && !seen.sheltered));
    fightingTicks = shouldFight ? (fightingTicks + DECISION_INTERVAL_TICKS) % (MAX_FIGHT_TICKS + seconds(6)) : 0;
    if (fightingTicks > 0 && fightingTicks < MAX_FIGHT_TICKS) return fight(campaign);
    if (seen.question) return { ...IDLE_COMMAND, order: answerTo(seen.question, seed) };
    if (skill === 'novice' && atStepPlace && seen.otherWay) return { ...IDLE_COMMAND, order: seen.otherWay };
    const purchase = seen.docked && skill === 'expert' && !atStepPlace ? nextPurchase(seen) : undefined;
    if (purchase) return { ...IDLE_COMMAND, order: purchase };
    // The bot hears every line, and watches every scene.
    const idle = atStepPlace ? step.order?.type === 'skip' || (!step.order && !seen.docked) : seen.autopilot;
    return { ...IDLE_COMMAND, next: !idle, repair: flight.can('repair') && flight.me.health < 0.4 };
  };
}
