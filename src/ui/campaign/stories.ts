// Which of the campaign's events are news, and what each sounds like.

import type { SoundName } from '../../../assets/sounds/effects';
import { worldAt } from '../../content/worlds';
import type { CampaignEvent } from '../../modes/campaign/state';
import { placeName } from '../format';
import type { News } from '../hud/news';

const SOUNDS: Partial<Record<CampaignEvent['type'], SoundName>> = {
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

export function soundOf(event: CampaignEvent): SoundName | undefined {
  if (event.type !== 'raid') return SOUNDS[event.type];
  return event.stage === 'coming' ? 'raid' : event.stage === 'beaten' ? 'cleared' : undefined;
}

export function reportCampaign(news: News, event: CampaignEvent): void {
  if (event.type === 'refused') news.tell({ title: event.text, subject: 'refusal' });
  else if (event.type === 'notice') news.tell({ title: event.text });
  else if (event.type === 'collected') news.tell({ title: 'Collected', amount: event.salvage });
  else if (event.type === 'raced')
    news.tell({ title: `You came ${placeName(event.place)}`, amount: event.salvage || undefined });
  else if (event.type === 'beacon') news.tell({ title: 'The fog lifts for 2 km' });
  else if (event.type === 'struck') news.tell({ title: `${event.what} under fire`, subject: event.what, danger: true });
  else if (event.type === 'lost') news.tell({ title: `${event.what} lost`, subject: event.what, danger: true });
  else if (event.type === 'raid' && event.stage === 'beaten') news.tell({ title: 'The raid is beaten off' });
  else if (event.type === 'goal') news.announce(`Goal met: ${event.reward} to collect`);
  else if (event.type === 'jumped') news.tell({ title: worldAt(event.world).law.name });
}
