// Plays a whole run: a pilot in flight, and a shopper in the menus.

import type { CardName } from '../content/cards';
import type { GunName } from '@/space/content/guns';
import type { ModuleName } from '@/space/content/modules';
import { isGun, type Outfit } from '@/space/content/outfit';
import type { BotSkill } from '@/engine/sim/bot-skill';
import { createDice, pickDistinct, pick, type Dice } from '@/engine/sim/dice';
import type { Controller } from '@/engine/sim/game';
import { seconds } from '@/engine/sim/ticks';
import { minBy } from '@/engine/sim/vector';
import { NO_COMMAND } from '@/space/sim/command';
import { quotePurchase, whyCannotDock } from '../sim/depot';
import { arcadeScene } from '../sim/scene';
import { gunsWithCards, hullWithCards } from '../sim/flight-setup';
import { MENU_STAGES, type ArcadeCommand, type ArcadeState, type DepotOffer, type ArcadeOrder } from '../sim/state';
import type { WithheldKnowledge } from '@/space/bot/observation';
import { flightBot } from '@/space/bot/flight-bot';
import { TASK_TACTICS, withNaiveTarget } from './task-tactics';

/** A run that has gone on for this long is stuck. */
export const MAX_RUN_TICKS = seconds(60 * 60);

/** Best first. A card that is not here comes last. */
const CARD_PRIORITY: readonly CardName[] = [
  'glassCannon',
  'heavyRounds',
  'redline',
  'bulkheads',
  'capacitors',
  'hairTrigger',
  'leech',
  'ironclad',
  'hotStreak',
  'loadedDice',
  'slipstream',
  'deadeye',
  'ricochet',
  'bloodhound',
  'mirror',
  'secondWind',
  'tailGunner',
  'powderKeg',
  'backlash',
  'halo',
  'scrapShield',
  'shrapnel',
  'volley',
  'echo',
  'caltrops',
  'spite',
  'implosion',
  'graze',
  'wideband',
  'coldSnap',
  'coinToss',
  'quartermaster',
  'retroBlast',
  'featherweight',
];
/** Corrects each gun's damage a second for shots that leap, burst or miss. */
const GUN_WORTH: Partial<Record<GunName, number>> = {
  scatter: 0.55,
  mine: 0.6,
  missile: 1.35,
  arc: 1.35,
  beam: 1.8,
  rail: 1.4,
  ion: 1.05,
};
const MODULE_WORTH: Partial<Record<ModuleName, number>> = {
  gimbals: 0.12,
  nanites: 0.08,
  guard: 0.06,
  trickle: 0.05,
  barrels: 0.05,
};
const ARMOUR_WORTH = 0.05;
/** The expert buys nothing that adds less than this share of strength for each hundred salvage. */
const MIN_GAIN = 0.012;

/** Rates an outfit as firepower times toughness, from the stats that the depot shows. */
function strengthOf(run: ArcadeState, outfit: Outfit): number {
  const build = { ...run, outfit };
  const names = outfit.fitted.filter(isGun);
  const guns = gunsWithCards(build).map(
    (gun, index) => ((gun.damage * gun.fan) / gun.reloadSeconds) * (GUN_WORTH[names[index] ?? 'cannon'] ?? 1),
  );
  const { hull, shield, armour, mounts } = hullWithCards(build);
  const spare = (mounts - guns.length) * Math.max(...guns) * 0.6;
  const extras = outfit.fitted.reduce(
    (sum, one) => sum + (isGun(one) ? 0 : (MODULE_WORTH[one] ?? 0) * (outfit.owned[one] ?? 1)),
    1,
  );
  return (
    guns.reduce((sum, one) => sum + one, spare) *
    Math.sqrt((hull + 1.5 * shield) * (1 + ARMOUR_WORTH * armour)) *
    extras
  );
}

function affordableOffers(run: ArcadeState): { index: number; offer: DepotOffer; price: number; outfit: Outfit }[] {
  return run.stock.flatMap((offer, index) => {
    const quote = quotePurchase(run, index);
    return 'price' in quote ? { index, offer, ...quote } : [];
  });
}

function bestBuy(run: ArcadeState): number | undefined {
  const now = strengthOf(run, run.outfit);
  return minBy(affordableOffers(run), ({ offer, price, outfit }) => {
    if ('supply' in offer) return offer.supply === 'repair' && run.flight.kit.supplies.repair < 2 ? -1 : Infinity;
    const gain = ((strengthOf(run, outfit) / now - 1) * 100) / price;
    return gain < MIN_GAIN ? Infinity : -gain;
  })?.index;
}

/** The expert weighs its choices, and everyone else chooses at random. */
function chooseMenuOrder(run: ArcadeState, expert: boolean, dice: Dice): ArcadeOrder | null {
  const { stage } = run;
  if (stage === 'route') return { type: 'world', world: pick(dice, run.ways) };
  if (stage === 'cards') {
    const favourite = expert ? CARD_PRIORITY.find((card) => run.hand.includes(card)) : undefined;
    return { type: 'card', card: favourite ?? pick(dice, run.hand) };
  }
  if (stage === 'depot') {
    const index = expert ? bestBuy(run) : pickDistinct(dice, affordableOffers(run), 1)[0]?.index;
    if (index !== undefined) return { type: 'buy', index };
  }
  return { type: 'leave', stage };
}

export function arcadeBot(
  skill: BotSkill,
  seed: number,
  withheld?: WithheldKnowledge,
): Controller<ArcadeState, ArcadeCommand> {
  const sceneOf = withheld === 'law' ? (run: ArcadeState) => withNaiveTarget(arcadeScene(run)) : arcadeScene;
  const fly = flightBot(skill, seed, sceneOf, { withheld, tactics: TASK_TACTICS });
  const dice = createDice(~seed);
  return (run) => {
    if (run.stage === 'homing')
      return { ...NO_COMMAND, next: !run.autopilot, order: whyCannotDock(run) ? null : { type: 'dock' } };
    if (run.stage === 'finale' || MENU_STAGES.includes(run.stage))
      return { ...NO_COMMAND, order: chooseMenuOrder(run, skill === 'expert', dice) };
    return Object.assign({ order: null }, fly(run));
  };
}
