// The end of a run: its route, its build and its score.

import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatCount, formatTime } from '@/engine/i18n/format-quantities';
import type { FlightDeath } from '@/space/hud/death-cause';
import { talliesOf } from '../sim/scoring';
import { hasGivenSeed, isDaily, isSortie, LINKED_SOURCE, TYPED_SOURCE } from '../sim/run-identity';
import { worldCountOf } from '../sim/route';
import type { ArcadeState } from '../sim/state';
import type { Profile } from '@/engine/save/profile';
import { ActionButton } from '@/engine/ui/action-button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { ShareButton, ScoreToBeat } from '@/engine/ui/challenge-widgets';
import { ReplayButton } from '@/engine/ui/replay-button';
import { BackButton, ErrorNotice } from '@/engine/ui/menu';
import { BuildSummary } from './build-summary';
import { RouteProgress } from './components';
import { NewUnlocks, NextFeat } from './unlock-notices';
import { adviceAfterLoss } from '../text/advice';
import { challengeResultOf, termsOf } from '../save/challenge-link';
import { arcadeProgress, liveryWorn } from '../save/progress';
import { bestScoreFor } from '../save/records';
import { canContinueAsEndless } from '../sim/world-travel';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { worldName } from '@/space/text/world-names';
import { seedToShare } from '../save/seed-text';
import { difficultyName } from '../text/run-name';
import './result-screen.css';

/** A typed seed has a line of its own, where it can be copied. */
function runKindLabel(run: ArcadeState): string {
  const kind = isDaily(run) ? t('Daily {date}', { date: run.source }) : difficultyName(run);
  if (isSortie(run)) return t('Sortie · {level}', { level: kind });
  return run.endless ? t('Endless · {kind}', { kind }) : kind;
}

function bestScoreLabel(run: ArcadeState, profile: Profile): string {
  const daily = isDaily(run) && !run.endless;
  const best = bestScoreFor(run, profile);
  const score = formatCount(best);
  if (best <= run.score) return daily && best === run.score ? t('The day’s best') : t('Score');
  if (hasGivenSeed(run)) return t('Seed’s best {score}', { score });
  return daily ? t('Day’s best {score}', { score }) : t('Best {score}', { score });
}

export function ArcadeResultScreen({ run, death }: { run: ArcadeState; death: FlightDeath | null }): VNode {
  const host = useHost();
  const won = run.stage === 'won';
  const { value: profile } = host.profile;
  const record = host.session.newRecord.value;
  const sum = (part: 'ticks' | 'kills'): number => talliesOf(run).reduce((total, tally) => total + tally[part], 0);
  const totals = { time: formatTime(sum('ticks')), kills: sum('kills') };
  const goesOn = won && canContinueAsEndless(run);
  const praise = goesOn ? t('Every world is free. In Endless, this ship flies on.') : t('Three more worlds are free.');
  const advice = won ? praise : adviceAfterLoss(run, death?.cause);
  const recordLabel = hasGivenSeed(run) ? t('Best on this seed') : t('New record');
  return (
    <section class={`console result ${run.stage}`} aria-label={t('Result')}>
      <div class="result-summary">
        <h1>{won ? t('Victory') : t('Ship lost')}</h1>
        <p class="result-advice">
          {death && <strong class="killer">{death.name}</strong>}
          {advice}
        </p>
        <p class={record ? 'total record' : 'total'}>
          <small>
            {record && <Trophy />}
            {record ? recordLabel : bestScoreLabel(run, profile)}
          </small>
          <strong>{formatCount(run.score)}</strong>
        </p>
        <p class="run-details stacked">
          <span>{won ? runKindLabel(run) : `${runKindLabel(run)} · ${worldName(run.world)}`}</span>
          <span>{t('{time} · {kills, plural, one {# kill} other {# kills}}', totals)}</span>
        </p>
        {run.source === LINKED_SOURCE && <ScoreToBeat terms={termsOf(run)} score={run.score} />}
        {run.source === TYPED_SOURCE && (
          <p class="run-details">
            {t('Seed')}{' '}
            <b class="seed">{seedToShare(run.seed, run.seedText ?? arcadeProgress.read(profile).plan.typed)}</b>
          </p>
        )}
      </div>
      <div class="result-details">
        <NewUnlocks run={run} />
        <NextFeat />
        <RouteProgress reports={run.reports} worldCount={worldCountOf(run)} />
        <BuildSummary run={run} livery={liveryWorn(arcadeProgress.read(profile))} />
      </div>
      <nav>
        <BackButton>{t('Title')}</BackButton>
        <ReplayButton />
        <ShareButton result={challengeResultOf(run)} />
        <ActionButton class={goesOn ? 'wide' : 'wide primary'} action="retry" focused={!goesOn}>
          <ACTION_ICONS.retry /> {won ? t('Fly again') : t('Retry')}
        </ActionButton>
        {goesOn && (
          <ActionButton class="wide primary" action="endless" focused>
            <ACTION_ICONS.endless /> {t('Endless')}
          </ActionButton>
        )}
      </nav>
      <ErrorNotice />
    </section>
  );
}
