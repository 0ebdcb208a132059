import { msg, type Text } from '@/engine/i18n/messages';
import type { WorldKey } from '@/space/content/worlds';

export const LOUNGE_TEXT: Readonly<Record<WorldKey, Record<'name' | 'description', Text>>> = {
  anchorage: { name: msg('The Wheelhouse'), description: msg('Tea, pies, and a cat who outranks you.') },
  undertow: { name: msg('The Slack Water'), description: msg('Let go of your glass, and it comes round again.') },
  dustfall: { name: msg('The Dry Throat'), description: msg('Every drink comes with a lid. Use it.') },
  stormglass: { name: msg('The Live Wire'), description: msg('Nobody here has shaken hands in years.') },
  obsidian: { name: msg('The Mess'), description: msg('It is spotless. Fun is from eight until nine.') },
  rime: { name: msg('The Stove'), description: msg('One stove, and forty people being fair about it.') },
  cinder: { name: msg('The Long Shade'), description: msg('The tables move at noon. Move with them.') },
  eclipse: { name: msg('The Candle'), description: msg('You know the regulars by their coughs.') },
};
