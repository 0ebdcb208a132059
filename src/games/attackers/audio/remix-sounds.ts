// Remix's sounds, on the same old arcade machine as the classic paces'.

import { boom, essential, notes, repeated, varied } from '@assets/sounds/layer-builders';
import type { Sound, SoundLayer } from '@assets/sounds/sound';
import type { AttackId, EnemyKind } from '../content/remix/enemies';
import type { GunId } from '../content/remix/power-ups';
import { isBoss } from '../sim/remix/roster';
import type { RemixEvent } from '../sim/remix/state';
import { ATTACKERS_SOUNDS } from './sounds';

function slide(
  wave: SoundLayer['wave'],
  [from, to]: readonly [number, number],
  seconds: number,
  gain: number,
): SoundLayer {
  return { wave, from, to, seconds, gain };
}

function run(wave: SoundLayer['wave'], pitches: readonly number[], step: number, gain = 0.08): SoundLayer[] {
  return notes(wave, pitches, { step, ring: step * 2.2, gain });
}

/** Each kind's call, which is heard as it tells an attack. So an attack can be known by ear. */
export const CALLS = {
  dart: varied(0.05, [{ ...slide('triangle', [1900, 520], 0.75, 0.07), attack: 0.08 }]),
  stinger: varied(0.03, run('square', [1175, 1175, 1568], 0.12, 0.05)),
  pod: varied(0.08, repeated([0, 0.13, 0.26], slide('sine', [260, 620], 0.12, 0.16))),
  lancer: varied(0.03, [{ ...slide('sawtooth', [300, 1700], 0.7, 0.08), attack: 0.5 }]),
  warden: varied(0.04, [
    ...repeated([0, 0.1], slide('hiss', [900, 500], 0.07, 0.3)),
    { ...slide('square', [196, 392], 0.4, 0.07), delay: 0.2 },
  ]),
  sower: varied(0.04, run('triangle', [392, 294, 392, 294, 392, 294], 0.09, 0.14)),
  jailer: essential(repeated([0, 0.3, 0.6, 0.9, 1.2], slide('triangle', [990, 440], 0.34, 0.11))),
  phantom: varied(
    0.04,
    [1245, 1270].map((from) => ({ ...slide('sine', [from, 415], 0.9, 0.08), attack: 0.25 })),
  ),
  mirror: varied(0.02, notes('sine', [2093, 2637, 3136, 2794], { step: 0.07, ring: 0.4, gain: 0.06 })),
  weaver: varied(0.05, [
    ...repeated([0, 0.06, 0.12, 0.18, 0.24, 0.3], slide('hiss', [5200, 3800], 0.04, 0.22)),
    { ...slide('sawtooth', [660, 620], 0.35, 0.06), delay: 0.4 },
  ]),
  nurse: varied(0.02, run('sine', [523, 622, 784, 932, 1047], 0.12, 0.1)),
  hornet: varied(
    0.04,
    [233, 247].map((from) => ({ ...slide('sawtooth', [from, from * 1.5], 0.55, 0.07), attack: 0.15 })),
  ),
  matriarch: essential([...run('sawtooth', [880, 831, 932, 622], 0.11), slide('square', [147, 110], 0.7, 0.08)]),
  serpent: essential([
    { ...slide('hiss', [2400, 6200], 0.7, 0.26), attack: 0.25 },
    slide('sawtooth', [330, 165], 0.6, 0.08),
  ]),
  overseer: essential(
    [220, 311, 440].map((from) => ({ ...slide('square', [from, from * 2], 0.6, 0.05), attack: 0.4 })),
  ),
} satisfies Partial<Record<EnemyKind, Sound>>;

/** These repeat for as long as a thumb is down, so they are quiet. */
export const GUN_SOUNDS: Record<GunId, Sound> = {
  cannon: varied(0.04, [slide('square', [1500, 480], 0.09, 0.045)]),
  rapid: varied(0.06, [slide('square', [2100, 900], 0.06, 0.04)]),
  spread: varied(0.04, [slide('sawtooth', [1100, 330], 0.12, 0.05), slide('hiss', [3000, 1200], 0.08, 0.1)]),
  homing: varied(0.05, [slide('triangle', [520, 1500], 0.14, 0.08)]),
  lance: varied(0.03, [slide('sawtooth', [2600, 200], 0.22, 0.06), slide('sine', [220, 90], 0.16, 0.12)]),
};

export const REMIX_SOUNDS = {
  hit: varied(0.1, [slide('square', [420, 300], 0.05, 0.06), slide('hiss', [2400, 1400], 0.04, 0.12)]),
  blocked: varied(0.06, [slide('triangle', [2400, 2200], 0.06, 0.07)]),
  reflected: varied(0.04, [slide('sine', [1400, 3000], 0.14, 0.09)]),
  closeKill: varied(0.04, [...boom(0.3, 0.26), ...run('square', [988, 1319, 1976], 0.04, 0.07)]),
  graze: varied(0.05, [slide('hiss', [6000, 2500], 0.12, 0.16), slide('sine', [2200, 2900], 0.09, 0.06)]),
  multiplier: essential(run('triangle', [659, 880, 1319], 0.05, 0.13)),
  squadDowned: essential(run('square', [784, 988, 1175, 1568, 1175, 1568], 0.055, 0.07)),
  pickup: essential(run('triangle', [523, 784, 1047, 1568, 2093], 0.045, 0.14)),
  bomb: essential([...boom(1.1, 0.45), slide('sawtooth', [1800, 60], 0.8, 0.09)]),
  extraShip: essential(
    run('square', [1047, 1319, 1568, 2093, 1568, 2093], 0.09).map((layer) => ({
      ...layer,
      delay: (layer.delay ?? 0) + 1.1,
    })),
  ),
  revived: varied(0.05, [slide('sine', [300, 1200], 0.25, 0.08)]),
  charge: varied(0.05, [slide('hiss', [3800, 500], 0.4, 0.3), slide('sawtooth', [700, 140], 0.35, 0.06)]),
  blast: varied(0.08, boom(0.45, 0.3)),
  beam: varied(0.02, [slide('sawtooth', [185, 165], 0.7, 0.08), slide('square', [1480, 1320], 0.55, 0.03)]),
  guardLost: essential([slide('hiss', [5000, 800], 0.4, 0.3), ...run('triangle', [1568, 1047, 698], 0.06, 0.13)]),
  bossAlarm: essential(repeated([0, 0.55, 1.1], { ...slide('sawtooth', [311, 466], 0.5, 0.12), attack: 0.15 })),
  phase: essential([...boom(0.6, 0.34), ...run('sawtooth', [220, 262, 311, 440], 0.08, 0.09)]),
  bossDowned: essential([
    ...boom(1.8, 0.45),
    ...repeated([0.2, 0.42, 0.6, 0.85], slide('rumble', [2200, 150], 0.4, 0.3)),
  ]),
} satisfies Record<string, Sound>;

/** These strikes rush. The rest are heard by their bolts or beams. */
const RUSHING: readonly AttackId[] = ['plunge', 'slam', 'lunge', 'launch', 'weave'];
const BY_TYPE = {
  ...REMIX_SOUNDS,
  bolt: ATTACKERS_SOUNDS.enemyShot,
  shipLost: ATTACKERS_SOUNDS.death,
  shieldLost: REMIX_SOUNDS.guardLost,
  wingmanLost: REMIX_SOUNDS.guardLost,
};

export function soundOfRemixEvent(event: RemixEvent): Sound | undefined {
  const calls: Partial<Record<EnemyKind, Sound>> = CALLS;
  if (event.type === 'wave') return isBoss(event) ? REMIX_SOUNDS.bossAlarm : ATTACKERS_SOUNDS.batch;
  if (event.type === 'arrival' || event.type === 'tell') return calls[event.kind];
  if (event.type === 'strike') return RUSHING.includes(event.attack) ? REMIX_SOUNDS.charge : undefined;
  if (event.type === 'fired') return GUN_SOUNDS[event.gun];
  if (event.type === 'downed') return event.risk === 'close' ? REMIX_SOUNDS.closeKill : ATTACKERS_SOUNDS.kill;
  return event.type === 'pickup' && event.powerUp === 'bomb' ? REMIX_SOUNDS.bomb : BY_TYPE[event.type];
}
