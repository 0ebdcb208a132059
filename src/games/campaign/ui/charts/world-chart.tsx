// The chart of the present world. It pans and pinches, and a tap sets a course.

import { useComputed, useSignal } from '@preact/signals';
import type { TargetedPointerEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { worldAt } from '@/space/content/worlds';
import { clamp } from '@/engine/sim/maths';
import { distance, nearest, ORIGIN, type Point } from '@/engine/sim/vector';
import { STEERING_KEYS } from '@/engine/input/actions';
import { formatDistance } from '@/engine/i18n/format-quantities';
import { cssColour } from '@/engine/ui/picture/markup';
import { ChartLegend, ChartMarks } from './chart-marks';
import { destinationsOf, type Destination } from './destinations';
import { pressGuard } from '@/engine/input/press-guard';
import { useRefusal } from '@/space/shop/use-refusal';
import { ARRIVAL_METRES } from '../../sim/autopilot';
import type { CampaignHudStore, StoreProps } from '../hud-store';
import { worldText } from '@/space/text/worlds';
import { t } from '@/engine/i18n/messages';
import { pinchFactor, TAP_PIXELS } from '@/engine/input/gesture-maths';
import { WORLD_PALETTES } from '@/space/view/world-palettes';
import { ActionIconButton } from '@/engine/ui/action-icon-button';
import { WorldPicture } from '@/space/world-picture/world-picture';

const MAX_ZOOM = 5;
/** A tap this near a mark means that mark. */
const MARK_SNAP_PIXELS = 20;
const ZOOM_PER_WHEEL_PIXEL = 0.002;

export function zoomChart({ chartZoom }: CampaignHudStore, factor: number): void {
  chartZoom.value = clamp(chartZoom.value * factor, 1, MAX_ZOOM);
}

export function WorldChart({ store }: StoreProps): VNode {
  const campaign = store.read();
  const { radius, key } = worldAt(campaign.world);
  const { law, advice } = worldText(campaign.world);
  const { player } = campaign.flight;
  const { course, docked } = campaign.visit;
  const refusal = useRefusal(store);
  const sheet = useRef<HTMLDivElement>(null);
  const touch = useRef({ fingers: new Map<number, Point>(), moved: 0 }).current;
  const markIndex = useRef(0);
  const destination = useSignal(t('Course set'));
  /** The point in the middle of the frame, in shares of the sheet's side. `middle` limits it, so that the sheet covers the frame. */
  const wanted = useSignal<Point>({ x: player.x / (2 * radius), y: -player.y / (2 * radius) });
  const middle = useComputed(() => {
    const max = 0.5 - 0.5 / store.chartZoom.value;
    return { x: clamp(wanted.value.x, -max, max), y: clamp(wanted.value.y, -max, max) };
  });
  const place = useComputed(
    () => `--zoom:${store.chartZoom.value};translate:${-50 - middle.value.x * 100}% ${-50 - middle.value.y * 100}%`,
  );

  const headFor = ({ x, y, radius: within, name }: Destination): void => {
    destination.value = name;
    store.tryOrder({ type: 'plot', x: Math.round(x) + 0, y: Math.round(y) + 0, radius: Math.ceil(within) });
  };
  /** The left and right keys set a course for each mark in turn. */
  const cycleMarks = (event: KeyboardEvent): void => {
    const by = STEERING_KEYS[event.key]?.x;
    if (!by) return;
    event.preventDefault();
    const marks = destinationsOf(campaign);
    markIndex.current = (markIndex.current + by) % marks.length;
    const mark = marks.at(markIndex.current);
    if (mark) headFor(mark);
  };
  const setCourse = (pixel: Point): void => {
    const box = sheet.current?.getBoundingClientRect();
    if (!box) return;
    const metresPerPixel = (2 * radius) / box.width;
    const tapped = {
      x: (pixel.x - box.left) * metresPerPixel - radius,
      y: radius - (pixel.y - box.top) * metresPerPixel,
    };
    const near = nearest(tapped, destinationsOf(campaign));
    const mark = near && distance(near, tapped) < MARK_SNAP_PIXELS * metresPerPixel ? near : undefined;
    if (!mark && distance(tapped, ORIGIN) > radius) return;
    headFor(mark ?? { ...tapped, radius: ARRIVAL_METRES, name: t('Open space') });
  };
  const down = (event: TargetedPointerEvent<HTMLElement>): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    touch.moved = touch.fingers.size === 0 ? 0 : Infinity;
    touch.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  };
  const move = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    const last = touch.fingers.get(pointerId);
    if (!last || !sheet.current) return;
    const side = sheet.current.offsetWidth * touch.fingers.size;
    const other = [...touch.fingers.values()].find((finger) => finger !== last);
    touch.fingers.set(pointerId, { x, y });
    touch.moved += distance(last, { x, y });
    wanted.value = { x: middle.value.x - (x - last.x) / side, y: middle.value.y - (y - last.y) / side };
    if (other) zoomChart(store, pinchFactor(last, { x, y }, other));
  };
  const up = ({ pointerId, clientX: x, clientY: y, type }: PointerEvent): void => {
    const tapped = touch.fingers.delete(pointerId) && type === 'pointerup' && touch.moved < TAP_PIXELS;
    if (tapped && !pressGuard.isStray(pointerId)) setCourse({ x, y });
  };

  const heading = docked
    ? t('{place}. You fly there when you launch.', { place: destination.value })
    : destination.value;
  const remark = course ? heading : t('{advice} Tap the chart to set a course.', { advice: advice() });
  return (
    <>
      <div class="frame" style={`--sky:${cssColour(WORLD_PALETTES[key].planet.air, 0.3)}`}>
        <div
          class="glass"
          role="application"
          aria-label={t('Chart of this world')}
          aria-description={t('Left and right set a course for each place in turn')}
          tabIndex={0}
          onKeyDown={cycleMarks}
          onPointerDown={down}
          onPointerMove={move}
          onPointerUp={up}
          onPointerCancel={up}
          onWheel={({ deltaY }) => zoomChart(store, Math.exp(-deltaY * ZOOM_PER_WHEEL_PIXEL))}
        >
          <div class="chart-sheet" ref={sheet} style={place}>
            <ChartMarks campaign={campaign} />
          </div>
        </div>
      </div>
      <div class="detail">
        <div class="item-info plain">
          <WorldPicture world={campaign.world} />
          <h2>{course ? t('{distance} to go', { distance: formatDistance(distance(player, course)) }) : law()}</h2>
          <p role="status">{refusal ?? remark}</p>
        </div>
        <ChartLegend campaign={campaign} />
        <div class="offers">
          <ActionIconButton class="offer zoom" action="zoomOut" />
          <ActionIconButton class="offer zoom" action="zoomIn" />
        </div>
      </div>
    </>
  );
}
