// Generates the cloud texture's pixels.

import { createNoise4D } from 'simplex-noise';
import { createDice, roll } from '../sim/dice';
import { clamp, lerp, TURN } from '../sim/maths';

export const CLOUD_SIDE_PIXELS = 256;
const CLOUD_SEED = 1207;
const OCTAVES = 6;

/** Fractal noise from about -1 to 1. It is sampled round a torus, so it tiles. */
function createFractalNoise(seed: number): (x: number, y: number) => number {
  const dice = createDice(seed);
  const noise = createNoise4D(() => roll(dice));
  const field = Float32Array.from({ length: CLOUD_SIDE_PIXELS * CLOUD_SIDE_PIXELS }, (_, index) => {
    const across = (TURN * (index % CLOUD_SIDE_PIXELS)) / CLOUD_SIDE_PIXELS;
    const down = (TURN * Math.floor(index / CLOUD_SIDE_PIXELS)) / CLOUD_SIDE_PIXELS;
    const [a, b, c, d] = [Math.cos(across), Math.sin(across), Math.cos(down), Math.sin(down)];
    let sum = 0;
    for (let octave = 0, size = 0.42, weight = 0.85; octave < OCTAVES; octave++, size *= 2, weight *= 0.52) {
      sum += noise(a * size + octave, b * size, c * size, d * size) * weight;
    }
    return sum;
  });
  const at = (x: number, y: number): number =>
    field[(y & (CLOUD_SIDE_PIXELS - 1)) * CLOUD_SIDE_PIXELS + (x & (CLOUD_SIDE_PIXELS - 1))] ?? 0;
  return (x, y) => {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const row = (line: number): number => lerp(at(left, line), at(left + 1, line), x - left);
    return lerp(row(top), row(top + 1), y - top);
  };
}

/** Four tiling clouds, one to a channel. Blue is plain noise; the others are warped by it, which makes the curls. */
export function bakeClouds(): Uint8Array {
  const sample = createFractalNoise(CLOUD_SEED);
  const pixels = new Uint8Array(CLOUD_SIDE_PIXELS * CLOUD_SIDE_PIXELS * 4);
  const byte = (value: number): number => clamp(128 + value * 128, 0, 255);
  for (let index = 0; index < CLOUD_SIDE_PIXELS * CLOUD_SIDE_PIXELS; index++) {
    const [x, y] = [index % CLOUD_SIDE_PIXELS, Math.floor(index / CLOUD_SIDE_PIXELS)];
    const [warpX, warpY] = [sample(x + 71, y + 13) * 15, sample(x + 150, y + 201) * 15];
    pixels[index * 4] = byte(sample(x + warpX, y + warpY));
    pixels[index * 4 + 1] = byte(sample(y - warpY + 97, x + warpX + 40));
    pixels[index * 4 + 2] = byte(sample(x + 33, y + 170));
    pixels[index * 4 + 3] = byte(sample(x - warpY + 190, y + warpX + 88));
  }
  return pixels;
}
