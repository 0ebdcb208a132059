// A character's portrait, lit from the upper left like the ships.

import type { VNode } from 'preact';
import { memoised } from '@/engine/sim/memoise';
import type { Speaker } from '../../text/speakers';
import { portraitOfFace } from './face-kit';
import type { Point } from '@/engine/sim/vector';
import { PORTRAIT_DRAWINGS, type PortraitDrawing, type PortraitPiece } from './portrait-drawings';

const LIGHT_DIRECTION = { x: -0.6, y: -0.8 };

function polygonSvg(points: readonly Point[], fill: string, rest = ''): string {
  const corners = points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
  return `<polygon points="${corners}" fill="${fill}" ${rest}/>`;
}

function mirrored(points: readonly Point[]): Point[] {
  return points.map(({ x, y }) => ({ x: -x, y })).toReversed();
}

/** Each edge slopes inward, and is as bright as it faces the light. */
function bevelSvg(outline: readonly Point[], bevel: number): string {
  const edges = outline.map((from, index) => ({ from, to: outline[(index + 1) % outline.length] ?? from }));
  const winding = Math.sign(edges.reduce((area, { from, to }) => area + from.x * to.y - to.x * from.y, 0));
  const normals = edges.map(({ from, to }) => {
    const scale = winding / Math.hypot(to.x - from.x, to.y - from.y);
    return { x: (to.y - from.y) * scale, y: (from.x - to.x) * scale };
  });
  const normalAt = (index: number): Point => normals.at(index % normals.length) ?? LIGHT_DIRECTION;
  const inner = ({ x, y }: Point, index: number): Point => {
    const [before, after] = [normalAt(index - 1), normalAt(index)];
    return { x: x - ((before.x + after.x) * bevel) / 2, y: y - ((before.y + after.y) * bevel) / 2 };
  };
  return edges
    .map(({ from, to }, index) => {
      const lit = normalAt(index).x * LIGHT_DIRECTION.x + normalAt(index).y * LIGHT_DIRECTION.y;
      const [fill, opacity] = lit > 0 ? ['#fff4dc', lit * 0.34] : ['#0a0c30', lit * -0.4];
      return polygonSvg([from, to, inner(to, index + 1), inner(from, index)], fill, `opacity="${opacity.toFixed(2)}"`);
    })
    .join('');
}

function pieceSvg([form, paint, written, bevel]: PortraitPiece): string {
  const half = written.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return { x, y };
  });
  const slab = (outline: readonly Point[]): string =>
    bevel
      ? polygonSvg(outline, paint, 'stroke="#0a0c18" stroke-width="1.2" paint-order="stroke"') +
        bevelSvg(outline, bevel)
      : polygonSvg(outline, paint);
  if (form === 'one') return slab(half);
  if (form === 'pair') return slab(half) + slab(mirrored(half));
  return slab([...half, ...mirrored(half).filter(({ x }) => x !== 0)]) + (bevel ? polygonSvg(half, '#0a0c3020') : '');
}

const drawingOf = (speaker: Speaker): PortraitDrawing =>
  typeof speaker === 'string' ? PORTRAIT_DRAWINGS[speaker] : portraitOfFace(speaker.face);

/** Portraits are images and not inline SVG, because the log shows hundreds and a browser draws each URL only once. */
const dataUrlOf = memoised(
  (speaker: Speaker) =>
    `data:image/svg+xml,${encodeURIComponent(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-30 -1 60 60" stroke-linejoin="round">${drawingOf(speaker).pieces.map(pieceSvg).join('')}</svg>`,
    )}`,
);

export function characterColourStyle(speaker: Speaker): string {
  return `--tone:${(typeof speaker === 'string' ? PORTRAIT_DRAWINGS[speaker] : speaker.face).tone}`;
}

export function CharacterPortrait({ of }: { of: Speaker }): VNode {
  return <img class="face" style={characterColourStyle(of)} src={dataUrlOf(of)} alt="" draggable={false} />;
}
