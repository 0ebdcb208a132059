// What is said about the field: each world's siege craft, and the legs of an expedition.

import { msg } from '@/engine/i18n/messages';
import type { WorldKey } from '@/space/content/worlds';
import type { LegTwist } from '../../content/siege/legs';
import { LINNET } from './guests';
import { line, type Scene } from './scene';

export const TURN_TIPS: Readonly<Record<WorldKey, Scene>> = {
  anchorage: [line('pip', msg('Rams! They are all shield in front and all regret behind. Go round!'))],
  undertow: [line('pip', msg('They have stirred up a whirlpool, with fireships in it. Sink them in a crowd!'))],
  dustfall: [line('pip', msg('Moles, under the dust! Shots barely reach them until they come up to drill.'))],
  stormglass: [line('pip', msg('Leeches arc in pairs, through anyone between. Break one, and the other sulks.'))],
  obsidian: [line('pip', msg('Long guns, beyond the platforms! A rock in the line stops one shot. So do you.'))],
  rime: [line('pip', msg('They are bowling ice at us! Tap a floe to shoot it. It bursts on whoever is near.'))],
  cinder: [line('pip', msg("Parasols keep off our fire, and the sun's. Break them, and let the flare work!"))],
  eclipse: [line('pip', msg('That tug is pushing a black hole. That is not allowed! Shoot the tug, not the hole.'))],
};

export const TWIST_TIPS: Readonly<Record<LegTwist, Scene>> = {
  champions: [line(LINNET, msg("Captains who never heard that it's over. Each has a trick."))],
  horde: [line('pip', msg('So many small ones! I have stopped naming them.'))],
  mines: [line(LINNET, msg("We mined this stretch. I'd say sorry, but I was proud of it."))],
  veil: [line('pip', msg('It is extra dark here. The radar has shut its eye.'))],
  giants: [line('ilse', msg('They build them thick out here. Fewer, but bring a packed lunch.'))],
};

export const FIRST_CHOICE: Scene = [
  line(LINNET, msg('Deeper pays more. Home banks it. Lose the ship, and you keep a quarter.')),
];
