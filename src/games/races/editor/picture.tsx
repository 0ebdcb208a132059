// A design from above, on its world's sky.

import type { VNode } from 'preact';
import { mixColours, PALETTE } from '@/engine/render/palette';
import { offset, type Circle, type Point } from '@/engine/sim/vector';
import { cssColour } from '@/engine/ui/picture/markup';
import { gravityWellOf } from '@/space/sim/currents';
import { SHADE_METRES } from '@/space/sim/features/flares';
import type { Hazards, Whirlpool } from '@/space/sim/hazards';
import type { Ring } from '@/space/sim/race-state';
import type { RockSpec } from '@/space/sim/spawn';
import { paletteOf } from '@/space/view/world-palettes';
import { BOARD_METRES, type CourseDesign } from '../content/course-design';
import type { Pose } from '../sim/centre-line';
import { layoutOf } from '../sim/design/layout';
import { offsetSideways, type Track } from '../sim/track-parts';
import { edgeColourOf, PAD_COLOUR } from '../view/track-colours';

const HALF = BOARD_METRES / 2;
const GRID_METRES = BOARD_METRES / 8;
const LINE_STEP_METRES = 50;
const EDGE_METRES = 22;
const STARS = Array.from({ length: 70 }, (_, star) => ({
  x: ((star * 1237 + star * star * 71) % BOARD_METRES) - HALF,
  y: ((star * 2203 + star * star * 37) % BOARD_METRES) - HALF,
}));
const GRID = Array.from({ length: 7 }, (_, line) => (line + 1) * GRID_METRES - HALF)
  .map((at) => `M${at} ${-HALF}V${HALF}M${-HALF} ${at}H${HALF}`)
  .join('');

function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join('L')}`;
}

function circleOf({ x, y, radius }: Circle): { cx: number; cy: number; r: number } {
  return { cx: Math.round(x), cy: Math.round(y), r: radius };
}

function chevronAt(pose: Pose, metres: number): string {
  const tip = offset(pose, pose.direction, metres / 2);
  return pathThrough([
    offset(tip, pose.direction + 2.35, metres * 1.2),
    tip,
    offset(tip, pose.direction - 2.35, metres * 1.2),
  ]);
}

function barAcross(pose: Pose, halfWidth: number): string {
  return pathThrough([offsetSideways(pose, halfWidth), offsetSideways(pose, -halfWidth)]);
}

function Sky({ world }: { world: number }): VNode {
  const { sky, planet } = paletteOf(world);
  const clouds = [
    { id: `race-cloud-${world}`, colour: sky[1], x: -HALF / 2, y: HALF / 2 },
    { id: `race-wisp-${world}`, colour: sky[2], x: HALF / 2, y: -HALF / 2 },
  ];
  return (
    <>
      <rect x={-HALF} y={-HALF} width={BOARD_METRES} height={BOARD_METRES} fill={cssColour(sky[0], 1.4)} />
      {clouds.map(({ id, colour, x, y }) => (
        <g key={id}>
          <radialGradient id={id}>
            <stop stop-color={cssColour(colour, 1.1)} />
            <stop offset="1" stop-color={cssColour(colour, 1.1)} stop-opacity="0" />
          </radialGradient>
          <circle cx={x} cy={y} r={HALF * 1.3} fill={`url(#${id})`} />
        </g>
      ))}
      <path
        d={STARS.map((star) => `${pathThrough([star])}h0`).join('')}
        stroke="#fff"
        stroke-width="14"
        opacity="0.4"
      />
      <path d={GRID} stroke={cssColour(planet.air)} stroke-width="8" opacity="0.16" />
    </>
  );
}

function Road({ track: { line, halfWidth, world } }: { track: Track }): VNode {
  const steps = Math.ceil(line.metres / LINE_STEP_METRES);
  const way =
    pathThrough(Array.from({ length: steps + 1 }, (_, step) => line.at(step / steps))) + (line.loop ? 'Z' : '');
  const colour = edgeColourOf(world);
  return (
    <>
      <path d={way} stroke={cssColour(colour)} stroke-width={2 * halfWidth + 110} opacity="0.18" />
      <path d={way} stroke={cssColour(colour)} stroke-width={2 * halfWidth + EDGE_METRES} />
      <path
        d={way}
        stroke={cssColour(mixColours(PALETTE.night, colour, 0.12))}
        stroke-width={2 * halfWidth - EDGE_METRES}
      />
      <path d={way} stroke={cssColour(colour)} stroke-width="10" stroke-dasharray="40 60" opacity="0.45" />
    </>
  );
}

function Current({ gyre }: { gyre: Whirlpool }): VNode {
  const arrows = [0, 1, 2, 3, 4, 5].map((sixth) => {
    const angle = (sixth * Math.PI) / 3;
    return chevronAt(
      { ...offset(gyre, angle, gyre.radius), direction: angle + (Math.sign(gyre.speed) * Math.PI) / 2 },
      60,
    );
  });
  return (
    <g stroke={cssColour(PALETTE.current, 1.2)}>
      <circle {...circleOf(gyre)} stroke-width={gyre.halfWidth * 1.6} opacity="0.28" />
      <circle {...circleOf({ ...gyre, radius: 40 })} stroke-width="20" />
      <path d={arrows.join('')} stroke-width="20" />
    </g>
  );
}

function Dangers({ hazards: { gyres, holes, fences } }: { hazards: Hazards }): VNode {
  return (
    <>
      {gyres.map((gyre, index) => (
        <Current key={index} gyre={gyre} />
      ))}
      {holes.map((hole, index) => (
        <g key={index} stroke={cssColour(PALETTE.emp)}>
          <circle {...circleOf(gravityWellOf(hole))} fill={cssColour(PALETTE.emp)} stroke="none" opacity="0.22" />
          <circle {...circleOf({ ...hole, radius: hole.radius * 2.6 })} stroke-width="16" stroke-dasharray="150 70" />
          <circle
            {...circleOf({ ...hole, radius: hole.radius * 1.3 })}
            fill="#000"
            stroke="#ffd9a8"
            stroke-width="16"
          />
        </g>
      ))}
      {fences.map(({ ends: [from, to] }, index) => {
        const zigzag = [0, 1, 2, 3, 4, 5].map((step) => {
          const direction = Math.atan2(to.y - from.y, to.x - from.x);
          const at = { x: from.x + ((to.x - from.x) * step) / 5, y: from.y + ((to.y - from.y) * step) / 5, direction };
          return offsetSideways(at, step % 5 === 0 ? 0 : step % 2 === 0 ? 32 : -32);
        });
        return (
          <path key={index} d={pathThrough(zigzag)} stroke={cssColour(PALETTE.lightning, 1.25)} stroke-width="24" />
        );
      })}
    </>
  );
}

function Rock({ rock, world, shades }: { rock: RockSpec; world: number; shades: boolean }): VNode {
  const { x, y, radius, kind } = rock;
  const colour =
    kind === 'ice'
      ? PALETTE.stasis
      : kind === 'pylon'
        ? PALETTE.lightning
        : mixColours(paletteOf(world).rock, PALETTE.white, 0.3);
  const corners = [0, 1, 2, 3, 4, 5, 6].map((corner) =>
    offset(rock, x + corner * 0.9, Math.max(radius, 36) * (1.15 + 0.14 * Math.sin(y + corner * 2.6))),
  );
  return (
    <>
      {shades && (
        <rect
          x={x - radius}
          y={y - radius - SHADE_METRES}
          width={2 * radius}
          height={radius + SHADE_METRES}
          fill="#000"
          opacity="0.4"
        />
      )}
      <path d={`${pathThrough(corners)}Z`} fill={cssColour(colour, 0.75)} stroke="#05070f" stroke-width="10" />
      <path d={`${pathThrough([rock, ...corners.slice(0, 4)])}Z`} fill={cssColour(colour, 1.1)} />
    </>
  );
}

function Chequer({ line, halfWidth }: { line: Ring; halfWidth: number }): VNode {
  const square = halfWidth / 4;
  const rows = [0, 1].map((row) => ({
    ...offset(line, line.direction, (row - 0.5) * square),
    direction: line.direction,
  }));
  return (
    <g stroke="#fff" stroke-width={square} stroke-dasharray={square} stroke-linecap="butt">
      {rows.map((row, index) => (
        <path key={index} d={barAcross(row, halfWidth)} stroke-dashoffset={index * square} />
      ))}
    </g>
  );
}

function Course({ track }: { track: Track }): VNode {
  const { lap, pads, line, halfWidth } = track;
  const [start, ...rest] = lap;
  const finish = line.loop ? undefined : rest.pop();
  return (
    <>
      <Road track={track} />
      {rest.map((ring, index) => (
        <circle key={index} {...circleOf(ring)} stroke={cssColour(PALETTE.goal)} stroke-width="22" />
      ))}
      <path
        d={pads
          .flatMap((pad) => [-35, 35].map((by) => chevronAt({ ...pad, ...offset(pad, pad.direction, by) }, 60)))
          .join('')}
        stroke={cssColour(PAD_COLOUR)}
        stroke-width="28"
      />
      {[start, finish].map((end, index) => end && <Chequer key={index} line={end} halfWidth={halfWidth} />)}
      {start && (
        <path d={chevronAt({ ...start, ...offset(start, start.direction, 130) }, 95)} stroke="#fff" stroke-width="36" />
      )}
    </>
  );
}

/** A blank board shows, faintly, the sort of line that it wants. */
function Invitation(): VNode {
  return (
    <g stroke="#fff" opacity="0.22">
      <path
        d="M-1200 -1000C-1500 600 -700 1500 -100 500S1300 -1300 1250 950"
        stroke-width="36"
        stroke-dasharray="1 100"
      />
      <circle cx="-1200" cy="-1000" r="130" fill="#fff" stroke="none" />
      <path d={chevronAt({ x: 1250, y: 1000, direction: Math.PI / 2 }, 140)} stroke-width="36" />
    </g>
  );
}

export function CoursePicture({ design }: { design: CourseDesign }): VNode {
  const { track } = layoutOf(design);
  const { world, hazards, rocks } = track;
  return (
    <g transform={`translate(${HALF} ${HALF}) scale(1 -1)`} fill="none" stroke-linecap="round" stroke-linejoin="round">
      <Sky world={world} />
      {design.line === '' ? <Invitation /> : <Course track={track} />}
      <Dangers hazards={hazards} />
      {rocks.map((rock) => (
        <Rock key={rock.id} rock={rock} world={world} shades={hazards.flareStart !== null} />
      ))}
    </g>
  );
}
