// The clients of Anchorage, Undertow, Dustfall and Stormglass.

import { msg } from '@/engine/i18n/messages';
import type { ClientText } from './client-text';

export const INNER_CLIENTS = {
  dob: {
    name: msg('Dob'),
    role: msg('Postman'),
    face: {
      tone: '#ffd166',
      skin: '#d9a074',
      hair: '#2f4f8f',
      coat: '#3a5a9c',
      head: 'round',
      top: 'cap',
      eyes: 'open',
      mouth: 'moustache',
    },
    chain: [
      {
        title: msg('Dead Letters'),
        ask: msg('I lost a mailbag eleven years ago. I think about it daily. Ping the beacons?'),
        thanks: msg('An echo! Second class, by the sound of it.'),
      },
      {
        title: msg('The Mail Boat'),
        ask: msg("It's in my old boat, adrift. Tow it gently. Some of it is marked fragile."),
        thanks: msg('All here but one. Somebody has been at it with a letter knife.'),
      },
      {
        title: msg('Return to Sender'),
        ask: msg('A raider has the last letter. He reads it aloud, in voices. Stop him.'),
        thanks: msg("It's addressed to me. It says yes. I asked her rather a long time ago."),
      },
    ],
    lastWord: msg("She says the offer stands. Have my parcel magnet, I'm taking a day off."),
  },
  nan: {
    name: msg('Nan Oake'),
    role: msg('Pie seller'),
    face: {
      tone: '#ff9f6b',
      skin: '#f0c4a0',
      hair: '#e8e4dc',
      coat: '#b5483a',
      head: 'round',
      top: 'bun',
      eyes: 'spectacles',
      mouth: 'smile',
    },
    chain: [
      {
        title: msg('Hot Pies'),
        ask: msg("The blockade says no pies. The dockers say pies. Don't let them see you."),
        thanks: msg('Still warm! The lookouts could smell it, poor loves.'),
      },
      {
        title: msg('The Recipe'),
        ask: msg("A raider's run off with my recipe. It's mostly pepper, but it's mine."),
        thanks: msg("He'd written in the margin. More onion. The cheek. He's right."),
      },
      {
        title: msg('Second Shop'),
        ask: msg("I'm opening a second stall. That freighter is my oven. See it across."),
        thanks: msg("First customer was the thief. I've hired him. He does the onions."),
      },
    ],
    lastWord: msg("Take the old oven's gas tank for your turbo. It'll smell of gravy. Enjoy it."),
  },
  gil: {
    name: msg('Gil'),
    role: msg('Ferryman'),
    face: {
      tone: '#5fe0d0',
      skin: '#8d5a3c',
      hair: '#d8d8d0',
      coat: '#1f5f6b',
      head: 'long',
      top: 'brim',
      eyes: 'narrow',
      mouth: 'beard',
    },
    chain: [
      {
        title: msg('Soundings'),
        ask: msg("The currents have moved since my day. Sound them. I've a crossing to finish."),
        thanks: msg("Hm. They haven't moved. It must have been me."),
      },
      {
        title: msg('The Other Half'),
        ask: msg("The back half of my ferry's out there. It had the seats. Tow it home."),
        thanks: msg("There's a ticket on a seat, unpunched. That's been bothering me."),
      },
      {
        title: msg('Last Crossing'),
        ask: msg("I sail at the bell, by that relay. Keep it standing. I'm late enough."),
        thanks: msg("Arrived. Eleven years and nine minutes. I've apologised for the nine."),
      },
    ],
    lastWord: msg("Have my keel. I'm going to sit somewhere that stays where it is."),
  },
  brine: {
    name: msg('Brine'),
    role: msg('Weed pickler'),
    face: {
      tone: '#a5e06b',
      skin: '#e2b48c',
      hair: '#4f7a35',
      coat: '#56683a',
      head: 'square',
      top: 'braids',
      eyes: 'open',
      mouth: 'grin',
    },
    chain: [
      {
        title: msg('Something Else'),
        ask: msg("My lad's ten and has only ever eaten pickled weed. Bring eight rations."),
        thanks: msg('He tried a biscuit. He asked what was wrong with it.'),
      },
      {
        title: msg('The Mother Jar'),
        ask: msg("Raiders took my starter jar. It's ninety years old. It has a name."),
        thanks: msg("Agnes is home. They opened her, you know. That's why they flew so badly."),
      },
      {
        title: msg('For Export'),
        ask: msg('Anchorage has ordered forty barrels. On purpose! See my freighter through.'),
        thanks: msg("They use it to strip paint. I don't care. They've ordered again."),
      },
    ],
    lastWord: msg("These pods held pickle. They'll hold anything now, and nothing will rot."),
  },
  hob: {
    name: msg('Hob'),
    role: msg('Shift boss'),
    face: {
      tone: '#ffab4a',
      skin: '#b9794e',
      hair: '#e0a020',
      coat: '#7a4a22',
      head: 'square',
      top: 'helmet',
      eyes: 'narrow',
      mouth: 'flat',
    },
    chain: [
      {
        title: msg('Short Shift'),
        ask: msg("Number Nine shaft's a man short. Has been for years. Dig his share."),
        thanks: msg("That's his quota met. We always meet it. Don't ask."),
      },
      {
        title: msg('Number Nine'),
        ask: msg('All right, ask. Ned went in and never came up. Have your robot listen.'),
        thanks: msg('No bones. A note: Gone raiding, better hours. We kept his mug!'),
      },
      {
        title: msg('Clocking Off'),
        ask: msg('Ned has his own ship now. Knock him out of it. He owes 3,000 shifts.'),
        thanks: msg("He's back down Nine. Cried when he saw the mug. So did nobody else."),
      },
    ],
    lastWord: msg('Roof plate from Number Nine. It never fell in, it turns out. Wear it.'),
  },
  tilly: {
    name: msg('Tilly'),
    role: msg('Bone digger'),
    face: {
      tone: '#f2d49b',
      skin: '#f3cfae',
      hair: '#c0562a',
      coat: '#a08454',
      head: 'round',
      top: 'brim',
      eyes: 'goggles',
      mouth: 'grin',
    },
    chain: [
      {
        title: msg('Old Ribs'),
        ask: msg("Those aren't rocks, they're ribs. Everyone laughs. Get me a scan."),
        thanks: msg("Ribs! Forty of them! I'm going to be unbearable at dinner."),
      },
      {
        title: msg('The Skull'),
        ask: msg("The skull's lodged in a hulk. Tow it. If it rattles, that's science."),
        thanks: msg("It has a soft spot. It was a baby. I'd rather not meet the mother."),
      },
      {
        title: msg('Lying in State'),
        ask: msg('Raiders want it for a figurehead. Hold the relay while I put it back.'),
        thanks: msg("Buried again, facing the sun. I shan't publish. It looked cold."),
      },
    ],
    lastWord: msg("I kept one milk tooth. It goes through armour. Don't tell the museum."),
  },
  ohm: {
    name: msg('Dr Ohm'),
    role: msg('Storm reader'),
    face: {
      tone: '#c2a0ff',
      skin: '#e8c8b0',
      hair: '#f4f0ff',
      coat: '#4a3a8a',
      head: 'long',
      top: 'mane',
      eyes: 'spectacles',
      mouth: 'flat',
    },
    chain: [
      {
        title: msg('A Pattern'),
        ask: msg('The lightning repeats itself. I believe it is talking. Tune my beacons.'),
        thanks: msg('It is! One word, over and over. I have been struck twice from joy.'),
      },
      {
        title: msg('A Word'),
        ask: msg('I need a clean recording. Your robot is the right height. Guard it.'),
        thanks: msg('The word is a question. It is, roughly, anyone?'),
      },
      {
        title: msg('A Reply'),
        ask: msg('I mean to answer, by that relay. Raiders object to the noise. Hold it.'),
        thanks: msg('I said yes. It was quiet for a whole minute. Then it said oh.'),
      },
    ],
    lastWord: msg('We talk most evenings. It sent you this dynamo. Well, it hit it.'),
  },
  kit: {
    name: msg('Kit'),
    role: msg('Kite flyer'),
    face: {
      tone: '#7fd4ff',
      skin: '#a86a48',
      hair: '#20243a',
      coat: '#e0567a',
      head: 'round',
      top: 'crop',
      eyes: 'goggles',
      mouth: 'smile',
    },
    chain: [
      {
        title: msg('String'),
        ask: msg("Kites are banned. So this isn't string, and you're not carrying it."),
        thanks: msg('Nine kilometres of not string. Lovely.'),
      },
      {
        title: msg('Cut Loose'),
        ask: msg("A raider flew off with my kite round his fin. It was Dad's. Chase him!"),
        thanks: msg('Only a bit burnt. Dad was mostly a bit burnt too.'),
      },
      {
        title: msg('The Record'),
        ask: msg("Dad's record stands because one ace cuts down every kite. She's up there."),
        thanks: msg("Ten kilometres! I let go at the top. I didn't want to beat him by much."),
      },
    ],
    lastWord: msg("That's the winch motor. It's quicker than your engine. Most things are."),
  },
} satisfies Record<string, ClientText>;
