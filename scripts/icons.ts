// Redraws the app's icons from the scout's drawing. Run it when that drawing changes.

import { generateMaskableAsset, generateTransparentAsset } from '@vite-pwa/assets-generator/api';
import { mkdir, writeFile } from 'node:fs/promises';
import { scout } from '@assets/sprites/3d/ships';
import { WORLD_PALETTES } from '@/space/view/world-palettes';
import { paintMaterialsFor } from '@/engine/render/paint-colours';
import { inset, outlinesOf, type Outline } from '@assets/sprites/outlines';

const FOLDER = 'manifest/icons';
const materials = paintMaterialsFor(WORLD_PALETTES.anchorage);

function polygon(outline: Outline, colour: readonly number[], shade: number): string {
  const points = outline.map(([x, y]) => `${x.toFixed(1)},${(-y).toFixed(1)}`).join(' ');
  return `<polygon points="${points}" fill="rgb(${colour.map((part) => Math.round(part * shade * 255)).join()})"/>`;
}

const hull = scout.parts.flatMap((part) =>
  outlinesOf(part).flatMap((outline) => [
    polygon(inset(outline, -0.5), materials.rim.colour, 1),
    polygon(outline, materials[part.paint].colour, 0.72),
    polygon(inset(outline, part.bevel * 0.7), materials[part.paint].colour, 1),
  ]),
);

const flames = [-4.9, 4.9].map(
  (x) => `<path d="M${x - 2} 17l2 17l2-17z" fill="#2fb9ff"/><path d="M${x - 1} 17l1 9l1-9z" fill="#fff"/>`,
);

/** The icon as SVG, in flat colours to keep the PNGs small. `scale` shrinks the ship into a maskable icon's safe zone. */
function icon(cornerRadius: number, scale: number): Buffer {
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-40 -40 80 80" width="512" height="512">
<clipPath id="c"><rect x="-40" y="-40" width="80" height="80" rx="${cornerRadius}"/></clipPath>
<g clip-path="url(#c)"><path d="M-40-40h80v80h-80z" fill="#0a0f2b"/><circle cx="-34" cy="-36" r="40" fill="#1a1240"/>
<circle cx="34" cy="42" r="40" fill="#12306e"/><circle cx="34" cy="42" r="37" fill="#3c8cf0"/><circle cx="36" cy="44" r="37.5" fill="#17469c"/>
<path d="M-28-18h0M-14-30h0M30-8h0M-31 6h0M6-33h0" stroke="#fff" stroke-width="1.3" stroke-linecap="round"/></g>
<g transform="rotate(35) scale(${scale})">${flames.join('')}${hull.join('')}</g></svg>\n`);
}

await mkdir(FOLDER, { recursive: true });
await writeFile(`${FOLDER}/icon.svg`, icon(18, 1.2));
const options = { padding: 0, outputOptions: { palette: true, colours: 64, dither: 0, compressionLevel: 9 } };
const images = {
  'any-192': generateTransparentAsset('png', icon(18, 1.2), 192, options),
  'any-512': generateTransparentAsset('png', icon(18, 1.2), 512, options),
  'maskable-512': generateMaskableAsset('png', icon(0, 1), 512, options),
  'apple-180': generateMaskableAsset('png', icon(0, 1.15), 180, options),
};
await Promise.all(Object.entries(images).map(async ([name, image]) => (await image).toFile(`${FOLDER}/${name}.png`)));
