import { msg } from '@/engine/i18n/messages';
import type { CurlingWords } from '../../sim/finds/rime/curling-club';
import type { GrandmotherWords } from '../../sim/finds/rime/grandmother';
import type { IceCarvingWords } from '../../sim/finds/rime/ice-carving';
import type { SeedArkWords } from '../../sim/finds/rime/seed-ark';
import type { WhiteOutWords } from '../../sim/finds/rime/white-out';
import type { FindText, FindTexts } from '../discovery/encounter-text';
import type { Guest } from '../speakers';
import { WINGMAN_GUESTS } from '../wing/guests';
import { ORIEL } from './oriel';

const { edda: EDDA } = WINGMAN_GUESTS;
const GRAN: Guest = {
  name: msg('Gran'),
  face: {
    tone: '#ff8fa8',
    skin: '#d8c4cf',
    hair: '#8c2747',
    coat: '#5c2140',
    head: 'square',
    top: 'hood',
    eyes: 'narrow',
    mouth: 'smile',
  },
};
const KEEPER: Guest = {
  name: msg('Hob'),
  face: {
    tone: '#8fe6a8',
    skin: '#b9825a',
    hair: '#e4f1f7',
    coat: '#3d6b45',
    head: 'round',
    top: 'mane',
    eyes: 'closed',
    mouth: 'beard',
  },
};

const derelict: FindText<SeedArkWords> = {
  name: msg('The Late Spring'),
  rumour: msg(
    "The ark that was to make Rime green lies just west of here. It was due in April. Nobody's said which April.",
  ),
  lines: {
    sighted: [['pip', msg('Iced solid. Slide up to a window, then fly straight away. Our engine will thaw it!')]],
    orchard: [['pip', msg('Apple trees! In bud. They have been about to flower for eleven years.')]],
    bees: [['pip', msg('Forty hives, fast asleep. They look cross even so. The next ice is thicker.')]],
    keeper: [['pip', msg('A man in a deckchair. His flask is still in his hand. Pilot, he is snoring.')]],
  },
  cues: { slideIn: msg('Slide in close'), burn: msg('Now burn away'), board: msg('Board the ark') },
  choices: {
    board: [
      'pip',
      msg(
        'There is heat to wake one hold. The others will keep, but not for us. The trees need the bees, the bees need the keeper, and the keeper has left a note: "Trees first."',
      ),
    ],
  },
  options: {
    orchard: {
      label: msg('Wake the orchard'),
      detail: msg('Call here with no repair kit, and its resin makes you one.'),
    },
    bees: { label: msg('Wake the bees'), detail: msg('They sting every raider that comes within 900 m of the ark.') },
    keeper: {
      label: msg('Wake the keeper'),
      detail: msg('He flies the ark in to the station, which pays well and remembers.'),
    },
  },
  outcomes: {
    orchard: [
      ['pip', msg('Blossom! It is just like the snow, Pilot, only on purpose.')],
      ['marsh', msg("Apples, on Rime. Somebody'll have to go round them with a paintbrush. Not me.")],
    ],
    bees: [
      ['pip', msg('They are awake, there are no flowers, and they want to know whose fault it is.')],
      ['marsh', msg('Tell them it was the Snuffers. You have to tell bees things.')],
    ],
    keeper: [
      [KEEPER, msg("I said trees first. Can't anyone read? ...Is it April?")],
      ['pip', msg('I told him that it was. He has gone to plant things, shouting.')],
    ],
  },
};

const outlaw: FindText<GrandmotherWords> = {
  name: msg('Grandmother Frost'),
  rumour: msg(
    "Far north-east there's an old dear with a lovely garden of ship statues. My brother went to see it. He's by the pond.",
  ),
  lines: {
    sighted: [[GRAN, msg("A visitor! Don't mind the ornaments, dear. They all fidgeted.")]],
    rules: [[GRAN, msg("Statues, then. Touch them and they're free. But if I see you move, you're mine.")]],
    caught: [
      [GRAN, msg("Saw you. Sliding counts. That's one.")],
      ['pip', msg('The brake, Pilot! Hold it as soon as her chair creaks.')],
    ],
    twice: [[GRAN, msg("That's two. I've just the spot for you, next to the gnome.")]],
    frozen: [[GRAN, msg('And three. No, you spoil the look of the place. Thaw out and try again.')]],
    freed: [['pip', msg('That one said "and another thing" as it left. It has been holding that for years.')]],
    feint: [[GRAN, msg('Only reaching for my wool. Or was I?')]],
    last: [['pip', msg('All free! Now creep up and tap her. I do not know what happens. Nobody does.')]],
    tagged: [[GRAN, msg("Sixty years unbeaten. Hold my knitting. No, I'll want the needles.")]],
  },
  cues: {
    play: msg('Play statues'),
    free: msg('Free it. {count} left'),
    freeze: msg('Brake! Keep still'),
    tag: msg('Tap her shoulder'),
    shoot: msg('Grandmother Frost'),
  },
  options: {},
  outcomes: {
    beaten: [
      [GRAN, msg('They never stay, you know, unless you freeze them. Take the gun. And a scarf.')],
      ['pip', msg('Every third icicle freezes! I have said that we will visit on Sundays.')],
    ],
  },
};

const pilot: FindText<WhiteOutWords> = {
  name: msg('The House Call'),
  rumour: msg(
    'Doctor Edda set off south into the snow, to see to a cough. That was three weeks ago. The cough has cleared up.',
  ),
  lines: {
    sighted: [['pip', msg('I cannot see a thing, but there are skate marks. Two thin lines. Follow those!')]],
    bottle: [['pip', msg('A hot water bottle, still warm. She is just ahead! Ignore the hare.')]],
    sweets: [['pip', msg('Cough sweets. She has left all the green ones. We are gaining, I am sure.')]],
    twoSets: [['pip', msg('Two sets of tracks now! Something is following her. Something our size.')]],
    idiot: [[EDDA, msg("Is anyone there? I've found some tracks. I'm catching the poor fool up.")]],
    fourSets: [['pip', msg('Four sets! It is a whole gang. And they have a hot water bottle just like hers.')]],
    hint: [['pip', msg('Pilot, I have been thinking. What would happen if we stopped?')]],
    lamp: [['pip', msg('There is a lamp behind us. Keep still.')]],
  },
  cues: { tracks: msg('Her tracks'), wait: msg('Stop, and wait') },
  options: {},
  outcomes: {
    met: [
      [EDDA, msg("There you are! You've been going round in circles, dear. It's a classic sign.")],
      ['pip', msg('She has put us down as rescued. I have decided to let her.')],
    ],
  },
};

const pocket: FindText<CurlingWords> = {
  name: msg('The Curling Club'),
  rumour: msg(
    "The old lamplighters had a club, as far north as you can go. No key. If you could get in, you'd passed the interview.",
  ),
  lines: {
    sighted: [['pip', msg('That snowdrift has a chimney, and three locks. The keys weigh four tons each.')]],
    how: [['pip', msg('Push! The white ring shows where it will stop. Brake when that is on the mark.')]],
    short: [['pip', msg('Short. Fly just in front of it as it slides, and our engine will polish the ice.')]],
    long: [['pip', msg('A beautiful shot, for some other mark. Brake a little sooner.')]],
    slope: [['pip', msg('One lock! The sheet has tilted. This one will curl to the left.')]],
    rough: [['pip', msg('Two! The last is too far to throw. Let go, get in front of it, and sweep!')]],
    open: [['pip', msg('Three! I shouted "hurry hard". I do not know where that came from.')]],
  },
  cues: {
    stone: msg('Get behind the stone'),
    push: msg('Push'),
    letGo: msg('Brake to let go!'),
    sweep: msg('Sweep here!'),
    leave: msg('Let it run'),
    door: msg('Go inside'),
  },
  options: {},
  outcomes: {
    opened: [
      ['pip', msg('A stove, a cup full of gems, and gimbals, for shooting while going the wrong way.')],
      ['marsh', msg("Is your sister still on the board? Second, three years running. Don't bring it up.")],
    ],
  },
};

const relic: FindText<IceCarvingWords> = {
  name: msg('The Case'),
  rumour: msg(
    "There's a box in the ice over the Throat, just south of the dock. All round it the ice has melted once, and set again.",
  ),
  lines: {
    sighted: [['pip', msg('A box, in the ice! Our keel can cut it out. Skate each line from end to end.')]],
    skid: [['pip', msg('It only bites in one straight run. Swing wide, line up, then go.')]],
    icicles: [['pip', msg('The ceiling heard that. Do not stand about under the pointed parts.')]],
    turning: [['pip', msg('It is loose, and turning! Take the corners off. Aim where the line will be.')]],
    across: [['pip', msg('Nearly there. Now corner to corner, like a sandwich.')]],
  },
  cues: { runUp: msg('Line up here'), skate: msg('Skate straight through'), take: msg('Take the case') },
  options: {},
  outcomes: {
    taken: [
      ['pip', msg('The case of the music box. It is warm, Pilot. After all this time.')],
      [ORIEL, msg('Engine dead, heater dead. I told Crumb to go on without me. It never listens.')],
      [ORIEL, msg("It curled round the ship and shone. Everything I'd ever fed it. Nine days.")],
      [ORIEL, msg('It was so thin when the tug came. And it sat there in the dark, and never cried.')],
    ],
  },
};

export const RIME_TEXT: FindTexts = { derelict, outlaw, pilot, pocket, relic };
