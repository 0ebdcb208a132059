// A finished race against its ghost: whose ghost it was, and where the time went.

import type { VNode } from 'preact';
import { useHost } from '@/engine/game/host';
import { formatGap, gapHundredths } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import type { Ghost } from '@/engine/sim/game';
import { bestGhostOf, raceProgress } from '../save/progress';
import { raceClockTicks, splitsOf, type RaceState } from '../sim/state';
import { ghostLabel, sectorGaps } from '../text/ghost';

function Gap({ hundredths }: { hundredths: number }): VNode {
  return <b class={hundredths > 0 ? 'behind' : 'ahead'}>{formatGap(hundredths)}</b>;
}

export function GhostComparison({ state, ghost }: { state: RaceState; ghost: Ghost }): VNode {
  const { profile, session } = useHost();
  const best = bestGhostOf(raceProgress.read(profile.value), state);
  return (
    <div class="ghost-comparison">
      <p>
        <span>{ghostLabel(ghost, { best, practice: session.practice.value })}</span>
        <Gap hundredths={gapHundredths(raceClockTicks(state), ghost.ticks)} />
      </p>
      <p aria-label={t('By thirds of the course')}>
        {sectorGaps(splitsOf(state), ghost.splits).map(({ name, hundredths }) => (
          <small key={name}>
            {name} <Gap hundredths={hundredths} />
          </small>
        ))}
      </p>
    </div>
  );
}
