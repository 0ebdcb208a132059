// The sky's clouds and the letters. Both are made on the device: it ships no image of its own.

import { Constants } from '@babylonjs/core/Engines/constants';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.pure';
import { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import { createNoise4D } from 'simplex-noise';
import { createDice, roll } from '../core/dice';
import { clamp, lerp, TURN } from '../core/maths';

const CLOUD_SIDE = 256;
const CLOUD_SEED = 1207;
const OCTAVES = 6;

export const GLYPH = { side: 512, cell: 48, columns: 10, fontPixels: 34 };
const CHARACTERS = "0123456789+-×!,.'’ ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export interface Glyph {
  u: number;
  v: number;
  /** In cells. */
  advance: number;
}

/** It tiles. */
function squareTexture(engine: AbstractEngine, pixels: Uint8Array, side: number, mipMaps: boolean): ThinTexture {
  const { TEXTUREFORMAT_RGBA, TEXTURE_TRILINEAR_SAMPLINGMODE } = Constants;
  return new ThinTexture(
    engine.createRawTexture(pixels, side, side, TEXTUREFORMAT_RGBA, mipMaps, false, TEXTURE_TRILINEAR_SAMPLINGMODE),
  );
}

/** Fractal noise from about -1 to 1. It is sampled round a torus, so it tiles. */
function fractal(seed: number): (x: number, y: number) => number {
  const dice = createDice(seed);
  const noise = createNoise4D(() => roll(dice));
  const field = Float32Array.from({ length: CLOUD_SIDE * CLOUD_SIDE }, (_, index) => {
    const across = (TURN * (index % CLOUD_SIDE)) / CLOUD_SIDE;
    const down = (TURN * Math.floor(index / CLOUD_SIDE)) / CLOUD_SIDE;
    const [a, b, c, d] = [Math.cos(across), Math.sin(across), Math.cos(down), Math.sin(down)];
    let sum = 0;
    for (let octave = 0, size = 0.42, weight = 0.85; octave < OCTAVES; octave++, size *= 2, weight *= 0.52) {
      sum += noise(a * size + octave, b * size, c * size, d * size) * weight;
    }
    return sum;
  });
  const at = (x: number, y: number): number => field[(y & (CLOUD_SIDE - 1)) * CLOUD_SIDE + (x & (CLOUD_SIDE - 1))] ?? 0;
  return (x, y) => {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const row = (line: number): number => lerp(at(left, line), at(left + 1, line), x - left);
    return lerp(row(top), row(top + 1), y - top);
  };
}

/** Four tiling clouds, one to a channel. Blue is plain noise; the others are warped by it, which makes the curls. */
export function bakeClouds(engine: AbstractEngine): ThinTexture {
  const sample = fractal(CLOUD_SEED);
  const pixels = new Uint8Array(CLOUD_SIDE * CLOUD_SIDE * 4);
  const byte = (value: number): number => clamp(128 + value * 128, 0, 255);
  for (let index = 0; index < CLOUD_SIDE * CLOUD_SIDE; index++) {
    const [x, y] = [index % CLOUD_SIDE, Math.floor(index / CLOUD_SIDE)];
    const [warpX, warpY] = [sample(x + 71, y + 13) * 15, sample(x + 150, y + 201) * 15];
    pixels[index * 4] = byte(sample(x + warpX, y + warpY));
    pixels[index * 4 + 1] = byte(sample(y - warpY + 97, x + warpX + 40));
    pixels[index * 4 + 2] = byte(sample(x + 33, y + 170));
    pixels[index * 4 + 3] = byte(sample(x - warpY + 190, y + warpX + 88));
  }
  return squareTexture(engine, pixels, CLOUD_SIDE, false);
}

/** White capitals and figures with a dark edge, for text in the world. */
export async function bakeGlyphs(
  engine: AbstractEngine,
): Promise<{ texture: ThinTexture; glyphs: Map<string, Glyph> }> {
  const { side, cell, columns, fontPixels } = GLYPH;
  const font = `700 ${fontPixels}px Oxanium, sans-serif`;
  // Without the typeface the letters are drawn in the system's.
  await document.fonts.load(font).catch(() => undefined);
  const pen = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen) throw new Error('This browser cannot draw text on a canvas.');
  Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle', lineWidth: 7, lineJoin: 'round' });
  pen.fillStyle = '#fff';
  const glyphs = new Map<string, Glyph>();
  CHARACTERS.split('').forEach((character, index) => {
    const [left, top] = [(index % columns) * cell, Math.floor(index / columns) * cell];
    pen.strokeText(character, left + cell / 2, top + cell * 0.55);
    pen.fillText(character, left + cell / 2, top + cell * 0.55);
    glyphs.set(character, { u: left / side, v: top / side, advance: (pen.measureText(character).width + 2) / cell });
  });
  const pixels = new Uint8Array(pen.getImageData(0, 0, side, side).data.buffer);
  return { texture: squareTexture(engine, pixels, side, true), glyphs };
}
