// A Sortie's whole route: what was flown, what may be chosen, what lies beyond, and what is closed.

import type { VNode } from 'preact';
import { DRAWINGS } from '@assets/sprites/3d';
import { t } from '@/engine/i18n/messages';
import type { Colour } from '@/engine/render/palette';
import type { Point } from '@/engine/sim/vector';
import { Portrait } from '@/engine/ui/model-portrait';
import { cssColour } from '@/engine/ui/picture/markup';
import { pictureUrl, stars } from '@/engine/ui/picture/picture';
import { worldName } from '@/space/text/world-names';
import { PlanetPortrait } from '@/space/view/planet-portrait';
import { paletteOf } from '@/space/view/world-palettes';
import { chartOf, HOME, legStatusOf, type Chart, type Leg } from '../../sim/sortie/chart';
import type { ArcadeState } from '../../sim/state';
import { STOP_TEXT } from '../../text/sortie';
import { STOP_COLOURS } from './scenes';
import { STOP_ICONS } from './stop-icons';

// Places are in hundredths of the chart: x along the route, and y across it. A tall chart is turned by its styles.
const HOME_PLACE = { x: -8, y: 50 };
const COLUMN_X = [11, 49, 88];
const ROW_PITCH = 36;

function placeOf({ columns }: Chart, world: number): Point {
  const column = columns.findIndex((worlds) => worlds.includes(world));
  const [worlds, x] = [columns[column], COLUMN_X[column]];
  if (!worlds || x === undefined) return HOME_PLACE;
  return { x, y: 50 + (worlds.indexOf(world) - (worlds.length - 1) / 2) * ROW_PITCH };
}

function curveOf(chart: Chart, { from, to }: Leg): string {
  const [start, end] = [placeOf(chart, from), placeOf(chart, to)];
  const x = (start.x + end.x) / 2;
  return `M${start.x} ${start.y}C${x} ${start.y} ${x} ${end.y} ${end.x} ${end.y}`;
}

function markStyle({ x, y }: Point, tone: Colour): string {
  return `--along:${x}%;--across:${y}%;--tone:${cssColour(tone)}`;
}

function StopMark({ chart, leg, status }: { chart: Chart; leg: Leg; status: string }): VNode {
  const [start, end] = [placeOf(chart, leg.from), placeOf(chart, leg.to)];
  const Icon = STOP_ICONS[leg.stop];
  const style = markStyle({ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }, STOP_COLOURS[leg.stop]);
  return (
    <span class={`stop-mark ${status}`} style={style}>
      <Icon />
      <small>{STOP_TEXT[leg.stop].name()}</small>
    </span>
  );
}

function describeLeg({ from, to, stop }: Leg): string {
  const names = { stop: STOP_TEXT[stop].name(), to: worldName(to) };
  return from === HOME
    ? t('{stop}, then {to}.', names)
    : t('From {from}: {stop}, then {to}.', { stop: names.stop, to: names.to, from: worldName(from) });
}

/** The legs that can still be flown, in words. */
export function describeRoute(run: ArcadeState): string {
  return chartOf(run)
    .legs.filter((leg) => ['next', 'beyond'].includes(legStatusOf(run, leg)))
    .map(describeLeg)
    .join(' ');
}

export function RouteChart({ run }: { run: ArcadeState }): VNode {
  const chart = chartOf(run);
  const legs = chart.legs.map((leg) => ({ leg, status: legStatusOf(run, leg) }));
  const sky = pictureUrl({ tone: STOP_COLOURS.armoury, layers: stars, bare: true });
  return (
    <div class="route-chart" role="img" aria-label={describeRoute(run)} style={{ '--stars': `url("${sky}")` }}>
      <div>
        <svg class="legs" viewBox="0 0 100 100" preserveAspectRatio="none">
          {legs.map(({ leg, status }) => (
            <path
              key={`${leg.from} ${leg.to}`}
              class={status}
              d={curveOf(chart, leg)}
              style={{ color: cssColour(STOP_COLOURS[leg.stop]) }}
            />
          ))}
        </svg>
        {chart.columns.flat().map((world) => {
          const status = legs.find(({ leg, status: one }) => leg.to === world && one !== 'closed')?.status ?? 'closed';
          const report = run.reports.find((one) => one.world === world);
          const style = markStyle(placeOf(chart, world), paletteOf(world).planet.air);
          return (
            <span key={world} class={`world-mark ${status}`} style={style}>
              <PlanetPortrait world={world} />
              {report && <b class={`grade ${report.grade}`}>{report.grade}</b>}
              {world === run.world && <Portrait of={run.outfit.ship} from={DRAWINGS} />}
              <small>{worldName(world)}</small>
            </span>
          );
        })}
        {legs
          .filter(({ leg }) => leg.from !== HOME)
          .map(({ leg, status }) => (
            <StopMark key={`${leg.from} ${leg.to}`} chart={chart} leg={leg} status={status} />
          ))}
      </div>
    </div>
  );
}
