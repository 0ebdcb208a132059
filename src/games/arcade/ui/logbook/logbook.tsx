// The logbook: its cover, the ribbons that mark its sections, and the turning of its pages.

import { useSignal } from '@preact/signals';
import { Award, ChevronLeft, ChevronRight, Layers, ScrollText, Skull, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useHost } from '@/engine/game/host';
import { msg, t } from '@/engine/i18n/messages';
import { keysOf } from '@/engine/sim/key-schema';
import { Button } from '@/engine/ui/button';
import { BackButton } from '@/engine/ui/menu';
import { arcadeProgress } from '../../save/progress';
import { useDailyClock } from '@/engine/ui/daily-clock';
import { bestiaryPages } from './bestiary-pages';
import { collectionPages } from './collection-pages';
import { featPages } from './feat-pages';
import { ladderPage } from './ladder-page';
import { recordPages } from './record-pages';
import { runPages } from './run-pages';
import type { SectionContext } from './section-context';
import { OpenSpread, type Spread } from './spread';
import './book.css';
import './index-leaf.css';
import './leaves.css';

const SECTIONS = {
  feats: { name: msg('Feats'), icon: Award, pages: featPages },
  bestiary: { name: msg('Bestiary'), icon: Skull, pages: bestiaryPages },
  runs: { name: msg('Runs'), icon: ScrollText, pages: runPages },
  records: { name: msg('Records'), icon: Trophy, pages: recordPages },
  collection: { name: msg('Collection'), icon: Layers, pages: collectionPages },
};

/** A place in the book. An entry is found on whichever page of its section holds it. */
export interface Bookmark {
  section: keyof typeof SECTIONS;
  page?: number;
  entryId?: string;
}

function useSectionContext(turnTo: SectionContext['turnTo']): SectionContext {
  const host = useHost();
  const profile = host.profile.value;
  return {
    progress: arcadeProgress.read(profile),
    records: profile.records,
    today: useDailyClock().date,
    turnTo,
    change: (change) => host.configure(arcadeProgress.write(host.profile.value, change)),
  };
}

function pageHolding(spreads: readonly Spread[], entryId: string | undefined): number {
  const page = spreads.findIndex((spread) => 'entries' in spread && spread.entries.some(({ id }) => id === entryId));
  return Math.max(0, page);
}

export function Logbook({ at }: { at: Bookmark }): VNode {
  const bookmark = useSignal(at);
  const { section, entryId } = bookmark.value;
  const turnTo = (page: number): void => void (bookmark.value = { section, page });
  const spreads = SECTIONS[section].pages(useSectionContext(turnTo));
  const page = bookmark.value.page ?? pageHolding(spreads, entryId);
  const spread = spreads[page];
  const turner = (label: string, to: number, icon: VNode): VNode => (
    <Button class="wide turner" label={label} repeats dimmed={!spreads[to]} onPress={() => spreads[to] && turnTo(to)}>
      {icon}
    </Button>
  );
  return (
    <section class={`console logbook ${section}-section`} aria-label={SECTIONS[section].name()}>
      <h1 class="spoken">{SECTIONS[section].name()}</h1>
      <div class="tabs ribbons" role="group" aria-label={t('Logbook')}>
        {keysOf(SECTIONS).map((key) => {
          const { name, icon: Icon } = SECTIONS[key];
          return (
            <Button
              key={key}
              class={`tab ${key}-section`}
              pressed={key === section}
              onPress={() => (bookmark.value = { section: key })}
            >
              <Icon /> {name()}
            </Button>
          );
        })}
      </div>
      <div class="binding">
        {spread && (
          <OpenSpread
            key={`${section} ${page}`}
            spread={spread}
            chosenId={entryId}
            choose={(id) => (bookmark.value = { section, page, entryId: id })}
          />
        )}
      </div>
      <nav>
        <BackButton />
        {turner(t('Previous page'), page - 1, <ChevronLeft />)}
        <small class="folio">{t('{page} / {pages}', { page: page + 1, pages: spreads.length })}</small>
        {turner(t('Next page'), page + 1, <ChevronRight />)}
      </nav>
    </section>
  );
}

/** The page on which a rung is chosen. */
export function LadderScreen(): VNode {
  const chosenId = useSignal<string | undefined>(undefined);
  const spread = ladderPage(useSectionContext(() => {}));
  return (
    <section class="console logbook ladder" aria-label={t('The ladder')}>
      <h1 class="spoken">{t('The ladder')}</h1>
      <div class="binding">
        <OpenSpread spread={spread} chosenId={chosenId.value} choose={(id) => (chosenId.value = id)} />
      </div>
      <nav>
        <BackButton />
      </nav>
    </section>
  );
}
