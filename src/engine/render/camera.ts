import type { Point } from '../sim/vector';

/** The part of the screen that the HUD leaves clear, in CSS pixels. */
export interface ClearArea {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The visible part of the world. Converts between metres and CSS pixels. */
export class Camera implements Point {
  x = 0;
  y = 0;
  /** Metres across the screen's short side. */
  span = 600;
  widthPixels = 1;
  heightPixels = 1;

  get metresPerPixel(): number {
    return this.span / Math.min(this.widthPixels, this.heightPixels);
  }

  get halfWidth(): number {
    return (this.widthPixels * this.metresPerPixel) / 2;
  }

  get halfHeight(): number {
    return (this.heightPixels * this.metresPerPixel) / 2;
  }

  sees({ x, y }: Point, margin: number): boolean {
    return Math.abs(x - this.x) < this.halfWidth + margin && Math.abs(y - this.y) < this.halfHeight + margin;
  }

  toWorld(pixel: Point): Point {
    return {
      x: this.x + (pixel.x - this.widthPixels / 2) * this.metresPerPixel,
      y: this.y - (pixel.y - this.heightPixels / 2) * this.metresPerPixel,
    };
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: this.widthPixels / 2 + (x - this.x) / this.metresPerPixel,
      y: this.heightPixels / 2 - (y - this.y) / this.metresPerPixel,
    };
  }
}
