// The lights of one frame: blasts, bolts and engines. Each hull gets one lamp, the mean of those that reach it,
// so that any number of lights cost the GPU no more than one.

import type { Circle } from '../sim/vector';
import type { Colour } from './palette';
import { BRIGHTEST_LAMP } from './shaders/hull';
import { MATRIX_SIZE, type ThinInstances } from './thin-instances';

/** The widest are kept. */
const MAX_LIGHTS = 40;

interface PointLight extends Circle {
  colour: Colour;
  strength: number;
}

function byte(value: number): number {
  return Math.min(255, value);
}

export class PointLights {
  private lights: PointLight[] = [];

  add({ x, y, radius }: Circle, colour: Colour, strength: number): void {
    this.lights.push({ x, y, radius, colour, strength });
  }

  /** Call this once all the frame's lights are in. */
  keepWidest(): void {
    this.lights = this.lights.toSorted((a, b) => b.radius - a.radius).slice(0, MAX_LIGHTS);
  }

  /** The widest lights as a shader's array: for each its place and reach, then its colour. */
  widest(count: number): number[] {
    const numbers = Array<number>(count * 6).fill(0);
    for (let slot = 0; slot < count; slot++) {
      const { x = 0, y = 0, radius = 1, strength = 0, colour = [0, 0, 0] } = this.lights[slot] ?? {};
      numbers.splice(slot * 6, 6, x, y, radius, colour[0] * strength, colour[1] * strength, colour[2] * strength);
    }
    return numbers;
  }

  /** Writes each instance's lamp into its matrix's spare numbers, the last of which held its radius. */
  shineOn({ count, instanceData }: ThinInstances): void {
    for (let instance = 0; instance < count; instance++) {
      const start = instance * MATRIX_SIZE;
      const x = instanceData[start + 12] ?? 0;
      const y = instanceData[start + 13] ?? 0;
      const radius = instanceData[start + 15] ?? 0;
      let [right, up, reach, red, green, blue, total, most] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (const light of this.lights) {
        const dx = light.x - x;
        const dy = light.y - y;
        const range = light.radius + radius;
        if (dx * dx + dy * dy >= range * range) continue;
        const weight = light.strength * Math.min(1, (range - Math.sqrt(dx * dx + dy * dy)) / light.radius);
        right += dx * weight;
        up += dy * weight;
        reach += light.radius * weight;
        red += light.colour[0] * weight;
        green += light.colour[1] * weight;
        blue += light.colour[2] * weight;
        total += weight;
        most += light.strength * weight;
      }
      const share = total > 0 ? 1 / total : 0;
      // The shader fades the lamp with distance, so its colour is that at the lights themselves.
      const toByte = Math.min(1, Math.max(total, most * share) / BRIGHTEST_LAMP) * share * 255;
      instanceData[start + 3] = right * share;
      instanceData[start + 7] = up * share;
      instanceData[start + 11] = reach * share + 1;
      instanceData[start + 15] = (byte(red * toByte) << 16) | (byte(green * toByte) << 8) | byte(blue * toByte);
    }
  }

  endFrame(): void {
    this.lights = [];
  }
}
