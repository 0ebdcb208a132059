// What "can act" means for each of the flight's buttons.

import { expect, test } from 'vitest';
import { arcade } from '@/games/arcade/sim/game';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { FLIGHT_BUTTONS, isUseful, WARNING_METRES } from '@/space/hud/useful-actions';
import { addRaider } from '@/space/sim/spawn';

function usefulAfter(arrange) {
  const scene = arcadeScene(arcade.create({ seed: 1 }));
  const { flight, rules } = scene;
  Object.assign(flight, { rocks: [] });
  Object.assign(flight.kit, { pulseCharge: 0.5, supplies: { repair: 1, emp: 1, stasis: 1 } });
  const raiderAt = (metres) =>
    addRaider({ state: flight, rules }, 'chaser', { x: flight.player.x + metres, y: flight.player.y });
  arrange(flight, raiderAt);
  return FLIGHT_BUTTONS.filter((name) => isUseful(scene, name)).join(' ');
}

test.each([
  ['a whole ship at rest, alone', () => {}, 'turbo'],
  ['a ship under way', ({ player }) => (player.vx = 40), 'turbo brake'],
  ['a hurt ship', ({ player }) => player.hull--, 'turbo repair'],
  ['a hurt ship with no kit', ({ player, kit }) => (player.hull--, (kit.supplies.repair = 0)), 'turbo'],
  ['a charged pulse', ({ kit }) => (kit.pulseCharge = 1), 'turbo pulse'],
  ['a raider far beyond every ring', (_, raiderAt) => raiderAt(610 + WARNING_METRES), 'turbo'],
  ['a raider nearing the widest ring', (_, raiderAt) => raiderAt(590 + WARNING_METRES), 'turbo stasis'],
  ['a raider in reach', (_, raiderAt) => raiderAt(250), 'turbo pulse emp stasis'],
  [
    'a raider in reach, and no EMP',
    ({ kit }, raiderAt) => (raiderAt(250), (kit.supplies.emp = 0)),
    'turbo pulse stasis',
  ],
  ['a hostile shot', ({ shots, player }) => shots.push({ ...player, side: 'raider' }), 'turbo pulse emp stasis'],
  ['a shot of its own', ({ shots, player }) => shots.push({ ...player, side: 'player' }), 'turbo'],
  ['a mine', ({ rocks, player }) => rocks.push({ ...player, kind: 'mine' }), 'turbo pulse emp stasis'],
])('%s', (_, arrange, buttons) => expect(usefulAfter(arrange)).toBe(buttons));
