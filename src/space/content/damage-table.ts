import type { DamageTable } from '../sim/rules';

/** What each side's fire does to each kind of body, and where the view shows its health. */
export const DAMAGE_TABLE: DamageTable = {
  player: { player: 'pass', raider: 'damage', health: 'readout' },
  raider: { player: 'damage', raider: 'stop', health: 'bar' },
  flagship: { player: 'damage', raider: 'stop', health: 'top' },
  asteroid: { player: 'damage', raider: 'stop', health: 'bar' },
  ore: { player: 'damage', raider: 'stop', health: 'bar' },
  debris: { player: 'damage', raider: 'damage', health: 'bar' },
  wreck: { player: 'damage', raider: 'damage', health: 'bar' },
  ice: { player: 'damage', raider: 'damage', health: 'bar' },
  mine: { player: 'damage', raider: 'damage', health: 'bar' },
  cliff: { player: 'damage', raider: 'stop', health: 'bar' },
  turret: { player: 'damage', raider: 'damage', health: 'bar' },
  plate: { player: 'damage', raider: 'damage', health: 'bar' },
  outpost: { player: 'pass', raider: 'damage', health: 'always' },
  platform: { player: 'pass', raider: 'damage', health: 'always' },
  transport: { player: 'pass', raider: 'damage', health: 'always' },
  freighter: { player: 'pass', raider: 'damage', health: 'always' },
  robot: { player: 'pass', raider: 'damage', health: 'always' },
  leviathan: { player: 'stop', raider: 'stop', health: 'none' },
  civilian: { player: 'pass', raider: 'damage', health: 'bar' },
  rival: { player: 'pass', raider: 'damage', health: 'bar' },
  drone: { player: 'pass', raider: 'damage', health: 'bar' },
  station: { player: 'stop', raider: 'stop', health: 'ring' },
  puck: { player: 'stop', raider: 'stop', health: 'ring' },
  pylon: { player: 'stop', raider: 'stop', health: 'ring' },
};
