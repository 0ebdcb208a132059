import { msg, type Text } from '@/engine/i18n/messages';
import type { EnemyKind } from '../content/remix/enemies';
import type { PowerUp } from '../content/remix/power-ups';

/** For each kind that leads a wave: its name on the banner, and the advice under it the first time. */
export const LEADER_TEXT: Partial<Record<EnemyKind, { name: Text; advice: Text }>> = {
  dart: { name: msg('Darts'), advice: msg('The closer they dive, the more they pay.') },
  stinger: { name: msg('Stingers'), advice: msg('Step off the line that they aim along.') },
  pod: { name: msg('Pods'), advice: msg('Each one bursts into two mites.') },
  lancer: { name: msg('Lancers'), advice: msg('Leave the lane before they charge.') },
  matriarch: { name: msg('The Matriarch'), advice: msg('Slip between her volleys.') },
  warden: { name: msg('Wardens'), advice: msg('Their shields open only to fire.') },
  sower: { name: msg('Sowers'), advice: msg('Shoot their mines before they land.') },
  jailer: { name: msg('Jailers'), advice: msg('Shoot one as it attacks to free a wingman.') },
  phantom: { name: msg('Phantoms'), advice: msg('They vanish, and come back where it swirls.') },
  serpent: { name: msg('The Serpent'), advice: msg('Aim for its head.') },
  mirror: { name: msg('Mirrors'), advice: msg('A lit mirror sends your shots back.') },
  weaver: { name: msg('Weavers'), advice: msg('Every net has one gap.') },
  nurse: { name: msg('Nurses'), advice: msg('They bring back the fallen. Shoot them first.') },
  hornet: { name: msg('Hornets'), advice: msg('Their missiles follow you, but can be shot.') },
  overseer: { name: msg('The Overseer'), advice: msg('Keep off the marked ground.') },
};

export const POWER_UP_NAMES: Record<PowerUp, Text> = {
  rapid: msg('Rapid fire'),
  spread: msg('Spread shot'),
  homing: msg('Homing shot'),
  lance: msg('Piercing shot'),
  shield: msg('Shield'),
  bomb: msg('Bomb'),
  wingman: msg('Wingman'),
};
