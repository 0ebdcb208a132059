// The end of a run: its route, its build and its score.

import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { CARDS } from '../content/cards';
import { isGun, fittingName } from '@/space/content/outfit';
import { SHIPS } from '@/space/content/ships';
import { DIFFICULTY_LEVELS } from '../content/difficulty';
import { worldAt } from '@/space/content/worlds';
import { formatCount } from '@/engine/i18n/numbers';
import type { DamageCause } from '@/space/sim/state';
import { talliesOf } from '../sim/scoring';
import type { ArcadeState } from '../sim/state';
import type { Profile } from '@/engine/save/profile';
import { Button } from '@/engine/ui/button';
import { formatTime } from '@/engine/i18n/format';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { ShareButton, ScoreToBeat } from '@/engine/ui/challenge-widgets';
import { ReplayButton } from '@/engine/ui/replay-button';
import { BackButton, ErrorNotice, type ScreenProps } from '@/engine/ui/menu';
import { fittingDisplayOf } from '@/space/shop/fitting-display';
import { ItemPicture } from '@/space/shop/shop';
import { cardPictureOf } from './card-icons';
import { NextUnlock, RouteProgress, NewUnlocks } from './components';
import { dailyBestOn, isDaily, LINKED_SOURCE, recordKeyOf, seedToShare } from '../save/run-setup-and-progress';
import { adviceAfterLoss } from './event-messages';
import { challengeResultOf, termsOf } from '../save/challenge-link';
import { arcadeProgress } from '../save/progress-schema';
import './result-screen.css';

/** Two rows of the build, on the smallest phone. */
const MAX_BUILD_ICONS = 20;

function runKindLabel(run: ArcadeState): string {
  const kind = isDaily(run) ? `Daily ${run.source}` : DIFFICULTY_LEVELS[run.level].name;
  return run.endless ? `Endless · ${kind}` : kind;
}

function bestScoreLabel(run: ArcadeState, profile: Profile): string {
  const daily = isDaily(run) && !run.endless;
  const best = daily ? dailyBestOn(run.source, arcadeProgress.read(profile)) : (profile.records[recordKeyOf(run)] ?? 0);
  if (best > run.score) return `${daily ? 'Day’s best' : 'Best'} ${formatCount(best)}`;
  return daily ? 'The day’s best' : 'Score';
}

function BuildSummary({ run: { outfit, cards } }: { run: ArcadeState }): VNode {
  const things = [
    ...outfit.fitted.filter(isGun).map((gun) => ({ ...fittingDisplayOf(gun), name: fittingName(gun) })),
    ...cards.map((card) => ({ ...cardPictureOf(card), name: CARDS[card].name })),
  ];
  const shown = things.length > MAX_BUILD_ICONS ? things.slice(0, MAX_BUILD_ICONS - 1) : things;
  return (
    <div
      class="build-summary"
      role="img"
      aria-label={[SHIPS[outfit.ship], ...things].map(({ name }) => name).join(', ')}
    >
      <ItemPicture card={{ picture: outfit.ship }} />
      <div>
        {shown.map((thing) => (
          <ItemPicture key={thing.name} card={thing} />
        ))}
        {shown.length < things.length && <b>{`+${things.length - shown.length}`}</b>}
      </div>
    </div>
  );
}

export function ArcadeResultScreen({
  host,
  run,
  cause,
}: ScreenProps & { run: ArcadeState; cause?: DamageCause }): VNode {
  const won = run.stage === 'won';
  const { value: profile } = host.profile;
  const record = host.session.newRecord.value;
  const sum = (part: 'ticks' | 'kills'): number => talliesOf(run).reduce((total, tally) => total + tally[part], 0);
  const advice = won ? 'Every world is free. In Endless, this ship flies on.' : adviceAfterLoss(run, cause);
  const retry = (
    <Button class={won ? 'wide' : 'wide primary'} action="retry" focused={!won} onPress={() => host.act('retry')}>
      <ACTION_ICONS.retry /> {won ? 'Fly again' : 'Retry'}
    </Button>
  );
  return (
    <section class={`console result ${run.stage}`} aria-label="Result">
      <div class="result-summary">
        <h1>{won ? 'Victory' : 'Ship lost'}</h1>
        <p class="result-advice">{advice}</p>
        <p class={record ? 'total record' : 'total'}>
          <small>
            {record && <Trophy />}
            {record ? 'New record' : bestScoreLabel(run, profile)}
          </small>
          <strong>{formatCount(run.score)}</strong>
        </p>
        <p class="run-details stacked">
          <span>{won ? runKindLabel(run) : `${runKindLabel(run)} · ${worldAt(run.world).name}`}</span>
          <span>{`${formatTime(sum('ticks'))} · ${formatCount(sum('kills'))} kills`}</span>
        </p>
        {run.source === LINKED_SOURCE && <ScoreToBeat game="arcade" terms={termsOf(run)} score={run.score} />}
        {run.source !== '' && run.source !== LINKED_SOURCE && !isDaily(run) && (
          <p class="run-details">
            Seed <b class="seed">{seedToShare(run, arcadeProgress.read(profile))}</b>
          </p>
        )}
      </div>
      <div class="result-details">
        <NewUnlocks host={host} />
        <NextUnlock host={host} />
        <RouteProgress run={run} />
        <BuildSummary run={run} />
      </div>
      <nav>
        <BackButton>Title</BackButton>
        <ReplayButton />
        <ShareButton result={challengeResultOf(run)} />
        {retry}
        {won && (
          <Button class="wide primary" action="endless" focused onPress={() => host.act('endless')}>
            <ACTION_ICONS.endless /> Endless
          </Button>
        )}
      </nav>
      <ErrorNotice />
    </section>
  );
}
