import type { SoundName } from '@assets/sounds/effects';
import type { Sound } from '@assets/sounds/sound';
import type { CampaignEvent } from '../sim/state';
import { STORY_SOUNDS } from './sounds';

const EVENT_SOUNDS: Partial<Record<CampaignEvent['type'], SoundName | Sound>> = {
  ...STORY_SOUNDS,
  docked: 'dock',
  launched: 'launch',
  bought: 'buy',
  sold: 'sell',
  collected: 'sell',
  drones: 'drones',
  underway: 'aim',
  jumped: 'jump',
  refused: 'refused',
  goal: 'goal',
  loaded: 'ore',
  cache: 'cache',
  beacon: 'beacon',
  built: 'build',
  raced: 'cleared',
  count: 'aim',
};

export function soundOfEvent(event: CampaignEvent): SoundName | Sound | undefined {
  if (event.type === 'spoke') return STORY_SOUNDS[event.speaker];
  if (event.type === 'job') return STORY_SOUNDS[event.stage];
  if (event.type !== 'raid') return EVENT_SOUNDS[event.type];
  return event.stage === 'coming' ? 'raid' : event.stage === 'beaten' ? 'cleared' : undefined;
}
