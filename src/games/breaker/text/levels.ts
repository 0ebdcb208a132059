import { msg, type Text } from '@/engine/i18n/messages';
import type { LevelId } from '../content/levels';
import type { RunLevelId } from '../content/run-levels';
import type { BreakerState } from '../sim/state';

/** In the order of the levels. */
export const LEVEL_NAMES: Record<LevelId, Text> = {
  rainbow: msg('Rainbow'),
  sweetheart: msg('Sweetheart'),
  firecracker: msg('Firecracker'),
  visitor: msg('Visitor'),
  bunting: msg('Bunting'),
  pyramid: msg('Pyramid'),
  toadstool: msg('Toadstool'),
  goldfish: msg('Goldfish'),
  funnel: msg('Funnel'),
  liftOff: msg('Lift-off'),
  chequers: msg('Chequers'),
  umbrella: msg('Umbrella'),
  butterfly: msg('Butterfly'),
  serpent: msg('Serpent'),
  ringworld: msg('Ringworld'),
  hourglass: msg('Hourglass'),
  keep: msg('The Keep'),
  pinball: msg('Pinball'),
  jellyfish: msg('Jellyfish'),
  jollyRoger: msg('Jolly Roger'),
  sideDoor: msg('Side Door'),
  volcano: msg('Volcano'),
  nightOwl: msg('Night Owl'),
  honeycomb: msg('Honeycomb'),
  whirlpool: msg('Whirlpool'),
  crownJewels: msg('Crown Jewels'),
  threeVaults: msg('Three Vaults'),
  dragon: msg('Dragon'),
  reactor: msg('Reactor'),
  mothership: msg('Mothership'),
};

const RUN_LEVEL_NAMES: Record<RunLevelId, Text> = {
  sunrise: msg('Sunrise'),
  orchard: msg('Orchard'),
  regatta: msg('Regatta'),
  lanterns: msg('Lanterns'),
  crab: msg('Crab'),
  balloon: msg('Balloon'),
  tapestry: msg('Tapestry'),
  temple: msg('Temple'),
  kraken: msg('Kraken'),
  foundry: msg('Foundry'),
  glacier: msg('Glacier'),
  scarab: msg('Scarab'),
  citadel: msg('Citadel'),
  nebula: msg('Nebula'),
  ziggurat: msg('Ziggurat'),
  bulwark: msg('Bulwark'),
  anglerfish: msg('Anglerfish'),
  furnace: msg('Furnace'),
};

const WARDEN_NAME = msg('The Warden');

/** The name of one of a game's levels, from 1. */
export function levelName({ run }: BreakerState, level: number): string {
  if (!run) return Object.values(LEVEL_NAMES)[level - 1]?.() ?? '';
  const id = run.levels[level - 1];
  return id ? RUN_LEVEL_NAMES[id]() : WARDEN_NAME();
}
