import { msg } from '@/engine/i18n/messages';
import type { CapstanWords } from '../../sim/finds/anchorage/capstan';
import type { MothGardenWords } from '../../sim/finds/anchorage/moth-garden';
import type { PieBargeWords } from '../../sim/finds/anchorage/pie-barge';
import type { StuckTugWords } from '../../sim/finds/anchorage/stuck-tug';
import type { TamWords } from '../../sim/finds/anchorage/two-coat-tam';
import type { FindText, FindTexts } from '../discovery/encounter-text';
import type { Guest } from '../speakers';
import { WINGMAN_GUESTS } from '../wing/guests';
import { ORIEL } from './oriel';

const TAM: Guest = {
  name: msg('Tam'),
  face: {
    tone: '#ff9a5c',
    skin: '#d9a074',
    hair: '#7a2d3c',
    coat: '#b8452e',
    head: 'long',
    top: 'brim',
    eyes: 'narrow',
    mouth: 'moustache',
  },
};

const derelict: FindText<PieBargeWords> = {
  name: msg('The Honest Crust'),
  rumour: msg(
    'The old pie barge lies just south of the yard. Eleven years cold, and on still nights you can smell gravy.',
  ),
  lines: { sighted: [['pip', msg('Pilot, a derelict! We could board it. It is on the way, if we go that way.')]] },
  cues: { board: msg('Board the barge') },
  choices: {
    board: [
      'pip',
      msg(
        'One oven, one good power cell, and 400 pie tins laid out for the morning. A note on the door says "Back when the lamps are." The cell would run the oven, or sell.',
      ),
    ],
  },
  options: {
    light: {
      label: msg('Light the oven'),
      detail: msg('The barge opens again, and mends your hull whenever you call.'),
    },
    strip: { label: msg('Strip the barge'), detail: msg('190 salvage now, which would buy a better gun.') },
  },
  outcomes: {
    light: [
      ['pip', msg('The oven is lit! It has made a pie. We can patch the hull with the crust.')],
      ['marsh', msg("That's Dot Hurley's barge. I'll tell her. She's kept the apron ironed.")],
    ],
    strip: [
      ['pip', msg('Stripped to the tins. I kept the note. I do not know why.')],
      ['marsh', msg("Dot won't mind. She'll say she doesn't, anyway.")],
    ],
  },
};

const outlaw: FindText<TamWords> = {
  name: msg('Two-Coat Tam'),
  rumour: msg(
    "Two-Coat Tam runs a game out past the Undertow gate. He's won nine ships off people who watched very closely.",
  ),
  lines: {
    patter: [[TAM, msg('Roll up! Your ship against my gun. All you have to do is find me.')]],
    rules: [[TAM, msg('Three coats, one Tam. Watch the one I wear, then fly up and lift it.')]],
    wrong: [[TAM, msg('Oh, bad luck! That one had my associates in it.')]],
    right: [[TAM, msg("Nobody's ever looked under the right one. I'm afraid I shoot now.")]],
    again: [[TAM, msg("That was only the outer coat. It's in the name. Again, and faster!")]],
    hint: [['pip', msg('Pilot, one of the coats is breathing.')]],
  },
  cues: {
    challenge: msg('Play his game'),
    watch: msg('Watch his coat'),
    pickOne: msg('Fly to his coat'),
    thisOne: msg('This one'),
    shoot: msg('Two-Coat Tam'),
  },
  options: {},
  outcomes: {
    beaten: [
      [TAM, msg("Three coats. I've always had three. Take the gun, and don't spread it about.")],
      ['pip', msg('Its shots bounce! It has never hit what it was pointed at, and never missed.')],
    ],
  },
};

const pilot: FindText<StuckTugWords> = {
  name: msg('The Scrap Moon'),
  rumour: msg(
    "There's a new moon in the far south, made of bedsteads. It swears. And nobody has seen Tansy's tug since Tuesday.",
  ),
  lines: {
    mayday: [
      [WINGMAN_GUESTS.tansy, msg("Magnet's stuck on, and the switch is on the outside. Shoot this lot off me!")],
    ],
    more: [[WINGMAN_GUESTS.tansy, msg("Quicker! There's a mangle coming. I can feel it in my fillings.")]],
    clear: [[WINGMAN_GUESTS.tansy, msg('Daylight! Big red lever. Now, before the next bath arrives.')]],
  },
  cues: { junk: msg('Junk: {count} left'), lever: msg('Throw the lever') },
  options: {},
  outcomes: {
    freed: [[WINGMAN_GUESTS.tansy, msg("Six days. I've never owned so much, and I couldn't reach any of it.")]],
  },
};

const pocket: FindText<MothGardenWords> = {
  name: msg('The Moth House'),
  rumour: msg(
    "Lamp moths, out east past the gate. They had a house once. They'll follow anyone who isn't in a hurry, so nobody.",
  ),
  lines: {
    sighted: [['pip', msg('Lamp moths! They want to go home, but they need someone slow to follow.')]],
    scared: [['pip', msg('Too fast! Half stick, Pilot, or dabs of the brake. Think like a sofa.')]],
    settled: [['pip', msg('There is glass under them. That is not a rock. That is a roof!')]],
  },
  cues: { gently: msg('Come up slowly'), leadHome: msg('Lead them in, slowly'), door: msg('Go inside') },
  options: {},
  outcomes: {
    opened: [
      ['pip', msg('A garden! The moths have been its only sun. And its little menders still work.')],
      ['marsh', msg('Your mother grew tomatoes there. I told everyone it had been scrapped.')],
    ],
  },
};

const relic: FindText<CapstanWords> = {
  name: msg('The Key'),
  rumour: msg(
    "The old capstan in the shipyard has never hauled anything. Grandad said it plays a tune, if you've all day to push.",
  ),
  lines: {
    sighted: [['pip', msg('That capstan is 300 years old, and attached to nothing. I must see it turn.')]],
    tune: [['pip', msg('It is playing a tune! Keep going round. I feel sick and happy.')]],
  },
  cues: {
    bar: msg('Take the bar'),
    wind: msg('{count, plural, one {# turn more} other {# turns more}}'),
    key: msg('Take the key'),
  },
  options: {},
  outcomes: {
    taken: [
      ['pip', msg('The key of a music box, one part of eight. There is a voice scratched on it.')],
      [ORIEL, msg("Oriel, welder, night shift. Something's been eating the light from my work lamp.")],
      [ORIEL, msg('Caught it. Size of a loaf, all mouth, and frightened of the dark. Out here!')],
      [ORIEL, msg("I've called it Crumb. I'll only keep it until it's a bit bigger.")],
    ],
  },
};

export const ANCHORAGE_TEXT: FindTexts = { derelict, outlaw, pilot, pocket, relic };
