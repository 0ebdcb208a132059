// The shelves of what a run carries: its cards, its ship, and the rules that it is flown under.

import { ChevronsUp, Flame, Skull } from 'lucide-preact';
import { msg, t } from '@/engine/i18n/messages';
import { statRow, type Shelf, type ShopItem } from '@/space/shop/shop-item';
import { warePictureOf } from '@/space/shop/ware-pictures';
import { SHIP_TEXT } from '@/space/text/ships';
import { CARDS } from '../content/cards';
import { BUILDS } from '../content/cards/card';
import { topRankOf } from '../sim/card-pool';
import { heldCards, type HeldCard } from '../sim/held-cards';
import { shipRuleOf } from '../sim/run-rules/active-rules';
import type { ArcadeOrder, ArcadeState } from '../sim/state';
import { BUILD_NAMES, CARD_SORT_NAMES, CARD_TEXT, describeCard } from '../text/cards';
import { describeOrigin, describePairing } from '../text/pairings';
import { rungText, SHIP_RULE_TEXT, type RuleText } from '../text/run-rules';
import { DARE_TEXT, VOW_TEXT } from '../text/sortie';
import { cardPictureOf, deckPictureOf } from './card-pictures';
import { fittingItem, NOT_FOR_SALE, shipItem } from './shop-items';

type Item = ShopItem<ArcadeOrder>;

/** As many as fit the smallest phone. Only an Endless run comes to hold many more. */
const CARDS_PER_SHELF = 30;

function heldCardItem(run: ArcadeState, { card, rank }: HeldCard): Item {
  const { sort, build, evolves } = CARDS[card];
  const { name, short = name } = CARD_TEXT[card];
  const max = topRankOf(run, card);
  return {
    id: card,
    name: name(),
    short: short(),
    note: max > 1 ? t('{rank}/{max}', { rank, max }) : '',
    mark: evolves && 'evolved',
    picture: cardPictureOf(card),
    level: max > 1 ? { now: rank, max } : undefined,
    text: describeCard(card, rank),
    hint: evolves ? describeOrigin(evolves) : describePairing(run, card),
    stats: [statRow(t('Sort'), CARD_SORT_NAMES[sort]()), statRow(t('Build'), BUILD_NAMES[build]())],
    offers: [],
  };
}

/** Evolutions come first, and then each build's cards together. */
function placeOf({ card }: HeldCard): number {
  return CARDS[card].evolves ? -1 : BUILDS.indexOf(CARDS[card].build);
}

function cardShelves(run: ArcadeState): Shelf<ArcadeOrder>[] {
  const held = heldCards(run).toSorted((one, other) => placeOf(one) - placeOf(other));
  const text = t('They last for the whole run. Tap one to read it.');
  const picture = deckPictureOf(held[0] && CARDS[held[0].card].build);
  const overview = { ...NOT_FOR_SALE, name: t('Your cards'), picture, text };
  const shelves = Math.ceil(held.length / CARDS_PER_SHELF);
  return Array.from({ length: shelves }, (_, index) => ({
    name: shelves > 1 ? t('Cards {number}', { number: index + 1 }) : t('Cards'),
    overview,
    items: held.slice(index * CARDS_PER_SHELF, (index + 1) * CARDS_PER_SHELF).map((one) => heldCardItem(run, one)),
  }));
}

function ruleItem(rule: RuleText, hint: string, picture: Item['picture']): Item {
  const name = rule.name();
  return { ...NOT_FOR_SALE, id: name, name, short: name, picture, text: rule.description(), hint };
}

function ruleItems(run: ArcadeState): Item[] {
  const { ship } = run.outfit;
  const source = t('The rule of the {ship}', { ship: SHIP_TEXT[ship].name() });
  const hasRule = Object.keys(shipRuleOf(run)).some((key) => key !== 'guns');
  const shipRules = hasRule ? [ruleItem(SHIP_RULE_TEXT[ship], source, warePictureOf(ship))] : [];
  const rungRules = Array.from({ length: run.rung }, (_, index) => {
    const rung = index + 1;
    const item = ruleItem(rungText(rung), t('Rung {rung}', { rung }), { icon: ChevronsUp, colour: 'var(--hostile)' });
    return { ...item, note: String(rung) };
  });
  const { vows = [], dare } = run.sortie ?? {};
  const vowRules = vows.map((vow) => {
    const { name, boon, burden } = VOW_TEXT[vow];
    return ruleItem({ name, description: boon }, burden(), { icon: Flame, colour: 'var(--goal)' });
  });
  const dareRule = dare && { name: msg('Harder world'), description: DARE_TEXT[dare] };
  const dareRules = dareRule
    ? [ruleItem(dareRule, t('Until the next world'), { icon: Skull, colour: 'var(--hostile)' })]
    : [];
  return [...shipRules, ...rungRules, ...vowRules, ...dareRules];
}

export function inventoryShelves(run: ArcadeState): Shelf<ArcadeOrder>[] {
  const fittings = run.outfit.fitted.map((fitting) => fittingItem(run, fitting));
  const rules = ruleItems(run);
  return [
    ...cardShelves(run),
    { name: t('Ship'), overview: shipItem(run, run.outfit.ship), items: fittings },
    ...(rules[0] ? [{ name: t('Rules'), overview: rules[0], items: rules }] : []),
  ];
}
