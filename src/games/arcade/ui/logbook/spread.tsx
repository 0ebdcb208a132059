// What the logbook shows when it lies open: an index of entries on one leaf, and the chosen entry's plate on the other.

import { Check, Lock } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import type { Picture } from '@/engine/ui/picture/picture';
import { ItemPicture } from '@/space/shop/shop';
import type { LazyPicture } from '@/space/shop/ware-pictures';

export type Standing = 'done' | 'locked' | 'unmet';

export interface Entry {
  id: string;
  name: string;
  picture: Picture | LazyPicture;
  note?: string;
  standing?: Standing;
  /** Done besides showing its plate. */
  onPress?: () => void;
  plate?: () => VNode;
}

export interface IndexSpread {
  title: string;
  /** How many of its entries the player has. */
  tally?: string;
  entries: readonly Entry[];
  /** The id of the entry that is shown first, if that is not the first. */
  leading?: string;
  /** Shown while no entry is, which is always so for a table of contents. */
  cover?: () => VNode;
}

export type Spread = IndexSpread | { leaves: readonly VNode[] };

export function countOf(done: number, total: number): string {
  return t('{done} of {total}', { done: formatCount(done), total: formatCount(total) });
}

export function inPages<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, page) =>
    items.slice(page * size, (page + 1) * size),
  );
}

export type Chapter = IndexSpread & Pick<Entry, 'picture' | 'standing'>;

/** Puts a table of contents before some chapters. */
export function withContents(
  front: Pick<IndexSpread, 'title' | 'tally' | 'cover'>,
  chapters: readonly Chapter[],
  turnTo: (page: number) => void,
): Spread[] {
  const entries = chapters.map(({ title, tally, picture, standing }, index) => {
    return { id: title, name: title, note: tally, picture, standing, onPress: () => turnTo(index + 1) };
  });
  return [{ ...front, entries }, ...chapters];
}

export function LeafHeading({ title, tally }: Pick<IndexSpread, 'title' | 'tally'>): VNode {
  return (
    <h2>
      {title}
      {tally && <small>{tally}</small>}
    </h2>
  );
}

export function Meter({ done, total }: { done: number; total: number }): VNode {
  return (
    <p class="meter" style={`--share:${done / total}`}>
      <i />
      {countOf(done, total)}
    </p>
  );
}

interface PlateProps extends Partial<Pick<Entry, 'picture' | 'standing'>> {
  title: string;
  /** The word on its seal, if it has one. */
  seal?: string;
  children: ComponentChildren;
}

export function Plate({ picture, standing, title, seal, children }: PlateProps): VNode {
  return (
    <article class={`leaf plate ${standing ?? ''}`} aria-live="polite">
      {picture && (
        <div class="mount">
          <ItemPicture picture={picture} />
          {seal && (
            <b class="seal" role="img" aria-label={seal}>
              <Check />
            </b>
          )}
        </div>
      )}
      <h2>{title}</h2>
      {children}
    </article>
  );
}

function EntryButton({ entry, chosen, onPress }: { entry: Entry; chosen?: boolean; onPress: () => void }): VNode {
  const { name, note, picture, standing } = entry;
  const description = standing && { done: t('Done'), locked: t('Locked'), unmet: undefined }[standing];
  return (
    <Button class={`entry ${standing ?? ''}`} pressed={chosen} description={description} onPress={onPress}>
      <b>{name}</b>
      {note && <small>{note}</small>}
      <span>
        <ItemPicture picture={picture} />
        {standing === 'done' && <Check class="seal" />}
        {standing === 'locked' && <Lock />}
      </span>
    </Button>
  );
}

interface SpreadProps {
  spread: Spread;
  chosenId: string | undefined;
  choose: (id: string) => void;
}

export function OpenSpread({ spread, chosenId, choose }: SpreadProps): VNode {
  if ('leaves' in spread) return <div class="spread ledgers">{spread.leaves}</div>;
  const { entries, leading, cover } = spread;
  const chosen = cover ? undefined : (entries.find(({ id }) => id === (chosenId ?? leading)) ?? entries[0]);
  return (
    <div class="spread">
      {(chosen?.plate ?? cover)?.()}
      <div class={cover ? 'leaf index contents' : 'leaf index'}>
        <LeafHeading {...spread} />
        <div role="group" aria-label={spread.title}>
          {entries.map((entry) => (
            <EntryButton
              key={entry.id}
              entry={entry}
              chosen={chosen && entry === chosen}
              onPress={() => (choose(entry.id), entry.onPress?.())}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
