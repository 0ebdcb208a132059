// The SVG that pictures are written in. It has no filters or blend modes, which Safari draws badly in an image.

import type { Colour } from '../../render/palette';

/** Across and up from the middle of a picture. Whatever matters lies within 50 of the middle. */
export type Spot = readonly [number, number];

/** An opacity at a share of a gradient's length. */
export type GradientStop = readonly [share: number, colour: Colour, opacity: number];

type Attributes = Readonly<Record<string, string | number>>;

export function cssColour(colour: Colour, shade = 1): string {
  return `rgb(${colour.map((part) => Math.round(Math.min(1, part * shade) * 255)).join(',')})`;
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function element(name: string, attributes: Attributes, children = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}='${typeof value === 'number' ? rounded(value) : value}'`,
  );
  return `<${name}${written.join('')}>${children}</${name}>`;
}

export function pathThrough(spots: readonly Spot[]): string {
  return `M${spots.map(([x, y]) => `${rounded(x)} ${rounded(-y)}`).join(' ')}`;
}

export function polygon(spots: readonly Spot[], fill: string, attributes: Attributes = {}): string {
  return element('path', { d: `${pathThrough(spots)}z`, fill, ...attributes });
}

/** The spot at a distance from another. Bearings are in degrees, clockwise from up. */
export function toward([x, y]: Spot, bearing: number, distance: number): Spot {
  const angle = (bearing * Math.PI) / 180;
  return [x + distance * Math.sin(angle), y + distance * Math.cos(angle)];
}

/** The gradients that one picture uses, each defined once. */
export class Gradients {
  private readonly ids = new Map<string, string>();

  private define(kind: string, attributes: Attributes, stops: readonly GradientStop[]): string {
    const children = stops.map(([offset, colour, opacity]) =>
      element('stop', { offset, 'stop-color': cssColour(colour), 'stop-opacity': opacity }),
    );
    const markup = element(kind, attributes, children.join(''));
    const id = this.ids.get(markup) ?? `g${this.ids.size}`;
    this.ids.set(markup, id);
    return `url(#${id})`;
  }

  radial(stops: readonly GradientStop[], attributes: Attributes = {}): string {
    return this.define('radialGradient', attributes, stops);
  }

  linear(stops: readonly GradientStop[], attributes: Attributes = {}): string {
    return this.define('linearGradient', attributes, stops);
  }

  get markup(): string {
    return [...this.ids].map(([markup, id]) => markup.replace('Gradient', `Gradient id='${id}'`)).join('');
  }
}
