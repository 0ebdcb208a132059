// The menus in the middle of a run: the tally, the depot and the route.

import { ChevronLeft, Crosshair, Flag, Play, Rocket, Skull, Sparkles, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { worldAt } from '@/space/content/worlds';
import { formatCount, formatTime } from '@/engine/i18n/format-quantities';
import { CHOICE_ACTIONS, type ActionName } from '@/engine/input/actions';
import { isLastWorld, worldCountOf } from '../sim/route';
import { ActionButton } from '@/engine/ui/action-button';
import { Button } from '@/engine/ui/button';
import { WorldPicture } from '@/space/world-picture/world-picture';
import { Portrait } from '@/engine/ui/model-portrait';
import { cssColour } from '@/engine/ui/picture/markup';
import { Shop } from '@/space/shop/shop';
import type { ArcadeHudProps } from './hud-store';
import { explainGrade } from './grade-explanation';
import { RunMenu, RouteProgress } from './components';
import { NewUnlocks } from './unlock-notices';
import { depotShelves } from './shop-items';
import { DRAWINGS } from '@assets/sprites/3d';
import { t } from '@/engine/i18n/messages';
import { raiderName } from '@/space/text/raiders';
import { worldName } from '@/space/text/world-names';
import { worldText } from '@/space/text/worlds';
import { paletteOf } from '@/space/view/world-palettes';
import { taskText } from '../text/tasks';
import './run-menus.css';

function ContinueButton({ icon: Icon, label }: { icon: LucideIcon; label: string }): VNode {
  return (
    <nav>
      <ActionButton class="wide primary" action="next">
        <Icon /> {label}
      </ActionButton>
    </nav>
  );
}

export function TallyMenu({ store }: ArcadeHudProps): VNode | null {
  const run = store.read();
  const report = run.reports.at(-1);
  if (!report) return null;
  const { faults, line } = explainGrade(run, report);
  const last = isLastWorld(run);
  const stats = [
    [t('Damage'), formatCount(report.damageTaken), faults.includes('damageTaken')],
    [t('Time'), formatTime(report.ticks), faults.includes('ticks')],
    [t('Task'), report.taskDone ? t('Done') : t('Failed'), faults.includes('taskDone')],
    [t('Kills'), formatCount(report.kills)],
    [t('Best streak'), formatCount(report.longestStreak)],
    [t('Near misses'), formatCount(report.nearMisses)],
  ] as const;
  return (
    <RunMenu store={store} name="tally" title={t('{world} is free', { world: worldName(report.world) })}>
      <div class="result-summary">
        <div class="medal">
          <WorldPicture world={report.world} />
          <b class={`grade ${report.grade}`} role="img" aria-label={t('Grade {grade}', { grade: report.grade })}>
            {report.grade}
          </b>
        </div>
        <p class="total">
          <small>{t('Bonus')}</small>
          <strong>{`+${formatCount(report.bonus)}`}</strong>
        </p>
        <p class="result-advice">{line}</p>
      </div>
      <div class="result-details">
        <NewUnlocks />
        <dl class="tally-stats">
          {stats.map(([name, value, fault]) => (
            <div key={name} class={fault ? 'fault' : ''}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <ContinueButton icon={last ? Sparkles : Play} label={last ? t('Lap of honour') : t('To the depot')} />
    </RunMenu>
  );
}

export function DepotMenu({ store }: ArcadeHudProps): VNode {
  return (
    <RunMenu store={store} name="depot" title={t('Depot')}>
      <Shop orderHandler={store} shelves={depotShelves(store.read(), store.lastSwap)} selection={store.selection} />
      <ContinueButton icon={Rocket} label={t('Launch')} />
    </RunMenu>
  );
}

function WorldChoice({ world, action }: { world: number; action: ActionName }): VNode {
  const { law, advice, gun } = worldText(world);
  const palette = paletteOf(world);
  const { flagship } = worldAt(world);
  const facts = [
    [Crosshair, gun()],
    [Flag, taskText(world).objective()],
    [Skull, raiderName(flagship)],
  ] as const;
  return (
    <div style={`--tone:${cssColour(palette.planet.air)}`}>
      <ActionButton class="way" action={action}>
        <WorldPicture world={world}>
          <Portrait of={flagship} from={DRAWINGS} look={palette} />
        </WorldPicture>
        <span class="world-name">
          <strong>{worldName(world)}</strong>
          <b>{law()}</b>
        </span>
        <span class="choice-text">{advice()}</span>
        <span class="facts">
          {facts.map(([Icon, fact]) => (
            <small key={fact}>
              <Icon /> {fact}
            </small>
          ))}
        </span>
      </ActionButton>
    </div>
  );
}

export function RouteMenu({ store }: ArcadeHudProps): VNode {
  const run = store.read();
  return (
    <RunMenu store={store} name="route" title={run.ways.length > 1 ? t('Where next?') : t('One way on')}>
      <RouteProgress reports={run.reports} worldCount={worldCountOf(run)} />
      <div class="choices">
        {run.ways.map((world, index) => (
          <WorldChoice key={world} world={world} action={CHOICE_ACTIONS[index] ?? 'first'} />
        ))}
      </div>
      <nav>
        <Button class="wide" onPress={() => store.queueOrder({ type: 'backToDepot' })}>
          <ChevronLeft /> {t('Back to the depot')}
        </Button>
      </nav>
    </RunMenu>
  );
}
