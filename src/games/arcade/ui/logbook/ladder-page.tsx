import { Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { LADDER } from '../../content/levels';
import { SECOND_LADDER } from '../../content/rungs';
import { highestRungWon } from '../../save/marks';
import { highestOpenRung } from '../../save/progress';
import { RUNGS } from '../../save/records';
import { difficultyName } from '../../text/run-name';
import { rungText } from '../../text/run-rules';
import { rungPictureOf } from './pictures';
import type { SectionContext } from './section-context';
import { countOf, Plate, type Entry, type Spread } from './spread';

function nameOf(rung: number): string {
  return difficultyName({ level: LADDER.level, rung });
}

/** Lists every rule in force, the rung's own first. */
function RungPlate({ rung, locked }: { rung: number; locked: boolean }): VNode {
  if (rung === 0)
    return (
      <Plate picture={rungPictureOf(0)} title={nameOf(0)}>
        <p>{t('No added rule. Each rung adds one to all those below it, and scores more.')}</p>
      </Plate>
    );
  const { name, description } = rungText(rung);
  const below = RUNGS.slice(0, rung - 1).map((one) => rungText(one).name());
  return (
    <Plate picture={rungPictureOf(rung)} standing={locked ? 'locked' : undefined} title={`${nameOf(rung)} · ${name()}`}>
      <p>
        {description()} {t('You take {harm, number, percent} more damage.', { harm: rung * SECOND_LADDER.harmPerRung })}
      </p>
      <p class="margin-note">
        {locked && <Lock />} {locked && t('To unlock: Win {rung}.', { rung: nameOf(rung - 1) })}
        {!locked && below.length > 0 && t('Also in force: {rules}.', { rules: below.join(', ') })}
      </p>
    </Plate>
  );
}

export function ladderPage({ progress, change }: SectionContext): Spread {
  const [won, open] = [highestRungWon(progress.marks), highestOpenRung(progress)];
  const entries = [0, ...RUNGS].map((rung): Entry => ({
    id: String(rung),
    name: nameOf(rung),
    note: rung > 0 ? rungText(rung).name() : t('No rung'),
    picture: rungPictureOf(rung),
    standing: rung <= won ? 'done' : rung > open ? 'locked' : undefined,
    onPress: () => rung <= open && change({ plan: { ...progress.plan, level: LADDER.level, rung } }),
    plate: () => <RungPlate rung={rung} locked={rung > open} />,
  }));
  const leading = String(Math.min(progress.plan.rung, open));
  return { title: t('The ladder'), tally: countOf(Math.max(0, won), LADDER.rungs), entries, leading };
}
