// The thread of the siege. It follows the order of the battles, whichever worlds they are in.

import { msg } from '@/engine/i18n/messages';
import { LINNET, SABLE } from './guests';
import { line, type Scene } from './scene';

/** Once the story is told, whether or not a great lamp is lit. */
export const WARNING: Scene = [
  line(LINNET, msg('Every window on eight worlds, blazing. Have you all forgotten what comes?')),
  line('ilse', msg("That's Linnet Sable. His other daughter. She has the crews who wouldn't come in.")),
  line('pip', msg('But the Leviathan is gone! I put it somewhere. I was holding the switch.')),
  line(LINNET, msg('For every great lamp that you light, I will send a fleet.')),
  line('marsh', msg("She's had eleven years of being right, Wick. Light them anyway.")),
];

/** As each battle is announced. The last is the Curfew's. */
export const THREATS: readonly Scene[] = [
  [
    line(LINNET, msg('I can see that lamp from here. I did tell you.')),
    line('quill', msg('Ring the lamp with platforms, and take a wing. Alone, I would not insure you.')),
  ],
  [line(LINNET, msg('That was one lamp, on one night. I have a list.'))],
  [line('brakk', msg('More ships. Next lamp. Brakk brought sandwiches.'))],
  [line('vesper', msg("She's moving again. I know that formation. I invented it, hung over."))],
  [line(LINNET, msg('Forget what I said. I was tired. The next lamp goes out.'))],
  [line('quill', msg('She has sold her own bunk to buy fuel. I know the look of that ledger.'))],
  [line('ilse', msg('Her crews are going home in ones and twos. The ones left are the hard ones.'))],
  [line(LINNET, msg("One lamp left on my list. Don't be kind to me. It puts my aim off."))],
  [
    line('ilse', msg("She's dug up the Curfew. We built it to put out a sun, and never dared.")),
    line('pip', msg('She is taking it to the Long Light! I am fond of that one. I melted on it.')),
    line('quill', msg('It wants a cruiser and four good guns. I have never said "spare no expense" before.')),
  ],
];

/** In the middle of each lamp's battle. */
export const TAUNTS: readonly Scene[] = [
  [
    line(LINNET, msg('It climbed out of one hole. What makes you so sure of this one?')),
    line('pip', msg('Mathematics! I can send you some.')),
  ],
  [line(LINNET, msg('Posy was four. She had a rabbit with one ear. Does your lamp know that?'))],
  [
    line(LINNET, msg('One window did it. One. And you have lit ten thousand.')),
    line('marsh', msg("She's not eaten. You can hear it.")),
  ],
  [
    line(LINNET, msg('It was me, all right? I was scared of the dark, and I lit the window.')),
    line('ilse', msg('Linnet. You were seven.')),
  ],
  [
    line(LINNET, msg('They all knew, and they lit up anyway. How are they not afraid?'), ['truth', 0]),
    line(LINNET, msg('You lied to eight worlds about the monster. Why believe that it is dead?'), ['truth', 1]),
    line('brakk', msg('Are afraid. Light helps.'), ['truth', 0]),
    line('quill', msg('That was my lie, madam. Kindly shoot at me, and not at the fixtures.'), ['truth', 1]),
  ],
  [line(LINNET, msg("If it's safe now, then it was only ever one night. And I picked it."))],
  [
    line(LINNET, msg("Father put out eight worlds so that I'd never have to see a lamp again.")),
    line('vesper', msg('Most people get a pony.')),
  ],
  [
    line(SABLE, msg("Linnet, it's your father. There's something I should have...")),
    line(LINNET, msg("Get off this channel. You never could look at me. Don't start now.")),
  ],
];

/** The first time that an earlier battle's siege craft come back. */
export const FIRST_ENCORE: Scene = [line('vesper', msg("She's brought the leftovers from last time. Thrifty girl."))];

/** As each lamp is held. */
export const VICTORIES: readonly Scene[] = [
  [
    line('brakk', msg('Lamp still on. Good.')),
    line('ilse', msg('She was seven when it took her sister. I carried her out. She never cried.')),
  ],
  [
    line('vesper', msg("I bunked under her. She slept in a blindfold, in the dark. That one's free."), ['vesper', 0]),
    line('vesper', msg('She wrote to me in jail. One line: "Is it dark there?" You did ask. No, you didn\'t.'), [
      'vesper',
      1,
    ]),
    line('pip', msg('A blindfold in the dark is two darks. Who needs two?')),
  ],
  [
    line('pip', msg('The logbook has that night! "The elder girl keeps saying: I only wanted to see."'), [
      'logbook',
      0,
    ]),
    line('quill', msg('I did read one page of that logbook. "The elder girl says: I only wanted to see."'), [
      'logbook',
      1,
    ]),
    line('ilse', msg('I wrote that down and never wondered. I was busy being right.')),
  ],
  [
    line('marsh', msg("Oh, the poor mite. She's not putting out lamps. She's putting out that one.")),
    line('pip', msg('Something in her story is the wrong size. I would like to see that house.')),
  ],
  [
    line('quill', msg('The Sables rented from the Guild. I have the plans. I charged them for the window.')),
    line('brakk', msg('Wall still there. Drifting. Brakk fetch.')),
  ],
  [
    line('pip', msg('I have measured the wall. The switch is 190 centimetres up, away from children.')),
    line('pip', msg('And there are pencil marks on the door. "Linnet, 7." It is at 116.')),
    line('marsh', msg('Then somebody taller has some talking to do.')),
  ],
  [
    line('ilse', msg('I woke Sable. I held the ladder for once, and asked him. He went grey.'), ['ilse', 0]),
    line('ilse', msg("Sable's at our table. Marsh gave him a plate to dry, and it all came out."), ['ilse', 1]),
    line(SABLE, msg('She thinks it was her? We never spoke of it. I thought that was the kindness.')),
  ],
  [
    line('brakk', msg('Eight lamps. All on. Brakk counted twice.')),
    line(LINNET, msg("Keep them, then. They all take their light from one. I'll go to the top.")),
  ],
];

/** As the Curfew comes, and as each later phase begins. */
export const CURFEW_SCENES: readonly Scene[] = [
  [
    line(LINNET, msg('Bedtime, everyone.')),
    line('pip', msg('Its hood stops everything! But it has dead lanterns. Touch each, and light them all!')),
    line('ilse', msg("It's drinking the Long Light. A big ship lights a big flame, so don't dawdle.")),
  ],
  [
    line(LINNET, msg('Stop lighting them. I can see the whole cabin. I can see my hands.')),
    line('pip', msg('Moths! They eat the flames. I usually like moths.')),
  ],
  [
    line('pip', msg('Linnet, you were 116 centimetres tall. You could not reach the switch.')),
    line(LINNET, msg('There was a chair. There must have been a chair. Everything off!')),
  ],
];

export const ENDING: readonly Scene[] = [
  [
    line('vesper', msg("Got her pod. She's holding a rabbit. Nobody make a joke, I'm not well.")),
    line(SABLE, msg('There was no chair, Linnet. You were crying, and I came in, and I lit it.')),
    line(LINNET, msg('I asked you to.')),
    line(SABLE, msg("Children are meant to ask. I'd have told you, if I'd known you had picked it up.")),
    line(LINNET, msg("It's been so heavy, Dad.")),
  ],
  [
    line('brakk', msg('Diehards landing. Hungry. Brakk out of sandwiches.')),
    line('quill', msg('Pies for three hundred, then. On the house. I find that it gets easier.'), ['truth', 0]),
    line('quill', msg('I have had my statue melted down for night lights. It made four thousand.'), ['truth', 1]),
    line('marsh', msg("She's in Ilse's old room. She stood at the door for an hour. Five bowls, Wick.")),
    line(LINNET, msg('Could you leave it on? The little one. Only for tonight.')),
    line('marsh', msg("It's on, love. It stays on.")),
  ],
  [
    line(LINNET, msg("Pilot. We charted the old chain, to put it out. It doesn't stop at eight.")),
    line('ilse', msg('Hundreds of lamps, out in the dark, and nobody to hold the ladder.')),
    line('pip', msg('Any of our lamps can throw us there! I am 100 percent brave. It is a new feeling.')),
    line('marsh', msg('Back by supper.')),
  ],
];

/** After a lost battle, by how many have been lost in a row. The last is for any more. */
export const DEFEATS: readonly Scene[] = [
  [line('marsh', msg("It's only out, Wick. Out isn't broken. Light it, and have another go."))],
  [line('quill', msg('She lost ships too, and cannot replace them. Another platform would not hurt.'))],
  [line('ilse', msg('Half her gunners are aiming wide now. I know that trick. Go again.'))],
];
