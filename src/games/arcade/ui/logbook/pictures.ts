// The pictures of ships in their liveries, of rewards, and of the bestiary's raiders.

import { DRAWINGS } from '@assets/sprites/3d';
import { mixColours, PALETTE, type Colour } from '@/engine/render/palette';
import { memoised } from '@/engine/sim/memoise';
import { arc, around, chevron, faded, ring } from '@/engine/ui/picture/effects';
import type { Spot } from '@/engine/ui/picture/markup';
import { glow, type Layer, type Picture } from '@/engine/ui/picture/picture';
import { bolt, speedLines } from '@/engine/ui/picture/shots';
import { model } from '@/engine/ui/picture/solids';
import { WORLD_NUMBERS, worldAt } from '@/space/content/worlds';
import { MIDDLE } from '@/space/shop/picture-cast';
import type { LazyPicture } from '@/space/shop/ware-pictures';
import type { EliteAbility } from '@/space/sim/state';
import { paletteOf } from '@/space/view/world-palettes';
import { BESTIARY, type BestiaryEntry } from '../../content/bestiary';
import type { Reward } from '../../content/feats';
import type { LiveryName } from '../../content/liveries';
import { LIVERIES } from '../../view/liveries';
import { cardPictureOf } from '../card-pictures';

const drawingOf = (name: string): Parameters<typeof model>[0] => DRAWINGS[name] ?? [];

const picturesByShip = memoised((ship: string) =>
  memoised((livery: LiveryName): Picture => ({
    tone: mixColours(PALETTE.friend, LIVERIES[livery].trim, 0.6),
    layers: [
      faded(0.5, speedLines(50)),
      model(drawingOf(ship), [2, 1], 54, { heading: 50, thrust: 0.4, scheme: { ship: LIVERIES[livery] } }),
    ],
  })),
);

export function shipPictureOf({ ship, livery }: { ship: string; livery: LiveryName }): Picture {
  return picturesByShip(ship)(livery);
}

export function rewardPictureOf(reward: Reward): Picture | LazyPicture {
  if ('card' in reward) return cardPictureOf(reward.card);
  return shipPictureOf({ ship: 'scout', livery: 'standard', ...reward });
}

const HEADING = 215;
/** Cool, so that a red hull stands out from it. */
const RAIDER_SKY: Colour = [0.4, 0.62, 0.85];

function hull(name: string, at: Spot, radius: number, heading = HEADING): Layer {
  return model(drawingOf(name), at, radius, { heading, thrust: 0.5 });
}

/** An elite is a raider of any kind, so each is shown as one, with the sign of its trick. */
// prettier-ignore
const ELITE_SCENES: Readonly<Record<EliteAbility, Layer>> = {
  ward: [ring(MIDDLE, 46, PALETTE.fire), hull('chaser', [-28, 20], 12), hull('chaser', [29, -18], 12), hull('tank', MIDDLE, 27)],
  blink: [faded(0.3, hull('shooter', [24, 18], 24)), arc([-10, -8], 36, [240, 350], { colour: PALETTE.emp }), hull('shooter', [-10, -8], 30)],
  barrage: [around(MIDDLE, { count: 10, radius: 47 }, (at, bearing) => bolt(at, bearing, { colour: PALETTE.bolt, length: 13, width: 4 })), hull('splitter', MIDDLE, 28)],
  mines: [around(MIDDLE, { count: 3, radius: 37 }, (at) => hull('mine', at, 12)), hull('lancer', MIDDLE, 30)],
  summon: [around(MIDDLE, { count: 3, radius: 36 }, (at, bearing) => [ring(at, 14, PALETTE.hostile), hull('chaser', at, 11, bearing)]), hull('dasher', MIDDLE, 27)],
};

// prettier-ignore
const SWARM_PLACES: readonly Spot[] = [[30, 33], [-4, 36], [38, 2], [-36, 22], [24, -32]];

function sceneOf(entry: BestiaryEntry): Layer {
  const world = worldOfFlagship(entry);
  const trick = BESTIARY.elites.find((one) => one === entry);
  if (trick) return ELITE_SCENES[trick];
  if (world) return model(drawingOf(entry), MIDDLE, 55, { heading: HEADING, tilt: 28, scheme: paletteOf(world) });
  if (!BESTIARY.swarms.some((one) => one === entry)) return hull(entry, MIDDLE, 48);
  return [SWARM_PLACES.map((at) => hull(entry, at, 12)), hull(entry, [-8, -8], 30)];
}

function worldOfFlagship(entry: BestiaryEntry): number | undefined {
  return WORLD_NUMBERS.find((world) => worldAt(world).flagship === entry);
}

export const raiderPictureOf = memoised((entry: BestiaryEntry): Picture => {
  const world = worldOfFlagship(entry);
  const tone = world ? paletteOf(world).planet.air : RAIDER_SKY;
  return { tone, layers: [glow(MIDDLE, 85, mixColours(tone, PALETTE.white, 0.35), 1), sceneOf(entry)] };
});

/** It has no sky, so that the page can ink it in. */
export const silhouetteOf = memoised((entry: BestiaryEntry): Picture => ({
  tone: RAIDER_SKY,
  bare: true,
  layers: [sceneOf(entry)],
}));

const CHEVRONS_PER_STACK = 5;

/** A chevron for each rung. */
export const rungPictureOf = memoised((rung: number): Picture => {
  const columns = rung > CHEVRONS_PER_STACK ? [-22, 22] : [0];
  const rows = Math.ceil(rung / columns.length);
  const tips = Array.from({ length: rung }, (_, step): Spot => {
    const row = Math.floor(step / columns.length);
    return [columns[step % columns.length] ?? 0, 7 + (row - (rows - 1) / 2) * 16];
  });
  const marks = tips.map((tip) => chevron(tip, 0, columns.length > 1 ? 17 : 24, PALETTE.goal));
  return {
    tone: mixColours(PALETTE.fire, PALETTE.emp, 1 - rung / 10),
    layers: rung > 0 ? marks : ring(MIDDLE, 30, PALETTE.goal),
  };
});
