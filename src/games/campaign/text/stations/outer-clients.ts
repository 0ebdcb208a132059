// The clients of Obsidian, Rime, Cinder and Eclipse.

import { msg } from '@/engine/i18n/messages';
import type { ClientText } from './client-text';

export const OUTER_CLIENTS = {
  vane: {
    name: msg('Col Vane'),
    role: msg('Last of the guard'),
    face: {
      tone: '#ff7a7a',
      skin: '#c99a7a',
      hair: '#c8c8d0',
      coat: '#3a2430',
      head: 'square',
      top: 'cap',
      eyes: 'patch',
      mouth: 'moustache',
    },
    chain: [
      {
        title: msg('Dispatches'),
        ask: msg('The garrison has had no orders for years. Take these round. I made them up.'),
        thanks: msg('They say, carry on. Morale is transformed.'),
      },
      {
        title: msg('The Real Ones'),
        ask: msg('A dispatch boat has been sighted, adrift. Real orders. Bring them in.'),
        thanks: msg('Stand down, all go home. Dated nine years ago. I shall need a chair.'),
      },
      {
        title: msg('Stand Down'),
        ask: msg("My best sentry won't believe it, and shoots the messenger. Disarm her."),
        thanks: msg('She saluted, and asked what people do. I said I gather there is gardening.'),
      },
    ],
    lastWord: msg('Her gun barrels. We have no use for them. I have planted a leek.'),
  },
  mole: {
    name: msg('Mole'),
    role: msg('Tunneller'),
    face: {
      tone: '#b0b8e8',
      skin: '#8a6248',
      hair: '#3a3a48',
      coat: '#4a4458',
      head: 'round',
      top: 'hood',
      eyes: 'goggles',
      mouth: 'grin',
    },
    chain: [
      {
        title: msg('A Spoon'),
        ask: msg("I'm digging out of Blackkeep. Lend me your drones. The spoon's gone blunt."),
        thanks: msg("Six years' work in an afternoon. I feel a bit sick."),
      },
      {
        title: msg('Which Way'),
        ask: msg("I've come up in the laundry again. Mark me a straight line with beacons."),
        thanks: msg("Turns out I served my time ages ago. The door's open. That's not the point."),
      },
      {
        title: msg('Clean Away'),
        ask: msg("I'm in a crate on that freighter. I will escape properly. Cover me."),
        thanks: msg("Free! It's very big, isn't it? I've booked my old cell for weekends."),
      },
    ],
    lastWord: msg('Spikes off the top of the wall. I never went over, but I liked to look.'),
  },
  una: {
    name: msg('Una'),
    role: msg('Ice carver'),
    face: {
      tone: '#bfeaff',
      skin: '#e9d2c4',
      hair: '#f6fbff',
      coat: '#3f6f9f',
      head: 'long',
      top: 'braids',
      eyes: 'closed',
      mouth: 'smile',
    },
    chain: [
      {
        title: msg('Clear Ice'),
        ask: msg('I carve those we lost. I need gem with no flaw. They had enough of their own.'),
        thanks: msg('That will do for noses. There are a great many noses.'),
      },
      {
        title: msg('From Life'),
        ask: msg('Each family has one picture. Fetch them quietly, and give them all back.'),
        thanks: msg('One is only a thumb. His mother says it is very like him.'),
      },
      {
        title: msg('The Unveiling'),
        ask: msg('They go on show by the relay, lit. Raiders will come. Keep them off.'),
        thanks: msg('One raider stopped firing, and just hung there. Third from the left. His dad.'),
      },
    ],
    lastWord: msg('My turntable. It lets you face what is behind you. I am done with it.'),
  },
  tock: {
    name: msg('Tock'),
    role: msg('Lost-property robot'),
    face: {
      tone: '#9fe8c8',
      skin: '#b8c4d0',
      hair: '#6a7a8a',
      coat: '#3a5a6a',
      head: 'robot',
      top: 'bald',
      eyes: 'visor',
      mouth: 'flat',
    },
    chain: [
      {
        title: msg('One Mitten'),
        ask: msg('Item 1: mitten, left, red. Unclaimed for 4,017 days. Please broadcast.'),
        thanks: msg('No reply. One raider went very quiet. I have noted his number.'),
      },
      {
        title: msg('The Claimant'),
        ask: msg('He runs when hailed. Please catch him. He has not filled in the form.'),
        thanks: msg("He says it was his sister's. He says she had the other, on the school boat."),
      },
      {
        title: msg('The Pair'),
        ask: msg('I have found the school boat. All got off safely. Please tow it anyway.'),
        thanks: msg('Mitten, right, red. The sister is in Anchorage. He is taking them by hand.'),
      },
    ],
    lastWord: msg('My shelf is empty. Please have my radar. I have nothing left to look for.'),
  },
  ash: {
    name: msg('Ash'),
    role: msg('Gardener'),
    face: {
      tone: '#9be27a',
      skin: '#7a4a30',
      hair: '#e0c070',
      coat: '#4f7a3a',
      head: 'long',
      top: 'brim',
      eyes: 'closed',
      mouth: 'smile',
    },
    chain: [
      {
        title: msg('Shade'),
        ask: msg('I mean to grow a fern on Cinder. Find me somewhere under sixty degrees.'),
        thanks: msg('Fifty-nine! Practically a bog.'),
      },
      {
        title: msg('Water'),
        ask: msg('That freighter is carrying one glass of water. The rest is fridge.'),
        thanks: msg("Half got here. The fern has put out a frond. I've not slept for looking."),
      },
      {
        title: msg('The Frond'),
        ask: msg("Raiders have heard there's something green, and want it. Hold them off."),
        thanks: msg('Two fronds. The smiths queue to see it. They take their hats off.'),
      },
    ],
    lastWord: msg("My sprinkler head. It'll spread your pulse. The fern prefers a spoon."),
  },
  brand: {
    name: msg('Brand'),
    role: msg('Bell founder'),
    face: {
      tone: '#ff8a4a',
      skin: '#c47a56',
      hair: '#2a1a14',
      coat: '#6a2a1a',
      head: 'square',
      top: 'bald',
      eyes: 'narrow',
      mouth: 'beard',
    },
    chain: [
      {
        title: msg('Bell Metal'),
        ask: msg('FLARES NEED A WARNING BELL. BRING SUNSTONE. AM I SHOUTING?'),
        thanks: msg('GOOD ORE. I CAST IT TONIGHT. STAND WELL BACK.'),
      },
      {
        title: msg('The Clapper'),
        ask: msg('THEY STOLE THE CLAPPER. IT IS JUST A BUCKET WITHOUT THE CLAPPER.'),
        thanks: msg('SOMEONE SAYS THERE IS NO SOUND IN SPACE. I DID NOT CATCH IT.'),
      },
      {
        title: msg('First Peal'),
        ask: msg('THEIR CHIEF SAYS HE WILL CRACK IT. RING HIM FIRST.'),
        thanks: msg('It rang through the floor. I felt it in my feet. Oh. Is this my voice?'),
      },
    ],
    lastWord: msg('Here. The offcuts. They make a very wide bang. I shall whisper now.'),
  },
  nox: {
    name: msg('Nox'),
    role: msg('Star counter'),
    face: {
      tone: '#e08ae0',
      skin: '#6a4a3c',
      hair: '#d0c8e8',
      coat: '#2a2050',
      head: 'long',
      top: 'hood',
      eyes: 'open',
      mouth: 'flat',
    },
    chain: [
      {
        title: msg('One Short'),
        ask: msg('I count the stars each night. There is one too many. Check my beacons.'),
        thanks: msg('Still one over. It is small and yellow, and it blinks.'),
      },
      {
        title: msg('The Extra Star'),
        ask: msg('It is down by the great hole, where time runs thick. Scan it for me.'),
        thanks: msg("A lifeboat's lamp. For her it has been ten minutes. She is waving."),
      },
      {
        title: msg('Ten Minutes'),
        ask: msg('A raider sits on the only line that could reach her. Move him.'),
        thanks: msg('The line is down. She will be up in forty years. I have put the kettle by.'),
      },
    ],
    lastWord: msg('This rang when she took hold. Keep it. I like the count one over.'),
  },
  dawn: {
    name: msg('Dawn'),
    role: msg('Midwife'),
    face: {
      tone: '#ffc2a0',
      skin: '#d8a078',
      hair: '#5a2a3a',
      coat: '#c8b8d8',
      head: 'round',
      top: 'bun',
      eyes: 'open',
      mouth: 'smile',
    },
    chain: [
      {
        title: msg('House Call'),
        ask: msg("There's a baby due behind the searchlights. Take my bag. Don't jiggle it."),
        thanks: msg("False alarm. But it's a raider's wife, and it's twins, and I'm going back."),
      },
      {
        title: msg('Stalled'),
        ask: msg("Her ship's lost power on the way here. Tow it. Gently. More gently."),
        thanks: msg('Two girls. Born under tow. She wants to name one Winch.'),
      },
      {
        title: msg('Somewhere Sunny'),
        ask: msg("They've never seen a morning. Nor have I. See our freighter to the gate."),
        thanks: msg("Ship's clear. Both asleep. The father's handed in his gun for a pram."),
      },
    ],
    lastWord: msg("It's the coil off the incubator. It keeps you warm off other people."),
  },
} satisfies Record<string, ClientText>;
