import { Lock } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { t } from '@/engine/i18n/messages';
import { SHIP_NAMES, type ShipName } from '@/space/content/ships';
import { SHIP_TEXT } from '@/space/text/ships';
import { CARD_NAMES, CARDS, type CardName } from '../../content/cards';
import { BUILDS } from '../../content/cards/card';
import { LIVERY_NAMES, type LiveryName } from '../../content/liveries';
import { isOpen } from '../../save/logbook';
import { markOf } from '../../save/marks';
import { liveryWorn, pendingFeatFor, type ArcadeProgress } from '../../save/progress';
import { unlockedSetup } from '../../save/run-setup';
import { BUILD_NAMES, CARD_SORT_NAMES, CARD_TEXT, describeCard } from '../../text/cards';
import { describeLock } from '../../text/logbook/feats';
import { LIVERY_TEXT } from '../../text/logbook/liveries';
import { SHIP_RULE_TEXT } from '../../text/run-rules';
import { cardPictureOf, deckPictureOf } from '../card-pictures';
import { shipPictureOf } from './pictures';
import type { SectionContext } from './section-context';
import { countOf, inPages, Meter, Plate, withContents, type Chapter, type Entry, type Spread } from './spread';

const LIVERIES_PER_PAGE = 10;

/** `seal` is given for one that is marked as done. An entry that a feat still holds back says so in place of `footer`. */
interface Item extends Pick<Entry, 'id' | 'name' | 'picture' | 'note' | 'onPress'> {
  text?: string;
  footer?: ComponentChildren;
  seal?: string;
}

function itemEntry({ text, footer, seal, onPress, ...item }: Item, progress: ArcadeProgress): Entry {
  const feat = pendingFeatFor(item.id, progress);
  const standing = feat ? 'locked' : seal ? 'done' : undefined;
  const plate = (
    <Plate picture={item.picture} standing={standing} title={item.name} seal={seal}>
      {text && <p>{text}</p>}
      <p class="margin-note">
        {feat && <Lock />} {feat ? describeLock(feat, isOpen(feat, progress)) : footer}
      </p>
    </Plate>
  );
  return { ...item, standing, onPress: feat ? undefined : onPress, plate: () => plate };
}

/** Its pair, if it has a part in an evolution, or else what its top rank does. */
function describeCardsPlace(card: CardName): string {
  const evolution = CARD_NAMES.find((one) => (one === card ? CARDS[one].evolves : CARDS[one].evolves?.from === card));
  const pair = evolution && CARDS[evolution].evolves;
  if (!pair) return t('At its top rank: {text}', { text: describeCard(card, CARDS[card].ranks.length) });
  return t('{from} at its top rank, with {partner}, evolves into {into}.', {
    from: CARD_TEXT[pair.from].name(),
    partner: CARD_TEXT[pair.partner].name(),
    into: CARD_TEXT[evolution].name(),
  });
}

function cardEntry(card: CardName, progress: ArcadeProgress): Entry {
  const { sort, evolves } = CARDS[card];
  const words = { name: CARD_TEXT[card].name(), note: CARD_SORT_NAMES[sort](), text: describeCard(card, 1) };
  const seal = progress.marks.includes(markOf('evolved', card)) ? t('Discovered') : undefined;
  const entry = itemEntry(
    { ...words, id: card, picture: cardPictureOf(card), footer: describeCardsPlace(card), seal },
    progress,
  );
  const lacksHalf = !seal && Object.values(evolves ?? {}).some((half) => pendingFeatFor(half, progress));
  return lacksHalf ? { ...entry, standing: 'locked' } : entry;
}

function shipEntry(ship: ShipName, progress: ArcadeProgress): Entry {
  const { name, description } = SHIP_RULE_TEXT[ship];
  const words = {
    name: SHIP_TEXT[ship].name(),
    note: name(),
    text: description(),
    footer: SHIP_TEXT[ship].description(),
  };
  const seal = progress.marks.includes(markOf('wonIn', ship)) ? t('Won a run') : undefined;
  return itemEntry(
    { ...words, id: ship, picture: shipPictureOf({ ship, livery: liveryWorn(progress) }), seal },
    progress,
  );
}

function liveryEntry(livery: LiveryName, { progress, change }: SectionContext): Entry {
  const worn = livery === liveryWorn(progress) ? t('Worn') : undefined;
  const item = {
    id: livery,
    name: LIVERY_TEXT[livery](),
    picture: shipPictureOf({ ship: unlockedSetup(progress).ship ?? 'scout', livery }),
    note: worn,
    seal: worn,
    footer: t('Every ship of yours wears it. Tap another to repaint.'),
    onPress: () => change({ livery }),
  };
  return itemEntry(item, progress);
}

function countOwned(entries: readonly Entry[]): number {
  return entries.filter(({ standing }) => standing !== 'locked').length;
}

function chapterOf(title: string, picture: Entry['picture'], entries: readonly Entry[]): Chapter {
  return { title, picture, entries, tally: countOf(countOwned(entries), entries.length) };
}

export function collectionPages(context: SectionContext): Spread[] {
  const { progress, turnTo } = context;
  const livery = liveryWorn(progress);
  const builds = BUILDS.map((build) => {
    const entries = CARD_NAMES.filter((card) => CARDS[card].build === build).map((card) => cardEntry(card, progress));
    return chapterOf(BUILD_NAMES[build](), deckPictureOf(build), entries);
  });
  const ships = SHIP_NAMES.map((ship) => shipEntry(ship, progress));
  const liveries = LIVERY_NAMES.map((name) => liveryEntry(name, context));
  const owned = liveries.filter(({ standing }) => standing !== 'locked');
  const [first, ...more] = inPages([...new Set([...owned, ...liveries])], LIVERIES_PER_PAGE).map((entries) => ({
    ...chapterOf(t('Liveries'), shipPictureOf({ ship: 'scout', livery }), liveries),
    entries,
    leading: livery,
  }));
  const all = [...builds.flatMap(({ entries }) => entries), ...ships, ...liveries];
  const cover = (
    <Plate picture={deckPictureOf()} title={t('Cards, Ships and Liveries')}>
      <p>{t('Feats unlock them. A daily run or a seed has every card, for everyone.')}</p>
      <Meter done={countOwned(all)} total={all.length} />
    </Plate>
  );
  const chapters = [
    ...builds,
    chapterOf(t('Ships'), shipPictureOf({ ship: 'cruiser', livery }), ships),
    ...(first ? [first] : []),
  ];
  return [...withContents({ title: t('Collection'), cover: () => cover }, chapters, turnTo), ...more];
}
