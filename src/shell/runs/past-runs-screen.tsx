// Lists a game's last run and its best for each record, each with Watch and Share.

import { Film, History, Share2, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameDefinition } from '@/engine/game/definition';
import { useHost } from '@/engine/game/host';
import { describeSaveInLine, type GameMeta } from '@/engine/game/meta';
import { parseResult, type ChallengeResult } from '@/engine/game/rules';
import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { richText } from '@/engine/i18n/rich-text';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu } from '@/engine/ui/menu';
import type { PastRun } from './past-run-store';
import './past-runs-screen.css';

const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

interface PastRunsProps {
  game: GameMeta;
  definition: GameDefinition;
  /** Newest first, or null if they could not be read. */
  runs: readonly PastRun[] | null;
  onWatch: (run: PastRun) => unknown;
  onShare: (result: ChallengeResult, run: PastRun) => unknown;
}

/** A record may have been set on another phone, or before runs were kept, so the best run here need not hold it. */
function standingOf({ isLast, isBest, score }: PastRun, record = 0): string {
  const holdsRecord = isBest && score >= record;
  if (isLast) return holdsRecord ? t('Last and best') : t('Last run');
  return holdsRecord ? t('Best') : t('Best kept');
}

function RunRow({ game, definition, run, onWatch, onShare }: PastRunsProps & { run: PastRun }): VNode {
  const { recordKey, course, score, challenger } = run;
  const result = parseResult(definition.rules, run.result);
  const standing = standingOf(run, useHost().profile.value.records[recordKey]);
  const name = definition.recordName?.(recordKey) ?? game.courses?.[course - 1]?.();
  const mark =
    (result && definition.describeChallenge?.(result, game).resultText) ??
    (game.timed ? t('No time') : formatCount(score));
  const heading = describeSaveInLine(name ? [standing, name] : [standing]);
  const description = describeSaveInLine([heading, mark]);
  const details = [DATE.format(run.endedAt)];
  if (run.givenUp) details.push(t('Given up'));
  if (run.replayBytes === 0) details.push(t('No replay kept'));
  return (
    <li class={run.isLast ? 'last' : 'best'}>
      <div>
        <h2>
          {run.isLast ? <History /> : <Trophy />}
          <span>{heading}</span>
        </h2>
        <strong>{mark}</strong>
        <small>{describeSaveInLine(details)}</small>
        {challenger && <small>{richText(t('Challenge from <name/>'), { name: <bdi>{challenger.name}</bdi> })}</small>}
      </div>
      {run.replayBytes > 0 && (
        <Button class="tile" description={description} onPress={() => void onWatch(run)}>
          <Film /> {t('Watch')}
        </Button>
      )}
      {result && (
        <Button class="tile sharing" description={description} onPress={() => void onShare(result, run)}>
          <Share2 /> {t('Share')}
        </Button>
      )}
    </li>
  );
}

export function PastRunsScreen(props: PastRunsProps): VNode {
  const { game, runs } = props;
  const chosenCourse = useHost().profile.value.courses[game.name] ?? 1;
  const rankOf = ({ isLast, isSeedRecord, course }: PastRun): number =>
    isLast ? 0 : isSeedRecord ? 3 : course === chosenCourse ? 1 : 2;
  const ordered = runs?.toSorted((a, b) => rankOf(a) - rankOf(b) || a.course - b.course);
  const heading = (
    <>
      <h1>{t('Past runs')}</h1>
      <p class="lead">{game.title()}</p>
    </>
  );
  return (
    <Menu name="past-runs shaded" heading={heading} actions={<BackButton />}>
      {ordered?.length ? (
        <ul>
          {ordered.map((run) => (
            <RunRow key={run.id} {...props} run={run} />
          ))}
        </ul>
      ) : (
        <p class="lead none">
          <History />
          {ordered
            ? t('Nothing yet. Your last run and your best ones will be here, to watch and to share.')
            : t('Your past runs could not be read. Reload, and try again.')}
        </p>
      )}
    </Menu>
  );
}
