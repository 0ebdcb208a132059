// The top of the start screen: the chosen ship and its rule, or the daily run's date, or the field for a seed.

import type { Signal } from '@preact/signals';
import { Lock, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { DRAWINGS } from '@assets/sprites/3d';
import { useHost } from '@/engine/game/host';
import { formatCount } from '@/engine/i18n/format-quantities';
import { msg, t } from '@/engine/i18n/messages';
import { DEFAULT_PAINT_SCHEME } from '@/engine/render/paint-colours';
import type { Setup } from '@/engine/sim/game';
import { memoised } from '@/engine/sim/memoise';
import { Portrait } from '@/engine/ui/model-portrait';
import { SHIP_NAMES, type ShipName } from '@/space/content/ships';
import { fittingName } from '@/space/text/fittings';
import { SHIP_TEXT } from '@/space/text/ships';
import type { LiveryName } from '../content/liveries';
import { LIVERIES } from '../view/liveries';
import { currentRuleset, RULESETS } from '../content/rulesets';
import { STARTERS } from '../content/starters';
import { liveryWorn, type ArcadeProgress, type Plan } from '../save/progress';
import { bestScoreFor } from '../save/records';
import { limitSeedField, MAX_SEED_CHARACTERS, seedCutOff } from '../save/seed-text';
import { describeNextDaily } from '../text/run-options';
import { SHIP_RULE_TEXT } from '../text/run-rules';
import type { DailyClock } from '@/engine/ui/daily-clock';

const SHIP_STATS = [
  [msg('Hull'), 'hull'],
  [msg('Shield'), 'shield'],
  [msg('Speed'), 'cruise'],
] as const;

/** Something locked that was tapped, and is shown in place of the chosen ship with how to earn it. */
export type LockedPreview = { ship?: ShipName; name: string; text: string } | null;

export interface SectionProps {
  progress: ArcadeProgress;
  /** The run that the present choices would start, and its ship. */
  setup: Partial<Setup>;
  chosenShip: ShipName;
  lockedPreview: Signal<LockedPreview>;
  clock: DailyClock;
  choose: (change: Partial<Plan>) => void;
}

const paintSchemeOf = memoised((livery: LiveryName) => ({ ...DEFAULT_PAINT_SCHEME, ship: LIVERIES[livery] }));

export function BarePicture({ of, livery = 'standard' }: { of: string; livery?: LiveryName }): VNode {
  return (
    <i class="picture">
      <Portrait of={of} from={DRAWINGS} look={paintSchemeOf(livery)} />
    </i>
  );
}

function BestScore({ score, label }: { score: number; label: string }): VNode {
  return (
    <b class="best">
      <Trophy role="img" aria-label={label} /> {formatCount(score)}
    </b>
  );
}

function SeedField({ progress, choose, best, oldBest }: SectionProps & Record<'best' | 'oldBest', number>): VNode {
  const host = useHost();
  const cutOff = seedCutOff(progress.plan.typed);
  return (
    <>
      <input
        type="text"
        aria-label={t('Seed')}
        placeholder={t('Any word or number')}
        value={progress.plan.typed}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="go"
        onInput={({ currentTarget }) => choose({ typed: limitSeedField(currentTarget.value) })}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key !== 'Enter' || isComposing) return;
          currentTarget.blur();
          host.act('start');
        }}
      />
      <p class={cutOff ? 'warning' : ''} role="status">
        {cutOff
          ? t('Only the first {max} characters count.', { max: cutOff })
          : t('Up to {max} characters. One seed is the same run for everyone.', { max: MAX_SEED_CHARACTERS })}
      </p>
      <p class="kit seed-best">
        {best > 0 && <BestScore score={best} label={t('Best on this seed')} />}
        {oldBest > 0 && <small>{t('By the old rules: {score}', { score: formatCount(oldBest) })}</small>}
      </p>
    </>
  );
}

/** A ship's stats, each as a share of the best among the starting ships. */
function ShipStatBars({ ship }: { ship: ShipName }): VNode {
  const { ships } = RULESETS[currentRuleset()].tuning;
  const best = (stat: (typeof SHIP_STATS)[number][1]): number => Math.max(...SHIP_NAMES.map((one) => ships[one][stat]));
  return (
    <dl class="ship-stats">
      {SHIP_STATS.map(([name, stat]) => (
        <div key={stat} style={`--share:${ships[ship][stat] / best(stat)}`}>
          <dt>{name()}</dt>
          <dd>{ships[ship][stat]}</dd>
        </div>
      ))}
    </dl>
  );
}

function ShipRule({ ship }: { ship: ShipName }): VNode {
  const { name, description } = SHIP_RULE_TEXT[ship];
  return (
    <span class="ship-rule">
      <b>{t('{rule}:', { rule: name() })}</b> {description()}
    </span>
  );
}

export function ShipPreview(props: SectionProps): VNode {
  const { progress, setup, chosenShip } = props;
  const { kind, level } = progress.plan;
  const { ruleset = currentRuleset(), source = '', seed, rung, endless = false } = setup;
  const locked = props.lockedPreview.value;
  const ship = locked?.ship ?? chosenShip;
  const daily = kind === 'daily';
  const profile = useHost().profile.value;
  const run = { ruleset, seed: seed ?? 0, source, level: daily ? 'normal' : level, rung, endless } as const;
  // An empty field leaves the seed to chance, and so has no best.
  const bestBy = (rules: string): number =>
    kind === 'typed' && seed === undefined ? 0 : bestScoreFor({ ...run, ruleset: rules }, profile);
  const best = bestBy(ruleset);
  return (
    <div class={locked ? 'ship-preview locked' : 'ship-preview'}>
      <BarePicture key={ship} of={ship} livery={liveryWorn(progress)} />
      <div>
        {kind === 'typed' && !locked ? (
          <SeedField {...props} best={best} oldBest={bestBy('original')} />
        ) : (
          <>
            <h2>
              {locked && <Lock />}
              {locked?.name ?? (daily ? source : SHIP_TEXT[ship].name())}
            </h2>
            <p class={locked ? 'warning' : ''} role="status" aria-live={daily && !locked ? 'off' : undefined}>
              {locked?.text ?? (daily ? describeNextDaily(props.clock.minutesLeft) : <ShipRule ship={ship} />)}
            </p>
            <p class="kit">
              {STARTERS[ship].guns.map((gun) => (
                <b key={gun}>
                  <BarePicture of={`${gun}Gun`} /> {fittingName(gun)}
                </b>
              ))}
              {best > 0 && !locked && <BestScore score={best} label={daily ? t('Today’s best') : t('Best')} />}
            </p>
            <ShipStatBars ship={ship} />
          </>
        )}
      </div>
    </div>
  );
}
