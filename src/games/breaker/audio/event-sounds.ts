import type { Sound } from '@assets/sounds/sound';
import { PERK_SOUNDS, WARDEN_SOUNDS } from './run-sounds';
import { BREAKER_SOUNDS } from './sounds';
import { BONUSES } from '../content/bonuses';
import type { BreakerEvent } from '../sim/state';

/** The bricks of a combo sound up this scale. */
const COMBO_SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16];

export function soundOf(event: BreakerEvent): Sound | undefined {
  if (event.type === 'lost') return undefined;
  if (event.type === 'perk') return PERK_SOUNDS[event.perk];
  if (event.type === 'warden') return WARDEN_SOUNDS[event.deed];
  if (event.type === 'coin') return event.life ? BREAKER_SOUNDS.good : PERK_SOUNDS.midas;
  if (event.type === 'bonus') return BREAKER_SOUNDS[BONUSES[event.bonus].good ? 'good' : 'bad'];
  return BREAKER_SOUNDS[event.type === 'bounce' ? event.off : event.type];
}

export function pitchOf(event: BreakerEvent): number | undefined {
  return event.type === 'break' ? 2 ** ((COMBO_SEMITONES.slice(0, event.combo).at(-1) ?? 0) / 12) : undefined;
}
