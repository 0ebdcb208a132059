import type { VNode } from 'preact';
import { formatCount, formatTime } from '@/engine/i18n/format-quantities';
import { msg, t, type Text } from '@/engine/i18n/messages';
import { SHIP_NAMES } from '@/space/content/ships';
import { ItemPicture } from '@/space/shop/shop';
import { SHIP_TEXT } from '@/space/text/ships';
import { CARDS, isCard } from '../../content/cards';
import type { LiveryName } from '../../content/liveries';
import { liveryWorn } from '../../save/progress';
import { runsFlown, type LoggedRun } from '../../save/run-history';
import { CARD_TEXT } from '../../text/cards';
import { difficultyName, runName } from '../../text/run-name';
import { RankPips, strongestFirst } from '../build-summary';
import { cardPictureOf } from '../card-pictures';
import { shipPictureOf } from './pictures';
import type { SectionContext } from './section-context';
import { inPages, Plate, type Entry, type Spread } from './spread';

const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
const RUNS_PER_PAGE = 10;
const OUTCOME_NAMES: Readonly<Record<LoggedRun['outcome'], Text>> = {
  won: msg('Victory'),
  lost: msg('Ship lost'),
  givenUp: msg('Given up'),
  unfinished: msg('Unfinished'),
};

function RunPlate({ run, picture }: { run: LoggedRun } & Pick<Entry, 'picture'>): VNode {
  const ship = SHIP_NAMES.find((name) => name === run.ship);
  const cards = strongestFirst(
    Object.entries(run.cards).flatMap(([card, rank]) => (isCard(card) ? { card, rank } : [])),
  );
  const figures = { worlds: run.worldsFreed, time: formatTime(run.ticks) };
  return (
    <article class={`leaf plate run-plate ${run.outcome}`} aria-live="polite">
      <div class="mount">
        <ItemPicture picture={picture} />
      </div>
      <div>
        <h2>
          {OUTCOME_NAMES[run.outcome]()} <b>{formatCount(run.score)}</b>
        </h2>
        <p>{[ship && SHIP_TEXT[ship].name(), runName(run)].filter(Boolean).join(' · ')}</p>
        <p class="margin-note">
          {t('{worlds, plural, one {# world} other {# worlds}} in {time}', figures)} · {DATE.format(run.time)}
        </p>
      </div>
      <ul class="logged-cards" tabIndex={0} aria-label={t('Cards')}>
        {cards.map((held) => (
          <li key={held.card} class={CARDS[held.card].evolves ? 'evolved' : ''}>
            <ItemPicture picture={cardPictureOf(held.card)} />
            {CARD_TEXT[held.card].name()}
            <RankPips {...held} />
          </li>
        ))}
        {cards.length === 0 && <li>{t('No cards')}</li>}
      </ul>
    </article>
  );
}

function runEntry(run: LoggedRun, livery: LiveryName): Entry {
  const picture = shipPictureOf({ ship: SHIP_NAMES.find((name) => name === run.ship) ?? 'scout', livery });
  return {
    id: run.id,
    name: formatCount(run.score),
    note: `${OUTCOME_NAMES[run.outcome]()} · ${difficultyName(run)}`,
    picture,
    standing: run.outcome === 'won' ? 'done' : undefined,
    plate: () => <RunPlate run={run} picture={picture} />,
  };
}

export function runPages({ progress }: SectionContext): Spread[] {
  const livery = liveryWorn(progress);
  const heading = { title: t('Latest runs'), tally: t('{count, number} flown', { count: runsFlown(progress) }) };
  const pages = inPages(progress.runs, RUNS_PER_PAGE);
  if (pages.length > 0) return pages.map((runs) => ({ ...heading, entries: runs.map((run) => runEntry(run, livery)) }));
  const cover = (
    <Plate picture={shipPictureOf({ ship: 'scout', livery })} title={t('A clean page')}>
      <p>{t('Your last 50 runs are written here, each with its build.')}</p>
    </Plate>
  );
  return [{ ...heading, entries: [], cover: () => cover }];
}
