// Which part of the world chart is in its frame, and the drags and pinches that change it.

import { computed, signal, type Signal } from '@preact/signals';
import { pinchFactor, TAP_PIXELS } from '@/engine/input/gesture-maths';
import { clamp } from '@/engine/sim/maths';
import { distance, type Point } from '@/engine/sim/vector';

const MAX_ZOOM = 6;
/** However narrow its frame, the chart opens no closer than this. */
const MAX_OPENING_ZOOM = 1.8;
/** At a zoom of 1 the world takes this share of the frame's shorter side. */
const FITTED_SHARE = 0.96;
/** The world's rim can be dragged this far into the frame. */
const RIM_PIXELS = 12;

export function zoomBy(zoom: Signal<number>, factor: number): void {
  zoom.value = clamp(zoom.value * factor, 1, MAX_ZOOM);
}

/** Pixels count from the frame's top left. */
export class ChartView {
  /** The frame's width and height. */
  readonly size = signal<Point>({ x: 1, y: 1 });
  readonly pixelsPerMetre = computed(
    () => (Math.min(this.size.value.x, this.size.value.y) * FITTED_SHARE * this.zoom.value) / (2 * this.radius),
  );
  /** The place in the middle of the frame: the one that is wanted, or as near as keeps the world in the frame. */
  private readonly middle = computed(() => {
    const [size, wanted, scale] = [this.size.value, this.wanted.value, this.pixelsPerMetre.value];
    const limited = (metres: number, pixels: number): number => {
      const max = Math.max(0, this.radius - (pixels / 2 - RIM_PIXELS) / scale);
      return clamp(metres, -max, max);
    };
    return { x: limited(wanted.x, size.x), y: limited(wanted.y, size.y) };
  });
  readonly sheetStyle = computed(() => {
    const { x, y } = this.pixelOf({ x: -this.radius, y: this.radius });
    return `--sheet:${2 * this.radius * this.pixelsPerMetre.value}px;translate:${x}px ${y}px`;
  });
  private readonly wanted: Signal<Point>;
  private readonly fingers = new Map<number, Point>();
  private movedPixels = 0;

  constructor(
    private readonly radius: number,
    private readonly zoom: Signal<number>,
    { x, y }: Point,
  ) {
    this.wanted = signal({ x, y });
  }

  /** Zooms so that the world spans the frame's longer side. */
  fitTo(size: Point): void {
    this.size.value = size;
    this.zoom.value = clamp(Math.max(size.x, size.y) / Math.min(size.x, size.y), 1, MAX_OPENING_ZOOM);
  }

  lookAt({ x, y }: Point): void {
    this.wanted.value = { x, y };
  }

  pixelOf({ x, y }: Point): Point {
    const [size, middle, scale] = [this.size.value, this.middle.value, this.pixelsPerMetre.value];
    return { x: size.x / 2 + (x - middle.x) * scale, y: size.y / 2 - (y - middle.y) * scale };
  }

  placeAt({ x, y }: Point): Point {
    const [size, middle, scale] = [this.size.value, this.middle.value, this.pixelsPerMetre.value];
    return { x: middle.x + (x - size.x / 2) / scale, y: middle.y - (y - size.y / 2) / scale };
  }

  press(finger: number, pixel: Point): void {
    this.movedPixels = this.fingers.size === 0 ? 0 : Infinity;
    this.fingers.set(finger, pixel);
  }

  move(finger: number, pixel: Point): void {
    const last = this.fingers.get(finger);
    if (!last) return;
    const [middle, scale] = [this.middle.value, this.pixelsPerMetre.value * this.fingers.size];
    const other = [...this.fingers.values()].find((one) => one !== last);
    this.fingers.set(finger, pixel);
    this.movedPixels += distance(last, pixel);
    this.lookAt({ x: middle.x - (pixel.x - last.x) / scale, y: middle.y + (pixel.y - last.y) / scale });
    if (other) zoomBy(this.zoom, pinchFactor(last, pixel, other));
  }

  /** Returns whether the finger made a tap. */
  lift(finger: number): boolean {
    return this.fingers.delete(finger) && this.movedPixels < TAP_PIXELS;
  }
}
