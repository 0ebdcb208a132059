// Law 8: a picture in a menu comes from the same drawing as the hull in flight.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { DRAWINGS } from '@assets/sprites/3d';
import { inset, outlinesOf, type Outline } from '@assets/sprites/outlines';
import { paintMaterialsFor } from '../render/paint-materials';
import { WORLD_PALETTES, type Colour, type WorldPalette } from '@/space/content/world-palettes';

const TILT_DEGREES = 40;

export function cssColour(colour: Colour, shade = 1): string {
  return `rgb(${colour.map((part) => Math.round(Math.min(1, part * shade) * 255)).join(' ')})`;
}

function pathOf(outlines: readonly Outline[]): string {
  return outlines
    .map((outline) => `M${outline.map(([x, y]) => `${x.toFixed(1)} ${(-y).toFixed(1)}`).join('L')}z`)
    .join('');
}

function renderPortrait(names: readonly string[], from: typeof DRAWINGS, look: WorldPalette): VNode {
  const coats = paintMaterialsFor(look);
  const parts = names
    .flatMap((name) => from[name]?.parts ?? [])
    .toSorted((a, b) => a.base + a.height - b.base - b.height);
  const reach =
    Math.max(
      ...parts
        .flatMap(outlinesOf)
        .flat()
        .map(([x, y]) => Math.hypot(x, y)),
    ) * 0.9;
  return (
    <svg class="portrait" viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`} aria-hidden="true">
      <g transform={`rotate(${TILT_DEGREES})`}>
        {parts.map((part, index) => (
          <g key={index}>
            <path
              d={pathOf(outlinesOf(part))}
              fill={cssColour(coats[part.paint].colour, 0.8)}
              stroke={cssColour(coats.rim.colour)}
              stroke-width={reach / 40}
            />
            <path
              d={pathOf(outlinesOf(part).map((outline) => inset(outline, part.bevel * 0.7)))}
              fill={cssColour(coats[part.paint].colour, 1.15)}
            />
          </g>
        ))}
      </g>
    </svg>
  );
}

interface PortraitProps {
  /** The names of drawings that are laid over each other, with spaces between. */
  of: string;
  from?: typeof DRAWINGS;
  /** The world whose livery it wears. */
  look?: WorldPalette;
}

export function Portrait({ of, from = DRAWINGS, look = WORLD_PALETTES.anchorage }: PortraitProps): VNode {
  return useMemo(() => renderPortrait(of.split(' '), from, look), [of, look]);
}
