import { msg, t, type Text } from '@/engine/i18n/messages';
import type { GunName } from '../content/guns';
import type { ModuleName } from '../content/modules';
import { isGun, type Fitting } from '../content/outfit';

interface FittingText {
  name: Text;
  /** For a name that does not fit a tile on the smallest phone. */
  short?: Text;
  description: Text;
}

/** A share is written as a percentage. */
type StatUnit = '%' | '%/s' | ' m' | ' s' | '/s';

const GUN_TEXT: Readonly<Record<GunName, FittingText>> = {
  cannon: { name: msg('Cannon'), description: msg('Steady fire. Best against a lone raider at range.') },
  scatter: { name: msg('Scatter'), description: msg('A cone of pellets. Best at point-blank range.') },
  ion: { name: msg('Ion gun'), description: msg('Triple damage to shields, and it jams their guns.') },
  mine: { name: msg('Mines'), description: msg('Charges that lie in wait astern. Best against pursuers.') },
  missile: { name: msg('Missiles'), description: msg('Seekers whose blast spreads. Best against a pack.') },
  arc: { name: msg('Arc'), description: msg('Leaps to three more raiders. Best against a swarm.') },
  beam: { name: msg('Beam'), description: msg('Heats to triple on one target. Best against big hulls.') },
  rail: { name: msg('Rail gun'), description: msg('Long reach, through armour and front shields.') },
  ricochet: { name: msg('Ricochet'), description: msg('Glances on to the next raider, and harder off a rock.') },
  harpoon: { name: msg('Harpoon'), description: msg('Hooks a raider, slows it, and reels it in.') },
  auger: { name: msg('Auger'), description: msg('A slow drill that bores through a line, biting as it goes.') },
  snare: { name: msg('Snare'), description: msg('Two studs. The arc between them burns and jams.') },
  prism: { name: msg('Prism'), description: msg('Splits in three on a hit, for whatever is behind.') },
  icicle: { name: msg('Icicle'), description: msg('Three hits freeze a raider. The next shatters it.') },
  torch: { name: msg('Torch'), description: msg('A short cone that sets alight. Fire ignores armour.') },
  sinker: { name: msg('Sinker'), description: msg('Opens a small well that gathers and crushes.') },
};

/** `stat` labels the stat that the module sets. */
export const MODULE_TEXT: Readonly<Record<ModuleName, FittingText & { stat: Text; unit?: StatUnit }>> = {
  autoloader: {
    name: msg('Autoloader'),
    description: msg('Every gun fires faster.'),
    stat: msg('Fire rate'),
    unit: '%',
  },
  gimbals: {
    name: msg('Gimbals'),
    description: msg('Guns keep their power to the sides and astern.'),
    stat: msg('Power astern'),
    unit: '%',
  },
  barrels: {
    name: msg('Long Barrels'),
    short: msg('Barrels'),
    description: msg('Every gun reaches farther.'),
    stat: msg('Range'),
    unit: '%',
  },
  shredder: { name: msg('Shredder'), description: msg('Shots ignore some armour.'), stat: msg('Armour ignored') },
  warheads: {
    name: msg('Warheads'),
    description: msg('The blasts of missiles and mines spread wider.'),
    stat: msg('Blast'),
    unit: '%',
  },
  racks: {
    name: msg('Salvo Racks'),
    short: msg('Racks'),
    description: msg('Each launch carries more missiles, each a little lighter.'),
    stat: msg('Extra missiles'),
  },
  hunter: {
    name: msg('Hunter Heads'),
    short: msg('Hunter'),
    description: msg('Missiles turn tighter and fly farther.'),
    stat: msg('Seeking'),
    unit: '%',
  },
  guard: {
    name: msg('Point Defense'),
    short: msg('Point Def.'),
    description: msg('Shoots down a missile, or else a bolt, as it nears.'),
    stat: msg('One every'),
    unit: ' s',
  },
  emitter: {
    name: msg('Wide Emitter'),
    short: msg('Emitter'),
    description: msg('The pulse reaches farther.'),
    stat: msg('Reach'),
    unit: '%',
  },
  trickle: { name: msg('Dynamo'), description: msg('The pulse charges by itself.'), stat: msg('Charge'), unit: '%/s' },
  resonator: {
    name: msg('Resonator'),
    description: msg('The pulse chains through more kills.'),
    stat: msg('Chain depth'),
  },
  siphon: {
    name: msg('Siphon Coil'),
    short: msg('Siphon'),
    description: msg('Each raider that the pulse strikes feeds your shield.'),
    stat: msg('Shield each'),
  },
  plating: {
    name: msg('Hull Plating'),
    short: msg('Plating'),
    description: msg('Armour takes something off every hit to the hull.'),
    stat: msg('Extra armour'),
  },
  bank: {
    name: msg('Shield Bank'),
    short: msg('Shield'),
    description: msg('A larger shield.'),
    stat: msg('Extra shield'),
  },
  nanites: {
    name: msg('Nanites'),
    description: msg('The hull mends while you are left alone.'),
    stat: msg('Mending'),
    unit: '/s',
  },
  prow: {
    name: msg('Spiked Hull'),
    short: msg('Spikes'),
    description: msg('A raider that rams you is hurt for it.'),
    stat: msg('Damage'),
  },
  evasive: {
    name: msg('Evasive Thrusters'),
    short: msg('Evasive'),
    description: msg('Steers you round everything solid, even at turbo.'),
    stat: msg('Looks ahead'),
    unit: ' s',
  },
  drive: {
    name: msg('Ion Drive'),
    description: msg('A faster cruise, and so a faster turbo.'),
    stat: msg('Speed'),
    unit: '%',
  },
  tank: { name: msg('Turbo Tank'), description: msg('The turbo burns for longer.'), stat: msg('Turbo'), unit: ' s' },
  keel: {
    name: msg('Keel Anchor'),
    short: msg('Keel'),
    description: msg('Resists currents and the pull of black holes.'),
    stat: msg('Resisted'),
    unit: '%',
  },
  lining: {
    name: msg('Radiation Lining'),
    short: msg('Lining'),
    description: msg('The dose builds more slowly.'),
    stat: msg('Kept out'),
    unit: '%',
  },
  magnet: { name: msg('Magnet'), description: msg('Draws salvage from farther off.'), stat: msg('Reach'), unit: ' m' },
  radar: {
    name: msg('Radar'),
    description: msg('Widens the minimap, and lifts more fog as you fly.'),
    stat: msg('Range'),
    unit: ' m',
  },
  pods: { name: msg('Cargo Pods'), description: msg('A larger hold.'), stat: msg('Extra hold') },
};

export const FITTING_TEXT: Readonly<Record<Fitting, FittingText>> = { ...GUN_TEXT, ...MODULE_TEXT };

export function fittingName(fitting: Fitting): string {
  return FITTING_TEXT[fitting].name();
}

/** A gun's tier, or a module's level. */
export function fittingLevelLabel(fitting: Fitting, level: number): string {
  return isGun(fitting) ? t('T{level}', { level }) : t('L{level}', { level });
}
