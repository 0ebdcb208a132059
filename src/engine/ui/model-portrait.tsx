// Renders a drawing as SVG, so that a menu's picture always matches the 3D model.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { inset, outlinesOf, type Outline } from '@assets/sprites/outlines';
import { paintMaterialsFor, DEFAULT_PAINT_SCHEME, type PaintScheme } from '../render/paint-colours';
import type { Colour } from '../render/palette';
import type { DrawingSet } from '@assets/sprites/3d/drawing';

const TILT_DEGREES = 40;

export function cssColour(colour: Colour, shade = 1): string {
  return `rgb(${colour.map((part) => Math.round(Math.min(1, part * shade) * 255)).join(' ')})`;
}

function pathOf(outlines: readonly Outline[]): string {
  return outlines
    .map((outline) => `M${outline.map(([x, y]) => `${x.toFixed(1)} ${(-y).toFixed(1)}`).join('L')}z`)
    .join('');
}

function renderPortrait(names: readonly string[], from: DrawingSet, look: PaintScheme): VNode {
  const materials = paintMaterialsFor(look);
  const parts = names
    .flatMap((name) => from[name]?.parts ?? [])
    .toSorted((a, b) => a.base + a.height - b.base - b.height);
  const corners = parts.flatMap(outlinesOf).flat();
  const reach = Math.max(...corners.map(([x, y]) => Math.hypot(x, y))) * 0.9;
  return (
    <svg class="portrait" viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`} aria-hidden="true">
      <g transform={`rotate(${TILT_DEGREES})`}>
        {parts.map((part, index) => (
          <g key={index}>
            <path
              d={pathOf(outlinesOf(part))}
              fill={cssColour(materials[part.paint].colour, 0.8)}
              stroke={cssColour(materials.rim.colour)}
              stroke-width={reach / 40}
            />
            <path
              d={pathOf(outlinesOf(part).map((outline) => inset(outline, part.bevel * 0.7)))}
              fill={cssColour(materials[part.paint].colour, 1.15)}
            />
          </g>
        ))}
      </g>
    </svg>
  );
}

interface PortraitProps {
  /** Space-separated names of the drawings to overlay. */
  of: string;
  from: DrawingSet;
  look?: PaintScheme;
}

export function Portrait({ of, from, look = DEFAULT_PAINT_SCHEME }: PortraitProps): VNode {
  return useMemo(() => renderPortrait(of.split(' '), from, look), [of, look]);
}
