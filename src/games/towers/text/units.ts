import { msg, type Text } from '@/engine/i18n/messages';
import type { CreepKind, TowerKind } from '../content/units';
import type { Priority } from '../sim/state';

interface UnitText {
  name: Text;
  description: Text;
}

export const TOWER_TEXT: Record<TowerKind, UnitText & { branches: readonly [UnitText, UnitText] }> = {
  laser: {
    name: msg('Laser'),
    description: msg('Cheap and quick. Armour blunts it.'),
    branches: [
      { name: msg('Focus'), description: msg('Burns up to 3x harder on one creep') },
      { name: msg('Prism'), description: msg('Fires at three creeps at once') },
    ],
  },
  missile: {
    name: msg('Missile'),
    description: msg('Blasts crowds. Cannot hit flyers.'),
    branches: [
      { name: msg('Napalm'), description: msg('Sets creeps alight, through armour') },
      { name: msg('Shredder'), description: msg('Each blast tears off half the armour') },
    ],
  },
  frost: {
    name: msg('Frost'),
    description: msg('Slows everything near it.'),
    branches: [
      { name: msg('Freeze'), description: msg('Every third pulse stops all but bosses') },
      { name: msg('Brittle'), description: msg('Chilled creeps take 30% more damage') },
    ],
  },
  arc: {
    name: msg('Arc'),
    description: msg('Leaps through four creeps. Good on swarms.'),
    branches: [
      { name: msg('Storm'), description: msg('Leaps through eight, and never fades') },
      { name: msg('Drain'), description: msg('Also takes 1% of the hull that is left') },
    ],
  },
  flak: {
    name: msg('Flak'),
    description: msg('Tears up flyers, and only flyers.'),
    branches: [
      { name: msg('Low fire'), description: msg('Hits walkers too, at a third the damage') },
      { name: msg('Snare'), description: msg('Wide bursts that slow flyers') },
    ],
  },
  rail: {
    name: msg('Rail'),
    description: msg('Pierces armour and a line of walkers.'),
    branches: [
      { name: msg('Hunter'), description: msg('Triple damage to bosses') },
      { name: msg('Finisher'), description: msg('Kills what it leaves under a fifth') },
    ],
  },
};

export const CREEP_TEXT: Record<CreepKind, UnitText> = {
  grunt: { name: msg('Grunt'), description: msg('Plain') },
  runner: { name: msg('Runner'), description: msg('Fast') },
  brute: { name: msg('Brute'), description: msg('Armoured') },
  swarm: { name: msg('Swarm'), description: msg('Many') },
  flyer: { name: msg('Flyer'), description: msg('Flies over') },
  boss: { name: msg('Boss'), description: msg('Comes back') },
};

export const STRIKE_TEXT: UnitText = { name: msg('Strike'), description: msg('Tap where it should fall.') };

export const PRIORITY_NAMES: Record<Priority, Text> = {
  first: msg('first'),
  last: msg('last'),
  strongest: msg('strongest'),
  nearest: msg('nearest'),
};
