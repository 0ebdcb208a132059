// A world's planet as a menu shows it, in the colours that it has in the sky.

import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { paletteOf } from './world-palettes';
import { cssColour } from '@/engine/ui/picture/markup';

/** The land noise's frequency across and down. Stretching it across makes bands. */
const NOISE_FREQUENCY = { plain: '0.045', banded: '0.012 0.13' };

export function PlanetPortrait({ world }: { world: number }): VNode {
  const { kind, sea, land, air } = paletteOf(world).planet;
  // Each has gradients of its own, since those of a hidden portrait paint nothing.
  const id = useId();
  const grain = kind === 'ringed' || kind === 'stormy' ? NOISE_FREQUENCY.banded : NOISE_FREQUENCY.plain;
  const lit = kind === 'sun';
  const ring = (d: string): VNode | false =>
    kind === 'ringed' && <path d={d} fill="none" stroke={cssColour(air)} stroke-width="4" opacity="0.75" />;
  return (
    <svg class="planet" overflow="visible" viewBox="-50 -50 100 100" aria-hidden="true">
      <filter id={`${id}land`}>
        <feTurbulence type="fractalNoise" baseFrequency={grain} numOctaves={4} seed={world} />
        <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 7 -3.1" />
        <feComposite in="SourceGraphic" operator="in" />
      </filter>
      <radialGradient id={`${id}air`}>
        <stop offset="0.74" stop-color={cssColour(air)} stop-opacity={lit ? 1 : 0.7} />
        <stop offset="1" stop-color={cssColour(air)} stop-opacity="0" />
      </radialGradient>
      <radialGradient id={`${id}night`} cx="0.3" cy="0.28" r="0.85">
        <stop stop-color={cssColour(air)} stop-opacity="0.45" />
        <stop offset="0.45" stop-color="#02040c" stop-opacity="0.05" />
        <stop offset="1" stop-color="#02040c" stop-opacity={lit ? 0.2 : 0.95} />
      </radialGradient>
      <circle r={lit ? 50 : 46} fill={`url(#${id}air)`} />
      <g transform="rotate(-20)">
        {ring('M-50 0a50 11 0 0 1 100 0')}
        <circle r="38" fill={cssColour(sea, 1.7)} />
        <circle r="38" fill={cssColour(land, 1.7)} filter={`url(#${id}land)`} />
        <circle r="38" fill={`url(#${id}night)`} />
        {ring('M-50 0a50 11 0 0 0 100 0')}
      </g>
    </svg>
  );
}
