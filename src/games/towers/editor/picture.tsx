// A design as a flat picture, with the creeps' route and the law's reach drawn in.

import type { VNode } from 'preact';
import { dimColour, PALETTE } from '@/engine/render/palette';
import type { Point } from '@/engine/sim/vector';
import { cssColour } from '@/engine/ui/picture/markup';
import { paletteOf } from '@/space/view/world-palettes';
import type { Ground } from '../content/ground';
import { FLOWS, PIECE_REACH } from '../content/laws';
import type { Design } from '../sim/design';
import { centreOf, FIELD, SQUARE_SIZE, SQUARES } from '../sim/grid';
import { arcsOf } from '../sim/laws/arcs';
import { isShaded } from '../sim/laws/flares';
import { designMap, groundAt, squaresOf, type TowersMap } from '../sim/map';
import { computeDistanceField, routeThrough } from '../sim/pathfinding';
import { LAW_COLOURS, skinOf, type Skin } from '../view/skins';

const HALF = SQUARE_SIZE / 2;
const WHOLE = 'M-20-20h40v40h-40z';
const PLATE = 'M-15-19h30l4 4v30l-4 4h-30l-4-4v-30z';
const disc = (radius: number): string => `M${-radius} 0a${radius} ${radius} 0 1 0 0-.01z`;
const NIGHT = cssColour(PALETTE.night);

/** A path about a square's middle, with y down: its outline, its fill, and the colour of its line if it has one. */
type Shape = readonly [d: string, fill: string, stroke?: string];

function shapesOf(ground: Ground, { pad, floor, road, trim }: Skin): readonly Shape[] {
  const paved: Shape = [WHOLE, cssColour(road, 0.8)];
  const footing: Shape = [PLATE, cssColour(floor, 0.7)];
  const portal = (colour: string, mark: string): Shape[] => [paved, [disc(16), NIGHT, colour], [mark, colour]];
  const current: Shape[] = [
    [WHOLE, cssColour(LAW_COLOURS.current)],
    ['M-12-10l9 10-9 10M2-10l9 10-9 10', 'none', '#8fe9f5'],
  ];
  const sandstone = LAW_COLOURS.sandstone;
  // oxfmt-ignore
  const shapes: Record<Ground, readonly Shape[]> = {
    gap: [[disc(1.5), '#8cb4ff55']],
    road: [paved, ['M-14-14h4M10-14h4M-14 14h4M10 14h4', 'none', cssColour(trim, 0.45)]],
    floor: [paved, [PLATE, cssColour(floor, 1.5)], ['M-4 0h8M0-4v8', 'none', cssColour(floor, 2.6)]],
    pad: [[PLATE, cssColour(pad, 0.7)], ['M-15-19h30l4 4v25l-4 4h-30l-4-4v-25z', cssColour(pad, 1.35)], ['M-9-2a9 9 0 1 0 0-.01z', 'none', cssColour(pad, 0.85)]],
    rock: [footing, ['M-15 3l5-15 13-4 12 9 1 13-11 10-13-2z', '#77727c'], ['M-10-12l13-4 12 9-13 8z', '#a39ea8']],
    entrance: portal('#ff7d70', 'M-9-6h18l-9 15z'),
    exit: portal('#6ceda0', 'M0-10l10 10-10 10-10-10z'),
    beacon: [footing, ['M-9 16l4-22h10l4 22z', '#dfe7f5'], ['M-7 3h14l1 6h-16z', '#2a78d0'], ['M-6-11a6 6 0 1 0 0-.01z', '#ffc65e']],
    north: current, south: current, east: current, west: current,
    sandstone: [paved, [PLATE, cssColour(sandstone)], ['M-17-7h34M-17 7h34M-4-17v10M7-7v14M-7 7v10', 'none', cssColour(dimColour(sandstone, 0.55))]],
    pylon: [footing, [disc(15), '#3a2560', '#c98650'], ['M3-12l-10 14h6l-2 10 10-14h-6z', '#e2d2ff']],
    heavy: [[WHOLE, cssColour(LAW_COLOURS.heavy, 1.3)], ['M-14-14h28v28h-28zM-6-6h12v12h-12z', 'none', cssColour(PALETTE.emp, 0.65)]],
    column: [footing, ['M-17 0l8-15h18l8 15-8 15h-18z', '#1c2036', '#8fa8f5'], ['M-8 0l4-7h8l4 7-4 7h-8z', '#48548c']],
    ice: [[WHOLE, cssColour(LAW_COLOURS.ice, 1.8)], ['M-12 2l14-14M-4 6l10-10', 'none', '#b5ecff']],
    parasol: [footing, ['M-18 2a18 17 0 0 1 36 0z', '#7fd0ee'], ['M0-15v31M0-15l-8 17M0-15l8 17', 'none', '#eaf3ff']],
    hole: [[disc(18), '#5b3aa8'], [disc(11), '#000', '#ffd9a0']],
  };
  return shapes[ground];
}

function GroundShapes({ ground, skin, at }: { ground: Ground; skin: Skin; at: Point }): VNode {
  const flow = FLOWS[ground];
  const degrees = flow ? (Math.atan2(-flow.y, flow.x) * 180) / Math.PI : 0;
  return (
    <g transform={`translate(${at.x} ${at.y}) rotate(${degrees})`} stroke-width="2">
      {shapesOf(ground, skin).map(([d, fill, stroke]) => (
        <path key={d} d={d} fill={fill} stroke={stroke} />
      ))}
    </g>
  );
}

export function GroundIcon({ ground, world }: { ground: Ground; world: number }): VNode {
  return (
    <svg viewBox={`0 0 ${SQUARE_SIZE} ${SQUARE_SIZE}`} aria-hidden="true">
      <path d="M1 1h38v38h-38z" fill="none" stroke="#8cb4ff" stroke-dasharray="4" />
      <GroundShapes ground={ground} skin={skinOf({ world, isClassic: false })} at={{ x: HALF, y: HALF }} />
    </svg>
  );
}

const onBoard = ({ x, y }: Point): Point => ({ x, y: FIELD.height - y });
const lineThrough = (points: readonly Point[]): string =>
  `M${points.map((point) => `${point.x} ${onBoard(point).y}`).join('L')}`;

function LawReach({ map }: { map: TowersMap }): VNode {
  const shaded = map.hasFlares ? SQUARES.filter((one) => groundAt(map, one) !== 'gap' && isShaded(map, one)) : [];
  const shade = shaded.map((square) => `${lineThrough([centreOf(square)])}m-20-20h40v40h-40z`);
  const arcs = arcsOf(map, []).map(({ from, to }) => lineThrough([centreOf(from), centreOf(to)]));
  const fields = [...squaresOf(map, 'beacon'), ...squaresOf(map, 'hole')].map(centreOf).map(onBoard);
  return (
    <>
      <path d={shade.join('')} fill={cssColour(LAW_COLOURS.shade)} opacity="0.6" />
      <path d={arcs.join('')} stroke={cssColour(PALETTE.lightning)} stroke-width="3" />
      {fields.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={PIECE_REACH} fill="#ffc65e14" stroke="#ffc65e88" />
      ))}
    </>
  );
}

export function DesignPicture({ design }: { design: Design }): VNode {
  const map = designMap(design);
  const skin = skinOf(map);
  const { sky, planet } = paletteOf(map.world);
  const route = routeThrough(map, computeDistanceField(map, squaresOf(map, 'sandstone')));
  return (
    <>
      <rect {...FIELD} fill={cssColour(sky[1], 0.55)} />
      <circle
        cx="40"
        cy="430"
        r="190"
        fill={cssColour(planet.sea, 0.8)}
        stroke={cssColour(planet.air, 0.6)}
        stroke-width="3"
      />
      {SQUARES.map((square, index) => (
        <GroundShapes key={index} ground={groundAt(map, square)} skin={skin} at={onBoard(centreOf(square))} />
      ))}
      <LawReach map={map} />
      <path
        d={lineThrough(route)}
        fill="none"
        stroke="#ffc65e"
        stroke-width="5"
        stroke-linecap="round"
        stroke-dasharray="0 10"
      />
    </>
  );
}
