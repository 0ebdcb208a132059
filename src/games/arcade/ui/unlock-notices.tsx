// What a tally and a result say of the logbook.

import { BookOpen, LockOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { ItemPicture } from '@/space/shop/shop';
import { FEAT_NAMES, FEATS, rewardNameOf } from '../content/feats';
import { featsEarnedBy, nearestFeat, progressToward } from '../save/logbook';
import { arcadeProgress } from '../save/progress';
import { wasUnlockedInVersion1 } from '../save/v1/unlocks';
import type { ArcadeState } from '../sim/state';
import { describeFeatGoal } from '../text/logbook/feats';
import { rewardName } from '../text/logbook/rewards';
import { Logbook } from './logbook/logbook';
import { rewardPictureOf } from './logbook/pictures';
import { countOf } from './logbook/spread';

/** More than this are shown by their pictures alone. */
const MAX_NAMED_UNLOCKS = 6;

/** What the last tally unlocked or, given a finished run, all that the run did. */
export function NewUnlocks({ run }: { run?: ArcadeState }): VNode | null {
  const progress = arcadeProgress.read(useHost().profile.value);
  const ofRun = run ? featsEarnedBy(run, progress) : [];
  const feats = FEAT_NAMES.filter((feat) => {
    const reward = rewardNameOf(feat);
    return (
      progress.unveiled.includes(reward) || (ofRun.includes(feat) && !wasUnlockedInVersion1(reward, progress.feats))
    );
  });
  if (feats.length === 0) return null;
  return (
    <p class="unlock-notice" role="status">
      <strong>
        <LockOpen /> {t('Unlocked')}
      </strong>
      {feats.map((feat) => (
        <span key={feat}>
          <ItemPicture picture={rewardPictureOf(FEATS[feat].reward)} />
          <span class={feats.length > MAX_NAMED_UNLOCKS ? 'spoken' : ''}>{rewardName(FEATS[feat].reward)}</span>
        </span>
      ))}
    </p>
  );
}

/** The nearest feat, as a reason to fly again. It opens the logbook at its page. */
export function NextFeat(): VNode | null {
  const host = useHost();
  const progress = arcadeProgress.read(host.profile.value);
  const feat = nearestFeat(progress);
  if (!feat) return null;
  const { goal, reward } = FEATS[feat];
  const done = progressToward(feat, progress);
  const open = (): void => host.openPage(() => <Logbook at={{ section: 'feats', entryId: feat }} />);
  return (
    <Button class="next-feat" label={t('Logbook')} style={`--share:${done / goal}`} onPress={open}>
      <ItemPicture picture={rewardPictureOf(reward)} />
      <span>
        <small>{t('Next, for {reward} · {count}', { reward: rewardName(reward), count: countOf(done, goal) })}</small>
        {describeFeatGoal(feat)}
      </span>
      <BookOpen />
    </Button>
  );
}
