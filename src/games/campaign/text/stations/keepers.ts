// Who keeps each station's counter, and how they greet a pilot of each standing.

import { msg, type Text } from '@/engine/i18n/messages';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import type { Standing } from '../../content/stations/standing';
import type { Guest } from '../speakers';

interface Keeper extends Guest {
  greetings: Readonly<Record<Standing['id'], Text>>;
  /** Said in place of a greeting to a pilot who has been towed in. */
  towed: Text;
}

const KEEPERS: Readonly<Record<WorldKey, Keeper>> = {
  anchorage: {
    name: msg('Bosun'),
    face: {
      tone: '#6fc3ff',
      skin: '#e0b090',
      hair: '#e8e8e8',
      coat: '#24467a',
      head: 'square',
      top: 'cap',
      eyes: 'open',
      mouth: 'beard',
    },
    greetings: {
      stranger: msg('Wipe your feet. Marsh has just done the airlock.'),
      regular: msg("Back again? Your berth's the one with the dent. Your dent."),
      trusted: msg("I've stopped counting the spoons after you leave."),
      friend: msg("Kettle's on. I saw you on the scope and guessed."),
      family: msg("I've painted your name on the berth. Spelled it twice, to be safe."),
    },
    towed: msg('We got most of you back. The rest was only paint.'),
  },
  undertow: {
    name: msg('Weir'),
    face: {
      tone: '#45e0c8',
      skin: '#9a6848',
      hair: '#1f6a6a',
      coat: '#2a6a78',
      head: 'long',
      top: 'mane',
      eyes: 'narrow',
      mouth: 'smile',
    },
    greetings: {
      stranger: msg('Tie up tight. What drifts off is mine by law.'),
      regular: msg('You came in with the current. Most people argue with it.'),
      trusted: msg('Have the dry chair. We only have the one.'),
      friend: msg("I've moved the good stock to where you can see it."),
      family: msg("There's a tide named after you. It's a small one, and pulls left."),
    },
    towed: msg('Found you going round and round. Everything does, in the end.'),
  },
  dustfall: {
    name: msg('Grist'),
    face: {
      tone: '#ffb054',
      skin: '#c08858',
      hair: '#6a4020',
      coat: '#8a5a2a',
      head: 'square',
      top: 'bald',
      eyes: 'narrow',
      mouth: 'moustache',
    },
    greetings: {
      stranger: msg("Shut the door. That's our dust you're letting out."),
      regular: msg("The usual? It's brown. It's all brown."),
      trusted: msg("I wiped a glass for you. Don't tell the others."),
      friend: msg("Your money's good here. Your word's better."),
      family: msg("You've a mug on the hook. Only miners get a hook."),
    },
    towed: msg('Dug you out. No charge for the digging. Some for the tow.'),
  },
  stormglass: {
    name: msg('Ampere'),
    face: {
      tone: '#b995ff',
      skin: '#f0d0b8',
      hair: '#f0e060',
      coat: '#40308a',
      head: 'round',
      top: 'mane',
      eyes: 'goggles',
      mouth: 'grin',
    },
    greetings: {
      stranger: msg('Touch the brass rail first. No, the other... never mind.'),
      regular: msg("Your hair's up. Good. Means you're settling in."),
      trusted: msg("I've saved you the stool that doesn't spark."),
      friend: msg("We name storms after people we like. You're due Thursday."),
      family: msg("Struck by the same bolt, you and us. That's kin, here."),
    },
    towed: msg('Flat as a dead cell. Hold these two wires, and think of home.'),
  },
  obsidian: {
    name: msg('Sergeant'),
    face: {
      tone: '#ff6f7d',
      skin: '#a87860',
      hair: '#30303c',
      coat: '#34303e',
      head: 'square',
      top: 'helmet',
      eyes: 'narrow',
      mouth: 'flat',
    },
    greetings: {
      stranger: msg('Halt. State your business. Then state it again, slower.'),
      regular: msg('Pass. I have your face on a list. The middling list.'),
      trusted: msg('No need for the password. It is still Password.'),
      friend: msg('At ease. I am also at ease. This is what it looks like.'),
      family: msg('The keep is yours. I have had a key cut, and smiled.'),
    },
    towed: msg('You were retrieved. I have put it down as a tactical nap.'),
  },
  rime: {
    name: msg('Thaw'),
    face: {
      tone: '#a8e6ff',
      skin: '#f2d8cc',
      hair: '#ffffff',
      coat: '#5a86b8',
      head: 'round',
      top: 'hood',
      eyes: 'closed',
      mouth: 'smile',
    },
    greetings: {
      stranger: msg('In, quick. That door costs a log a second.'),
      regular: msg('You stopped at the berth this time, and not through it.'),
      trusted: msg("Sit nearer the stove. Not that near. That's Gran's."),
      friend: msg("I've started you a scarf. Don't grow."),
      family: msg("Gran says you may have her place by the stove. We're all shaken."),
    },
    towed: msg('Soup first. You can tell me whose fault it was after.'),
  },
  cinder: {
    name: msg('Sol'),
    face: {
      tone: '#ff8442',
      skin: '#7a4830',
      hair: '#ffcf5a',
      coat: '#a03a1e',
      head: 'long',
      top: 'brim',
      eyes: 'visor',
      mouth: 'grin',
    },
    greetings: {
      stranger: msg("Shade's free. Everything else is extra."),
      regular: msg('Medium rare today, I see. It suits you.'),
      trusted: msg('Here, an ice cube. Look at it quickly.'),
      friend: msg("I keep the deep shade for people I'd miss."),
      family: msg('Half my parasol is yours. The half with no hole.'),
    },
    towed: msg("Well done, I'm afraid. We scraped off the worst."),
  },
  eclipse: {
    name: msg('Vigil'),
    face: {
      tone: '#f08ad0',
      skin: '#d8c0c8',
      hair: '#2a2040',
      coat: '#241c44',
      head: 'long',
      top: 'hood',
      eyes: 'open',
      mouth: 'flat',
    },
    greetings: {
      stranger: msg('Speak low. We have one candle, and it startles.'),
      regular: msg("You came back. People don't, as a rule."),
      trusted: msg('I know your engine now. I listen for it.'),
      friend: msg('I leave the shutter open a crack when you are out.'),
      family: msg('It was called Last Light before you. We are thinking again.'),
    },
    towed: msg('Your engine stopped. I went out with the candle.'),
  },
};

export const keeperOf = (world: number): Keeper => KEEPERS[worldAt(world).key];
