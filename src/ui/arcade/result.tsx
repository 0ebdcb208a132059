// The end of a run: its route, its build and its score.

import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { CARDS } from '../../content/cards';
import { isGun, nameOf } from '../../content/outfit';
import { SHIPS } from '../../content/ships';
import { LEVELS } from '../../content/steps';
import { worldAt } from '../../content/worlds';
import { formatCount } from '../../core/counts';
import type { Cause } from '../../flight/state';
import { talliesOf } from '../../modes/arcade/scoring';
import type { ArcadeState } from '../../modes/arcade/state';
import type { ScoreFeat } from '../../saves/link';
import type { Profile } from '../../saves/profile';
import { Button } from '../button';
import { formatTime } from '../format';
import { ICONS } from '../icons';
import { ShareButton, ToBeat } from '../links/result';
import { ReplayButton } from '../replay/button';
import { BackButton, Trouble, type ScreenProps } from '../screens/parts';
import { lookOf } from '../shop/fittings';
import { Picture } from '../shop/shop';
import { faceOf } from './card-looks';
import { NextUnlock, Trail, Unveiled } from './parts';
import { bestOn, isDaily, LINKED, recordKeyOf, seedToShare } from './plan';
import { adviceAfter } from './stories';
import './result.css';

/** Two rows of the build, on the smallest phone. */
const MOST_SHOWN = 20;

function kindOf(run: ArcadeState): string {
  const kind = isDaily(run) ? `Daily ${run.source}` : LEVELS[run.level].name;
  return run.endless ? `Endless · ${kind}` : kind;
}

function standingOf(run: ArcadeState, profile: Profile): string {
  const daily = isDaily(run) && !run.endless;
  const best = daily ? bestOn(run.source, profile) : (profile.records[recordKeyOf(run)] ?? 0);
  if (best > run.score) return `${daily ? 'Day’s best' : 'Best'} ${formatCount(best)}`;
  return daily ? 'The day’s best' : 'Score';
}

function featOf({ seed, score, level, endless, source }: ArcadeState): ScoreFeat {
  return { game: 'arcade', seed, score, level, endless, ownPool: source === '' };
}

function Build({ run: { outfit, cards } }: { run: ArcadeState }): VNode {
  const things = [
    ...outfit.fitted.filter(isGun).map((gun) => ({ ...lookOf(gun), name: nameOf(gun) })),
    ...cards.map((card) => ({ ...faceOf(card), name: CARDS[card].name })),
  ];
  const shown = things.length > MOST_SHOWN ? things.slice(0, MOST_SHOWN - 1) : things;
  return (
    <div class="build-up" role="img" aria-label={[SHIPS[outfit.ship], ...things].map(({ name }) => name).join(', ')}>
      <Picture card={{ picture: outfit.ship }} />
      <div>
        {shown.map((thing) => (
          <Picture key={thing.name} card={thing} />
        ))}
        {shown.length < things.length && <b>{`+${things.length - shown.length}`}</b>}
      </div>
    </div>
  );
}

export function Result({ shell, run, cause }: ScreenProps & { run: ArcadeState; cause?: Cause }): VNode {
  const won = run.stage === 'won';
  const { value: profile } = shell.profile;
  const record = shell.launcher.newRecord.value;
  const sum = (part: 'ticks' | 'kills'): number => talliesOf(run).reduce((total, tally) => total + tally[part], 0);
  const advice = won ? 'Every world is free. In Endless, this ship flies on.' : adviceAfter(run, cause);
  const retry = (
    <Button class={won ? 'wide' : 'wide primary'} action="retry" focused={!won} onPress={() => shell.act('retry')}>
      <ICONS.retry /> {won ? 'Fly again' : 'Retry'}
    </Button>
  );
  return (
    <section class={`console result ${run.stage}`} aria-label="Result">
      <div class="verdict">
        <h1>{won ? 'Victory' : 'Ship lost'}</h1>
        <p class="why">{advice}</p>
        <p class={record ? 'total record' : 'total'}>
          <small>
            {record && <Trophy />}
            {record ? 'New record' : standingOf(run, profile)}
          </small>
          <strong>{formatCount(run.score)}</strong>
        </p>
        <p class="terms stacked">
          <span>{won ? kindOf(run) : `${kindOf(run)} · ${worldAt(run.world).name}`}</span>
          <span>{`${formatTime(sum('ticks'))} · ${formatCount(sum('kills'))} kills`}</span>
        </p>
        {run.source === LINKED && <ToBeat shell={shell} feat={featOf(run)} />}
        {run.source !== '' && run.source !== LINKED && !isDaily(run) && (
          <p class="terms">
            Seed <b class="seed">{seedToShare(run, profile)}</b>
          </p>
        )}
      </div>
      <div class="ledger">
        <Unveiled shell={shell} />
        <NextUnlock shell={shell} />
        <Trail run={run} />
        <Build run={run} />
      </div>
      <nav>
        <BackButton shell={shell}>Title</BackButton>
        <ReplayButton shell={shell} />
        <ShareButton shell={shell} feat={featOf(run)} />
        {retry}
        {won && (
          <Button class="wide primary" action="endless" focused onPress={() => shell.act('endless')}>
            <ICONS.endless /> Endless
          </Button>
        )}
      </nav>
      <Trouble shell={shell} />
    </section>
  );
}
