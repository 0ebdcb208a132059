import type { Point } from '../sim/vector';

/** What the camera shows, and the one place where metres and CSS pixels meet. */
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
