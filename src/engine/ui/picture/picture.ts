// A picture is a list of layers, painted back to front into an SVG image.

import { dimColour, mixColours, PALETTE, type Colour } from '../../render/palette';
import { createDice, roll } from '../../sim/dice';
import { hashText } from '../../sim/hash';
import { cssColour, element, Gradients, pathThrough, polygon, toward, type Spot } from './markup';

/** What a layer paints with. */
export interface Sheet {
  /** The colour of the picture's sky, and of the light that rims its models. */
  tone: Colour;
  gradients: Gradients;
  /** The same rolls each time that the picture is painted. */
  random: (min: number, max: number) => number;
}

export type Layer = ((sheet: Sheet) => string) | readonly Layer[];

export interface Picture {
  tone: Colour;
  layers: Layer;
  /** It has no sky, and lies on whatever is behind it. */
  bare?: boolean;
}

/** The sky reaches this far from the middle, so that it fills a frame of any shape. */
const SKY_REACH = 240;
const STAR_WIDTHS = [0.35, 0.6, 1.1];
/** The stars of each width add up to this, so that the smallest are the most. */
const STAR_INK = 24;
const WISPS = 10;
const LIGHT_SHAFTS = 9;

export function paintLayer(layer: Layer, sheet: Sheet): string {
  return typeof layer === 'function' ? layer(sheet) : layer.map((one) => paintLayer(one, sheet)).join('');
}

/** A round haze that fades to nothing at its radius. */
export function glow([x, y]: Spot, radius: number, colour?: Colour, strength = 0.8): Layer {
  return ({ tone, gradients }) => {
    const hue = colour ?? tone;
    const fill = gradients.radial([
      [0, hue, 1],
      [0.3, hue, 0.55],
      [0.65, hue, 0.15],
      [1, hue, 0],
    ]);
    return element('circle', { cx: x, cy: -y, r: radius, fill, opacity: strength });
  };
}

export function stars({ random }: Sheet): string {
  const dots = (count: number): string =>
    Array.from({ length: count }, () => `${pathThrough([[random(-110, 110), random(-80, 80)]])}h.01`).join('');
  return STAR_WIDTHS.map((width) =>
    element('path', { d: dots(STAR_INK / width), stroke: '#fff', 'stroke-width': width, opacity: 0.7 }),
  ).join('');
}

/** Stars, nebulae and a planet's edge in the picture's tone, and shafts of light from behind its subject. */
function sky(sheet: Sheet): string {
  const { tone, gradients, random } = sheet;
  const anywhere = (reach: number): Spot => [random(-reach, reach), random(-reach, reach) * 0.75];
  // A dim tone would be muddy, so the sky shifts toward violet as it darkens.
  const deep: Colour = [0.75 * tone[0] ** 2, 0.45 * tone[1] ** 4, 0.25 + 0.55 * tone[2]];
  const rich: Colour = [tone[0] ** 1.6, tone[1] ** 1.8, tone[2] ** 1.6];
  const fade = gradients.radial(
    [
      [0, tone, 0.2],
      [1, tone, 0],
    ],
    { gradientUnits: 'userSpaceOnUse', cx: 0, cy: 0, r: 85 },
  );
  const shafts = Array.from({ length: LIGHT_SHAFTS }, (_, shaft) => {
    const bearing = (360 * (shaft + random(0, 0.5))) / LIGHT_SHAFTS;
    return polygon([[0, 0], toward([0, 0], bearing, 110), toward([0, 0], bearing + random(6, 18), 110)], fade);
  });
  const clouds = [
    glow(anywhere(70), 130, deep, 0.45),
    ...Array.from({ length: WISPS }, () => glow(anywhere(80), random(14, 44), deep, 0.26)),
    glow([0, 0], 80, rich, 0.55),
  ];
  const [x, y] = toward([0, 0], random(0, 360), 132);
  const limb = gradients.radial([
    [0.72, PALETTE.night, 0.92],
    [0.88, dimColour(deep, 0.6), 0.85],
    [0.918, tone, 0.4],
    [0.924, rich, 0.15],
    [1, rich, 0],
  ]);
  const planet = element('circle', { cx: x, cy: y, r: 100, fill: limb });
  const ground = cssColour(mixColours(PALETTE.night, dimColour(deep, 0.3), 0.3));
  return (
    element('circle', { r: SKY_REACH, fill: ground }) +
    paintLayer(clouds, sheet) +
    shafts.join('') +
    stars(sheet) +
    planet
  );
}

function sheetOf(tone: Colour, gradients: Gradients, seed: number): Sheet {
  const dice = createDice(seed);
  return { tone, gradients, random: (min, max) => roll(dice, min, max) };
}

/** The image takes its frame's shape. The subject is fitted inside it, and the sky fills the rest. */
export function pictureMarkup({ tone, layers, bare }: Picture): string {
  const gradients = new Gradients();
  const subject = paintLayer(layers, sheetOf(tone, gradients, 1));
  const behind = bare ? '' : sky(sheetOf(tone, gradients, parseInt(hashText(subject), 16)));
  const scene = element(
    'svg',
    { viewBox: '-50 -50 100 100', overflow: 'visible', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    behind + subject,
  );
  return element('svg', { xmlns: 'http://www.w3.org/2000/svg' }, gradients.markup + scene);
}

const urls = new WeakMap<Layer, string>();

/** A picture is painted when it is first shown, and kept for as long as its layers are. */
export function pictureUrl(picture: Picture): string {
  const url = urls.get(picture.layers) ?? `data:image/svg+xml,${pictureMarkup(picture).replaceAll('#', '%23')}`;
  urls.set(picture.layers, url);
  return url;
}
