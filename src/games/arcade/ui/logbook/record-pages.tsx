import { CalendarDays, CalendarHeart, ChevronsUp, Repeat, Sprout, Timer, Trophy, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { ARCADE_LEVELS } from '../../content/levels';
import { RECORD_KEYS, rungRecordKey, RUNGS, seededRunOfRecord, sortieRecordKey } from '../../save/records';
import { LEVEL_TEXT, recordName } from '../../text/run-options';
import { LEVEL_ICONS } from '../level-icons';
import type { SectionContext } from './section-context';
import { inPages, LeafHeading, type Spread } from './spread';

const ROWS_PER_LEAF = 10;

type Row = readonly [name: string, icon: LucideIcon, score: number];

/** A list that runs over as many leaves as it needs. An empty one has a leaf that says what it is for. */
function ledger(title: string, Emblem: LucideIcon, rows: readonly Row[], whileEmpty = ''): VNode[] {
  const leaves = rows.length > 0 ? inPages(rows, ROWS_PER_LEAF) : [[]];
  return leaves.map((shown, leaf) => (
    <div key={`${title} ${leaf}`} class="leaf">
      <LeafHeading title={title} />
      <Emblem class="watermark" />
      {shown.length === 0 ? (
        <p class="margin-note">{whileEmpty}</p>
      ) : (
        <dl class="record-list">
          {shown.map(([name, Icon, score]) => (
            <div key={name} class={score > 0 ? 'set' : ''}>
              <dt>
                <Icon /> {name}
              </dt>
              <dd>{score > 0 ? formatCount(score) : t('None yet')}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  ));
}

export function recordPages({ progress: { dailyBests }, records, today }: SectionContext): Spread[] {
  const best = (key: string): number => records[key] ?? 0;
  const byLevel = (keyOf: typeof sortieRecordKey): Row[] =>
    ARCADE_LEVELS.map((level) => [LEVEL_TEXT[level].name(), LEVEL_ICONS[level], best(keyOf(level))]);
  const named =
    (icon: LucideIcon) =>
    (key: string): Row => [recordName(key), icon, best(key)];
  const dailies = Object.entries(dailyBests).toSorted(([a], [b]) => b.localeCompare(a));
  const seeds = Object.keys(records).filter((key) => seededRunOfRecord(key));
  const leaves = [
    ledger(t('Best runs'), Trophy, [
      ...byLevel((level) => RECORD_KEYS[level]),
      [t('Endless'), Repeat, best(RECORD_KEYS.endless)],
      [t('Today’s daily'), CalendarDays, dailyBests[today] ?? 0],
      [t('Any daily'), CalendarHeart, best(RECORD_KEYS.daily)],
    ]),
    ledger(t('Sortie'), Timer, byLevel(sortieRecordKey)),
    ledger(t('The ladder'), ChevronsUp, RUNGS.map(rungRecordKey).map(named(ChevronsUp))),
    ledger(
      t('Daily runs'),
      CalendarDays,
      dailies.map(([date, score]) => [date, CalendarDays, score]),
      t('Your best for each daily run is written here.'),
    ),
    ledger(
      t('Seeds'),
      Sprout,
      seeds.toReversed().map(named(Sprout)),
      t('Your best on each typed or linked seed is written here.'),
    ),
  ].flat();
  const blank = <div key="blank" class="leaf" />;
  return inPages(leaves, 2).map((pair) => ({ leaves: [...pair, blank].slice(0, 2) }));
}
