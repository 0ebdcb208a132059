// How the other way to do each race or stealth run is proposed, and what is said once it is done.

import { msg, type Text } from '@/engine/i18n/messages';
import type { CharacterId } from '../../content/story/cast';
import type { ForkId } from '../../content/story/other-ways';

export const OTHER_WAY_TEXT: Readonly<Record<ForkId, { offer: Text; after: readonly [CharacterId, Text] }>> = {
  winTruceRace: {
    offer: msg("Or Brakk's stalled on the way to the grid, and he has a spare fuse. Tow him in."),
    after: ['brakk', msg('Towed. Embarrassing. Have fuse.')],
  },
  smuggleFuse: {
    offer: msg('Or never mind creeping. Run off the crews who work those lights, and stroll in.'),
    after: ['marsh', msg('Not subtle. But the fuse is in, and I never liked those lights.')],
  },
  outraceVesper: {
    offer: msg('Or one could buy the keys. The steward is quaint, but he has a boat to paint.'),
    after: ['vesper', msg("You bought them? I'd warmed up and everything.")],
  },
  carryIlsesKey: {
    offer: msg('Lights look up. Miners go under. Dig.'),
    after: ['brakk', msg('Tunnel. Hut. Key fits.')],
  },
  smuggleCoil: {
    offer: msg('Or we could declare it, and pay the duty. I feel unwell even saying so.'),
    after: ['quill', msg('The coil went in by the front door. They gave me a receipt.')],
  },
  winStormRace: {
    offer: msg('Or we test the new rods instead! The stewards give the same road pass for it.'),
    after: ['pip', msg('All four rods work! I can taste purple. Here is our road pass.')],
  },
  smuggleBox: {
    offer: msg('Small box. Big freighter. Hide it in turnips.'),
    after: ['brakk', msg('Box delivered. Also turnips.')],
  },
  raceForMaze: {
    offer: msg("Or get the two packs off my tail, and we'll say you won. Quietly."),
    after: ['vesper', msg('That never happened. I had them just where I wanted them.')],
  },
  winGrinder: {
    offer: msg('Aunt hates raiders more than she likes races. Hold her relay.'),
    after: ['brakk', msg('Aunt pleased. Said hm.')],
  },
  smuggleLens: {
    offer: msg("Or shoot the lookouts. I trained them. It won't take long."),
    after: ['vesper', msg("Nobody left to look, and the lens is through. I'm a terrible teacher.")],
  },
  winForge: {
    offer: msg("Or rent the thing by the hour. It's robbery, but it's sitting down."),
    after: ['marsh', msg('The forge is ours till Thursday. Wipe it down after.')],
  },
  runFuelToIlse: {
    offer: msg('No time to sneak. Big tanker. Front door.'),
    after: ['brakk', msg('Fuel in. Door broken. Sorry.')],
  },
};
