// The pieces that a run's screens share.

import { Hexagon, Layers, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { formatCount } from '@/engine/i18n/format-quantities';
import type { ArcadeState } from '../sim/state';
import { PlanetPortrait } from '@/space/view/planet-portrait';
import type { ArcadeHudProps } from './hud-store';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { BackButton } from '@/engine/ui/menu';
import { ActionIconButton } from '@/engine/ui/action-icon-button';
import { worldName } from '@/space/text/world-names';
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
