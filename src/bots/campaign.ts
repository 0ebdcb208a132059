// Plays the campaign by its mission card: the autopilot between fights, the skill's own hands in them, and a little shopping.

import { GUN_NAMES } from '../content/guns';
import { bayFor, type Fitting, type Outfit } from '../content/outfit';
import { CHAPTERS } from '../content/story';
import { CHOICE_NAMES, type ChoiceName } from '../content/story/cast';
import type { Game, Player } from '../core/game';
import { seconds } from '../core/time';
import { distance, nearest } from '../core/vector';
import { NO_COMMAND } from '../flight/command';
import type { CampaignCommand, Order } from '../modes/campaign/command';
import { campaignGame } from '../modes/campaign/game';
import { isThere } from '../modes/campaign/guide/guide';
import { campaignScene } from '../modes/campaign/mission';
import { dealFor } from '../modes/campaign/orders';
import { questionOf } from '../modes/campaign/script';
import { isWorking, type CampaignState } from '../modes/campaign/state';
import { isSheltered } from '../modes/campaign/station';
import type { Step } from '../modes/campaign/step';
import { isQuiet } from '../modes/campaign/story';
import { jobPilot } from './jobs';
import { look, type Sight } from './sight';
import { PILOTS, type Skill } from './skills';

const GLANCE_TICKS = 12;
const HANDS_OFF: CampaignCommand = { ...NO_COMMAND, order: null };
const WISHES: readonly Fitting[] = ['missile', 'bank', 'pods', 'autoloader', 'nanites'];
/** It spends no more than this share of its salvage on any one thing that the card has not asked for. */
const SPARE_SHARE = 0.3;
const REPAIR_KITS = 2;
/** A raider that will not come to grips is left behind after this long. */
const PATIENCE_TICKS = seconds(70);

/** A bot that has taken this long for each chapter is getting nowhere. */
const TICKS_FOR_A_CHAPTER = seconds(600);

export function campaignTicks({ story }: CampaignState): number {
  return (story.chapter + 1) * TICKS_FOR_A_CHAPTER;
}

/** The campaign as a bot run judges it: won when the story is told. */
export const campaignTrial: Game<CampaignState, CampaignCommand, unknown> = {
  ...campaignGame,
  status: (campaign) => ({
    ...campaignGame.status(campaign),
    outcome: campaign.story.chapter < CHAPTERS.length ? 'playing' : 'won',
  }),
};

/** What the HUD and the station's screens show, beyond the flight. */
interface Cockpit {
  sight: Sight;
  step: Step;
  there: boolean;
  docked: boolean;
  sheltered: boolean;
  autopilot: boolean;
  salvage: number;
  kits: number;
  question: ChoiceName | undefined;
  outfit: Outfit;
  /** Infinity for an order whose button is dimmed. */
  priceOf(order: Order): number;
}

function cockpitOf(campaign: CampaignState): Cockpit {
  const scene = campaignScene(campaign);
  const { visit, flight, pilot } = campaign;
  return {
    sight: look(scene),
    step: scene.step,
    there: isThere(campaign, scene.step),
    docked: visit.docked,
    sheltered: isSheltered(campaign),
    autopilot: visit.course !== null,
    salvage: flight.kit.salvage,
    kits: flight.kit.supplies.repair,
    question: isQuiet(campaign) ? questionOf(campaign.story) : undefined,
    outfit: pilot,
    priceOf(order) {
      const deal = dealFor(campaign, order);
      return 'price' in deal ? deal.price : Infinity;
    },
  };
}

function wishOf(cockpit: Cockpit): Order | undefined {
  const { outfit, salvage, kits } = cockpit;
  const hasRoom = (fitting: Fitting): boolean => bayFor(outfit, fitting).taken.length < bayFor(outfit, fitting).size;
  const worthRaising = (fitting: Fitting): boolean =>
    WISHES.includes(fitting) || GUN_NAMES.some((gun) => gun === fitting);
  const fittings = [
    ...outfit.fitted.filter(worthRaising),
    ...WISHES.filter((wish) => !outfit.owned[wish] && hasRoom(wish)),
  ];
  const orders: Order[] = [
    ...(kits < REPAIR_KITS ? [{ type: 'stock', ware: 'repair' } as const] : []),
    { type: 'stock', ware: 'drill' },
    ...fittings.map((fitting) => ({ type: 'improve', fitting }) as const),
  ];
  const gunship = { type: 'ship', ship: 'gunship' } as const;
  if (outfit.ship !== gunship.ship && cockpit.priceOf(gunship) <= salvage) return gunship;
  return orders.find((order) => cockpit.priceOf(order) <= salvage * SPARE_SHARE);
}

/** Each bit of its seed is its answer to one of the story's questions, so that sixteen seeds go down every path. */
function answerTo(question: ChoiceName, seed: number): Order {
  return { type: 'answer', answer: (seed >> CHOICE_NAMES.indexOf(question)) & 1 ? 1 : 0 };
}

export function campaignBot(skill: Skill, seed: number): Player<CampaignState, CampaignCommand> {
  const hands = PILOTS[skill](seed);
  let ticks = 0;
  let fightingTicks = 0;
  const fight = (campaign: CampaignState): CampaignCommand => {
    const sighted = (): Sight => {
      const { sight } = cockpitOf(campaign);
      return { ...sight, goal: nearest(sight.me, sight.raiders) ?? sight.goal };
    };
    return { ...hands(sighted), order: null };
  };
  if (skill === 'idle' || skill === 'circler') return fight;

  const work = jobPilot(skill, seed);
  return (campaign) => {
    if (campaign.visit.race || isWorking(campaign)) return { ...work(() => campaignScene(campaign)), order: null };
    if (ticks++ % GLANCE_TICKS > 0)
      return fightingTicks > 0 && fightingTicks < PATIENCE_TICKS ? fight(campaign) : HANDS_OFF;
    const cockpit = cockpitOf(campaign);
    const { sight, step, there } = cockpit;
    const hunting =
      step.targetId !== undefined && step.place !== null && distance(step.place, sight.me) < 2 * step.place.radius;
    const wanted =
      !cockpit.docked && step.word !== 'flare' && (hunting || (sight.raiders.length > 0 && !cockpit.sheltered));
    fightingTicks = wanted ? (fightingTicks + GLANCE_TICKS) % (PATIENCE_TICKS + seconds(6)) : 0;
    if (fightingTicks > 0 && fightingTicks < PATIENCE_TICKS) return fight(campaign);
    if (cockpit.question) return { ...HANDS_OFF, order: answerTo(cockpit.question, seed) };
    const wish = cockpit.docked && skill === 'expert' && !there ? wishOf(cockpit) : undefined;
    if (wish) return { ...HANDS_OFF, order: wish };
    const idle = there ? !step.order && !cockpit.docked : cockpit.autopilot;
    return { ...HANDS_OFF, next: !idle, repair: sight.can('repair') && sight.me.health < 0.4 };
  };
}
