// The world chart's picture, which pans and pinches. A tap or an arrow key chooses a mark.

import type { Signal } from '@preact/signals';
import type { TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatDistance } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { STEERING_KEYS } from '@/engine/input/actions';
import { pressGuard } from '@/engine/input/press-guard';
import { clamp } from '@/engine/sim/maths';
import type { Point } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import type { StoreProps } from '../hud-store';
import { ChartMarks, classOfMark } from './chart-marks';
import { ChartTerrain, RING_METRES } from './chart-terrain';
import { ChartView, zoomBy } from './chart-view';
import { isSameMark, markTapped } from './destinations';
import { layOutLabels } from './label-layout';
import type { ChartMark } from './mark';

/** A tap this near a mark means that mark. */
const MARK_SNAP_PIXELS = 22;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
/** The strip at the frame's foot that holds the scale and the buttons. */
const FOOT_PIXELS = 58;
const LABEL_PIXELS = { min: 10.5, max: 16, perFramePixel: 0.024 };
const MAX_SCALE_PIXELS = 120;

/** Apart from the sheet, so that only these are rendered again as it moves. */
function Lettering({ view, marks }: { view: ChartView; marks: readonly ChartMark[] }): VNode {
  const { x: width, y: height } = view.size.value;
  const fontPixels = clamp(Math.min(width, height) * LABEL_PIXELS.perFramePixel, LABEL_PIXELS.min, LABEL_PIXELS.max);
  const labels = marks.flatMap((mark) => (mark.label ? { ...view.pixelOf(mark), text: mark.label, mark } : []));
  const scale = view.pixelsPerMetre.value;
  const metres = [RING_METRES, RING_METRES / 2].find((one) => one * scale <= MAX_SCALE_PIXELS) ?? RING_METRES / 5;
  return (
    <div class="chart-lettering" style={`font-size:${fontPixels}px`} aria-hidden="true">
      {layOutLabels(labels, { x: width, y: height - FOOT_PIXELS }, fontPixels).map(({ x, y, text, mark }) => (
        <b key={`${mark.x} ${mark.y} ${text}`} class={classOfMark(mark)} style={`left:${x}px;top:${y}px`}>
          {text}
        </b>
      ))}
      <span class="chart-scale" style={`width:${metres * scale}px`}>
        {formatDistance(metres)}
      </span>
    </div>
  );
}

interface ChartGlassProps extends StoreProps {
  marks: readonly ChartMark[];
  chosen: Signal<ChartMark | undefined>;
  /** Enter, or the gamepad's A, was pressed on the chart. */
  onConfirm: () => void;
}

export function ChartGlass({ store, marks, chosen, onConfirm }: ChartGlassProps): VNode {
  const campaign = store.read();
  const { world, flight } = campaign;
  const glass = useRef<HTMLDivElement>(null);
  const view = useMemo(
    () => new ChartView(worldAt(world).radius, store.chartZoom, flight.player),
    [store, world, flight],
  );
  useLayoutEffect(() => {
    const element = glass.current;
    if (!element) return undefined;
    const sizeNow = (): Point => ({ x: Math.max(1, element.clientWidth), y: Math.max(1, element.clientHeight) });
    const observer = new ResizeObserver(() => (view.size.value = sizeNow()));
    view.fitTo(sizeNow());
    observer.observe(element);
    return () => observer.disconnect();
  }, [view]);

  const pixelOf = ({ clientX, clientY, currentTarget }: TargetedPointerEvent<HTMLElement>): Point => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const down = (event: TargetedPointerEvent<HTMLElement>): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    view.press(event.pointerId, pixelOf(event));
  };
  const up = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (!view.lift(event.pointerId) || event.type !== 'pointerup' || pressGuard.isStray(event.pointerId)) return;
    const tap = { ...view.placeAt(pixelOf(event)), radius: MARK_SNAP_PIXELS / view.pixelsPerMetre.value };
    chosen.value = markTapped(campaign, tap, chosen.value);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = STEERING_KEYS[event.key]?.x;
    if (!by && (event.key !== 'Enter' || !chosen.value)) return;
    event.preventDefault();
    if (!by) return onConfirm();
    const index = marks.findIndex((mark) => isSameMark(mark, chosen.value));
    chosen.value = marks.at((Math.max(index, -Math.max(by, 0)) + by) % marks.length);
    if (chosen.value) view.lookAt(chosen.value);
  };
  return (
    <div
      class="glass"
      ref={glass}
      role="application"
      aria-label={t('Chart of this world')}
      aria-description={t('Left and right name each place in turn, and Enter sets a course for it')}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onClick={({ detail }) => detail === 0 && onConfirm()}
      onPointerDown={down}
      onPointerMove={(event) => view.move(event.pointerId, pixelOf(event))}
      onPointerUp={up}
      onPointerCancel={up}
      onWheel={({ deltaY }) => zoomBy(store.chartZoom, Math.exp(-deltaY * ZOOM_PER_WHEEL_PIXEL))}
    >
      <div class="chart-sheet" style={view.sheetStyle}>
        <ChartTerrain campaign={campaign} />
        <ChartMarks campaign={campaign} marks={marks} chosen={chosen.value} />
      </div>
      <Lettering view={view} marks={marks} />
    </div>
  );
}
