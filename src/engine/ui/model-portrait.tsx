// Shows drawings as a solid model with nothing behind it, so that a menu's picture always matches the game's.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DrawingSet } from '@assets/sprites/3d/drawing';
import { DEFAULT_PAINT_SCHEME, type PaintScheme } from '../render/paint-colours';
import { PALETTE } from '../render/palette';
import { pictureUrl } from './picture/picture';
import { model } from './picture/solids';

/** Whatever has engines is shown flying across the picture. Anything else stands upright. */
const FLYING = { heading: 42, tilt: 36 };
const STANDING = { heading: 0, tilt: 24 };

interface PortraitProps {
  /** Space-separated names of the drawings to overlay. */
  of: string;
  from: DrawingSet;
  look?: PaintScheme;
}

function portraitUrl({ of, from, look = DEFAULT_PAINT_SCHEME }: PortraitProps): string {
  const drawings = of.split(' ').flatMap((name) => from[name] ?? []);
  const pose = drawings.some(({ engines }) => engines) ? FLYING : STANDING;
  return pictureUrl({
    tone: PALETTE.friend,
    bare: true,
    layers: model(drawings, [0, 0], 49, { ...pose, scheme: look }),
  });
}

export function Portrait(props: PortraitProps): VNode {
  const url = useMemo(() => portraitUrl(props), [props.of, props.look]);
  return (
    <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
      <image href={url} width="100" height="100" />
    </svg>
  );
}
