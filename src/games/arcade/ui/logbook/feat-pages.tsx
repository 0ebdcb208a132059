import { Gift, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { CHAPTERS, FEAT_NAMES, FEATS, isCareerFeat, rewardNameOf, type FeatName } from '../../content/feats';
import { isOpen, nearestFeat, progressToward } from '../../save/logbook';
import { isEarned, liveryWorn, pendingFeatFor, type ArcadeProgress } from '../../save/progress';
import { CHAPTER_NAMES, describeFeatGoal, featName } from '../../text/logbook/feats';
import { describeReward } from '../../text/logbook/rewards';
import { rewardPictureOf, shipPictureOf } from './pictures';
import type { SectionContext } from './section-context';
import { countOf, Meter, Plate, withContents, type Chapter, type Entry, type Spread, type Standing } from './spread';

type FeatProps = { feat: FeatName; progress: ArcadeProgress };

function standingOf({ feat, progress }: FeatProps): Standing | undefined {
  return isEarned(feat, progress) ? 'done' : isOpen(feat, progress) ? undefined : 'locked';
}

function FeatPlate({ feat, progress }: FeatProps): VNode {
  const { after, goal, reward } = FEATS[feat];
  const standing = standingOf({ feat, progress });
  const keptFromBefore = standing !== 'done' && !pendingFeatFor(rewardNameOf(feat), progress);
  const seal = standing === 'done' ? t('Done') : undefined;
  return (
    <Plate picture={rewardPictureOf(reward)} standing={standing} title={featName(feat)} seal={seal}>
      <p>
        {describeFeatGoal(feat)} {isCareerFeat(feat) && t('All your runs count.')}
      </p>
      {standing === 'locked' && after ? (
        <p class="margin-note">
          <Lock /> {t('Opens after {feat}.', { feat: featName(after) })}
        </p>
      ) : (
        <Meter done={progressToward(feat, progress)} total={goal} />
      )}
      <p class="prize-line">
        <Gift role="img" aria-label={t('Unlocks')} />{' '}
        {keptFromBefore ? t('{reward} (yours already)', { reward: describeReward(reward) }) : describeReward(reward)}
      </p>
    </Plate>
  );
}

function featEntry(feat: FeatName, progress: ArcadeProgress): Entry {
  const standing = standingOf({ feat, progress });
  return {
    id: feat,
    name: featName(feat),
    picture: rewardPictureOf(FEATS[feat].reward),
    note: standing ? undefined : countOf(progressToward(feat, progress), FEATS[feat].goal),
    standing,
    plate: () => <FeatPlate feat={feat} progress={progress} />,
  };
}

function Frontispiece({ progress }: Pick<FeatProps, 'progress'>): VNode {
  const next = nearestFeat(progress);
  return (
    <Plate picture={shipPictureOf({ ship: 'scout', livery: liveryWorn(progress) })} title={t('Pilot’s Logbook')}>
      <p>{t('Each feat unlocks a card, a ship or a livery, and opens new feats for your next run.')}</p>
      <Meter done={FEAT_NAMES.filter((feat) => isEarned(feat, progress)).length} total={FEAT_NAMES.length} />
      <p class="margin-note">
        {next ? t('Nearest: {goal}', { goal: describeFeatGoal(next) }) : t('Every page is written.')}
      </p>
    </Plate>
  );
}

export function featPages({ progress, turnTo }: SectionContext): Spread[] {
  const chapters = CHAPTERS.map((chapter): Chapter => {
    const entries = FEAT_NAMES.filter((feat) => FEATS[feat].chapter === chapter).map((feat) =>
      featEntry(feat, progress),
    );
    const done = entries.filter(({ standing }) => standing === 'done').length;
    const next = entries.find(({ standing }) => !standing);
    return {
      title: CHAPTER_NAMES[chapter](),
      tally: countOf(done, entries.length),
      entries,
      leading: next?.id,
      picture: (next ?? entries.at(-1))?.picture ?? rewardPictureOf({ livery: 'standard' }),
      standing: next ? undefined : 'done',
    };
  });
  return withContents({ title: t('Feats'), cover: () => <Frontispiece progress={progress} /> }, chapters, turnTo);
}
