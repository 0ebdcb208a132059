// The ground of the world chart, in metres with y down: what is charted, and the rings and routes that lie on it.

import type { VNode } from 'preact';
import { TURN } from '@/engine/sim/maths';
import { offset, ORIGIN, type Circle, type Point } from '@/engine/sim/vector';
import { atLevel } from '@/space/content/outfit';
import { worldAt } from '@/space/content/worlds';
import { PLATFORM_LEVELS } from '../../content/economy';
import { findsIn } from '../../sim/discovery/queries';
import { outpostsIn } from '../../sim/economy/construction';
import { circleAround } from '../../sim/guide/guide-step';
import { isFeedingLamp, lampOutpostsIn } from '../../sim/lamps/deliveries';
import { isLampLit, lampPlaceOf, lampStage } from '../../sim/lamps/queries';
import { isDoused } from '../../sim/siege/queries';
import { worldRecordOf, type CampaignState } from '../../sim/state';
import { currentMap, currentRocks } from '../../sim/world/current-map';
import { FOG_CELL_METRES, fogCellCentre, fogCellsAcross, isCharted } from '../../sim/world/exploration';
import { SHELTER } from '../../sim/world/map';

/** The graticule's rings are this far apart. */
export const RING_METRES = 1000;
const SPOKES = 12;
/** The fog thins over these widths round each charted cell, in cells. */
const FOG_EDGE = [
  { width: 2.5, shade: '#333' },
  { width: 2, shade: '#888' },
  { width: 1.5, shade: '#fff' },
];
const LARGE_ROCK_METRES = 55;
const LAMPLIGHT_METRES_PER_STAGE = 600;

const pointOf = ({ x, y }: Point): string => `${Math.round(x)} ${-Math.round(y)}`;
const dotsPath = (points: readonly Point[]): string => points.map((point) => `M${pointOf(point)}h0`).join('');
const linePath = (from: Point, to: Point): string => `M${pointOf(from)}L${pointOf(to)}`;

function Discs({ circles, kind }: { circles: readonly Circle[]; kind: string }): VNode {
  return (
    <g class={kind}>
      {circles.map(({ x, y, radius }) => (
        <circle key={`${x} ${y} ${radius}`} cx={x} cy={-y} r={radius} />
      ))}
    </g>
  );
}

function Graticule({ radius }: { radius: number }): VNode {
  const rings = Array.from({ length: Math.ceil(radius / RING_METRES) - 1 }, (_, ring) =>
    circleAround(ORIGIN, (ring + 1) * RING_METRES),
  );
  const spokes = Array.from({ length: SPOKES }, (_, spoke) => {
    const direction = (TURN * spoke) / SPOKES;
    return linePath(offset(ORIGIN, direction, RING_METRES), offset(ORIGIN, direction, radius));
  });
  return (
    <g class="graticule">
      <Discs kind="rings" circles={rings} />
      <path d={spokes.join('')} />
      <circle class="ticks" r={radius} pathLength={72} stroke-width={radius / 30} />
    </g>
  );
}

function ChartedGround({ campaign }: { campaign: CampaignState }): VNode {
  const { world } = campaign;
  const { hazards, wells } = currentMap(campaign);
  const across = fogCellsAcross(world);
  const cells = Array.from({ length: across * across }, (_, cell) =>
    fogCellCentre(world, cell % across, Math.floor(cell / across)),
  );
  const charted = dotsPath(cells.filter((cell) => isCharted(worldRecordOf(campaign), world, cell)));
  const rocks = currentRocks(campaign).filter(({ kind }) => kind !== 'debris');
  const stones = rocks.filter(({ kind }) => kind !== 'ore');
  return (
    <>
      <mask id="charted">
        {FOG_EDGE.map(({ width, shade }) => (
          <path key={shade} d={charted} stroke={shade} stroke-width={FOG_CELL_METRES * width} />
        ))}
      </mask>
      <g mask="url(#charted)">
        <Discs kind="space" circles={[circleAround(ORIGIN, worldAt(world).radius)]} />
        <Discs kind="currents" circles={hazards.gyres} />
        <path class="rocks" d={dotsPath(stones.filter(({ radius }) => radius < LARGE_ROCK_METRES))} />
        <path class="rocks large" d={dotsPath(stones.filter(({ radius }) => radius >= LARGE_ROCK_METRES))} />
        <path class="rocks ore" d={dotsPath(rocks.filter(({ kind }) => kind === 'ore'))} />
        <Discs kind="wells" circles={wells} />
        <Discs kind="clouds" circles={hazards.clouds} />
        <path class="fences" d={hazards.fences.map(({ ends }) => linePath(...ends)).join('')} />
      </g>
    </>
  );
}

/** From each outpost that the line serves to where it takes the ore. */
function linePathOf(campaign: CampaignState): string {
  const { world } = campaign;
  if (!worldRecordOf(campaign).line) return '';
  const feeding = isFeedingLamp(campaign, world);
  const outposts = feeding ? lampOutpostsIn(campaign, world) : outpostsIn(campaign);
  return outposts.map((outpost) => linePath(outpost, feeding ? lampPlaceOf(world) : ORIGIN)).join('');
}

export function ChartTerrain({ campaign }: { campaign: CampaignState }): VNode {
  const { world, flight, visit } = campaign;
  const { radius } = worldAt(world);
  const rumours = findsIn(campaign).filter(({ rumoured, seen, found }) => rumoured && !seen && !found);
  const guards = worldRecordOf(campaign)
    .buildings.filter(({ kind, hull }) => kind === 'platform' && hull > 0)
    .map((platform) => circleAround(platform, atLevel(PLATFORM_LEVELS, platform.level).gun.range));
  const lamplight = circleAround(lampPlaceOf(world), lampStage(campaign, world) * LAMPLIGHT_METRES_PER_STAGE);
  return (
    <svg class="ground" viewBox={`${-radius} ${-radius} ${2 * radius} ${2 * radius}`} aria-hidden="true">
      <radialGradient id="chart-sky">
        <stop />
        <stop offset="1" />
      </radialGradient>
      <radialGradient id="chart-lamplight">
        <stop />
        <stop offset="1" />
      </radialGradient>
      <ChartedGround campaign={campaign} />
      <Graticule radius={radius} />
      {isLampLit(campaign, world) && !isDoused(campaign, world) && <Discs kind="lamplight" circles={[lamplight]} />}
      <Discs kind="guards" circles={guards} />
      <Discs kind="rumours" circles={rumours.map(({ rumour }) => rumour)} />
      <Discs kind="shelter" circles={[SHELTER]} />
      <path class="line" d={linePathOf(campaign)} />
      {visit.course && <path class="course" d={linePath(flight.player, visit.course)} />}
    </svg>
  );
}
