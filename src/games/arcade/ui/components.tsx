// The pieces that a run's screens share.

import { Hexagon, Layers, Lock, LockOpen, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { unlockedItemOf, UNLOCKS, type Unlock } from '../content/unlocks';
import { formatCount } from '@/engine/i18n/format-quantities';
import type { ArcadeState } from '../sim/state';
import { PlanetPortrait } from '@/space/view/planet-portrait';
import { ItemPicture } from '@/space/shop/shop';
import type { ArcadeHudProps } from './hud-store';
import { cardPictureOf } from './card-pictures';
import { arcadeProgress, nearestUnlock } from '../save/progress';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { BackButton } from '@/engine/ui/menu';
import { ActionIconButton } from '@/engine/ui/action-icon-button';
import { SHIP_TEXT } from '@/space/text/ships';
import { worldName } from '@/space/text/world-names';
import { CARD_TEXT } from '../text/cards';
import { describeUnlockGoal } from '../text/unlocks';
import { warePictureOf } from '@/space/shop/ware-pictures';
import './components.css';
import './large-screens.css';

type PageProps = { name: string; title: string; children: ComponentChildren };

/** A full page with a heading and a Back button. `name` is its CSS classes. */
export function Page({ name, title, children }: PageProps): VNode {
  return (
    <section class={`console ${name}`} aria-label={title}>
      <header>
        <h1>{title}</h1>
      </header>
      {children}
      <nav>
        <BackButton />
      </nav>
    </section>
  );
}

/** A menu in the middle of a run. */
export function RunMenu({ store, name, title, children }: ArcadeHudProps & PageProps): VNode {
  const { score, flight } = store.read();
  return (
    <section class={`console run-menu ${name}`} aria-label={title}>
      <header>
        <div>
          <h1>{title}</h1>
          <p>
            <b class="salvage">
              <Hexagon aria-label={t('Salvage')} role="img" />
              {formatCount(flight.kit.salvage)}
            </b>
            <b>
              <Trophy aria-label={t('Score')} role="img" />
              {formatCount(score)}
            </b>
          </p>
        </div>
        <Button class="corner" onPress={() => store.showInventory()}>
          <Layers />
          <small class="word">{t('Cards')}</small>
        </Button>
        <ActionIconButton worded instant class="corner" action="pause" />
      </header>
      {children}
    </section>
  );
}

/** The worlds freed, each with its grade, and a place for each that is still to come. Endless shows its last eight. */
export function RouteProgress({ reports, worldCount }: Pick<ArcadeState, 'reports'> & { worldCount: number }): VNode {
  const shown = reports.slice(-worldCount);
  return (
    <ol
      class="route-progress"
      style={`--worlds:${worldCount}`}
      aria-label={t('Worlds freed: {count}', { count: reports.length })}
    >
      {Array.from({ length: worldCount }, (_, index) => {
        const report = shown[index];
        if (!report)
          return <li key={index} class={index === shown.length ? 'ahead next' : 'ahead'} aria-hidden="true" />;
        const label = t('{world}, grade {grade}', { world: worldName(report.world), grade: report.grade });
        return (
          <li key={index} aria-label={label}>
            <PlanetPortrait world={report.world} />
            <b class={`grade ${report.grade}`}>{report.grade}</b>
          </li>
        );
      })}
    </ol>
  );
}

function UnlockedItem({ unlock }: { unlock: Unlock }): VNode {
  return (
    <span>
      <ItemPicture picture={'ship' in unlock ? warePictureOf(unlock.ship) : cardPictureOf(unlock.card)} />
      {'ship' in unlock ? SHIP_TEXT[unlock.ship].name() : CARD_TEXT[unlock.card].name()}
    </span>
  );
}

/** The nearest unlock, shown as a reason to fly again after a run that unlocked nothing. */
export function NextUnlock(): VNode | null {
  const progress = arcadeProgress.read(useHost().profile.value);
  const unlock = nearestUnlock(progress);
  if (!unlock || progress.unveiled.length > 0) return null;
  return (
    <p class="unlock-notice ahead">
      <strong>
        <Lock /> {t('{goal} to unlock', { goal: describeUnlockGoal(unlock) })}
      </strong>
      <UnlockedItem unlock={unlock} />
    </p>
  );
}

export function NewUnlocks(): VNode | null {
  const { unveiled } = arcadeProgress.read(useHost().profile.value);
  const unlocks = UNLOCKS.filter((unlock) => unveiled.includes(unlockedItemOf(unlock)));
  if (unlocks.length === 0) return null;
  return (
    <p class="unlock-notice" role="status">
      <strong>
        <LockOpen /> {t('Unlocked')}
      </strong>
      {unlocks.map((unlock) => (
        <UnlockedItem key={unlockedItemOf(unlock)} unlock={unlock} />
      ))}
    </p>
  );
}
