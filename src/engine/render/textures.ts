// Makes the cloud and glyph textures at run time, so that the game ships no images.

import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene.pure';

export const GLYPH = { side: 512, cell: 48, columns: 10, fontPixels: 34 };
const CHARACTERS = "0123456789+-×!?:,.'’ ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export interface Glyph {
  u: number;
  v: number;
  /** The glyph's width, in cells. */
  advance: number;
}

/** An RGBA texture that repeats. */
export function squareTexture(scene: Scene, pixels: Uint8Array, side: number, mipMaps: boolean): RawTexture {
  const texture = RawTexture.CreateRGBATexture(pixels, side, side, scene, mipMaps);
  texture.wrapU = texture.wrapV = RawTexture.WRAP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = 1;
  return texture;
}

export interface GlyphAtlas {
  pixels: Uint8Array;
  glyphs: ReadonlyMap<string, Glyph>;
}

/** Draws the font atlas for text in the world: white capitals and digits with a dark edge. */
export async function bakeGlyphs(): Promise<GlyphAtlas> {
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
  return { pixels, glyphs };
}
