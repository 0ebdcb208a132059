import { msg, type Text } from '@/engine/i18n/messages';
import type { CombWords } from '../../sim/finds/obsidian/comb';
import type { CountingHouseWords } from '../../sim/finds/obsidian/counting-house';
import type { DeserterWords } from '../../sim/finds/obsidian/deserter';
import type { JasperWords } from '../../sim/finds/obsidian/handsome-jasper';
import type { PrisonHulkWords } from '../../sim/finds/obsidian/prison-hulk';
import type { FindText, FindTexts } from '../discovery/encounter-text';
import type { Guest } from '../speakers';
import { WINGMAN_GUESTS } from '../wing/guests';
import { ORIEL } from './oriel';

const { corvin: CORVIN } = WINGMAN_GUESTS;
const MOSS: Guest = {
  name: msg('Moss'),
  face: {
    tone: '#ff9d6b',
    skin: '#a9714f',
    hair: '#231c1c',
    coat: '#4b4640',
    head: 'square',
    top: 'bald',
    eyes: 'patch',
    mouth: 'beard',
  },
};
const FENN: Guest = {
  name: msg('Fenn'),
  face: {
    tone: '#ffd3e4',
    skin: '#f0c8aa',
    hair: '#e0b04e',
    coat: '#6f8fb5',
    head: 'round',
    top: 'braids',
    eyes: 'open',
    mouth: 'smile',
  },
};
const DRAY: Guest = {
  name: msg('Dray'),
  face: {
    tone: '#c9d6ff',
    skin: '#c99a78',
    hair: '#eceff6',
    coat: '#39405e',
    head: 'long',
    top: 'crop',
    eyes: 'spectacles',
    mouth: 'moustache',
  },
};
const JASPER: Guest = {
  name: msg('Jasper'),
  face: {
    tone: '#ff7fd0',
    skin: '#8f5c3e',
    hair: '#f6d46a',
    coat: '#9c1f5e',
    head: 'square',
    top: 'mane',
    eyes: 'closed',
    mouth: 'grin',
  },
};

/** What stays written beside each prisoner's cage, once it has been said. */
export const TESTIMONY: Readonly<Record<PrisonHulkWords['option'], { name: Text; claim: Text }>> = {
  moss: { name: MOSS.name, claim: msg('Fenn is guilty') },
  fenn: { name: FENN.name, claim: msg('Dray is innocent') },
  dray: { name: DRAY.name, claim: msg('Fenn is truthful') },
};

const derelict: FindText<PrisonHulkWords> = {
  name: msg('The Remand'),
  rumour: msg(
    "There's a prison hulk in the far north-west, with three still waiting for trial. The judge only went out for lunch.",
  ),
  lines: {
    sighted: [['pip', msg('Three cages, and a clockwork turnkey. Its key hangs behind it. I only mention it.')]],
    whistle: [['pip', msg('It saw us! Keep out of its lantern, and come up from behind.')]],
    larderKey: [['pip', msg('Got it! It is the key of the larder. It has put out another, and turned round.')]],
    pianoKey: [['pip', msg('That is the key of a piano. Why has it a piano? One more.')]],
    cellKey: [['pip', msg('The cell key! Its tag says one is innocent and honest. The other two always lie.')]],
    moss: [[MOSS, msg("What are you looking at? Fenn's guilty. That's all. I don't do charm.")]],
    fenn: [[FENN, msg("Oh, don't trouble about me. Poor Mr Dray is the innocent one.")]],
    dray: [[DRAY, msg('I never speak for myself. But that dear girl Fenn tells the truth.')]],
    robbed: [[FENN, msg('Lovely to see you! Mind how you go. No, that 25 was always mine.')]],
  },
  cues: {
    lift: msg('Stay by the key'),
    speaking: msg('Listen'),
    keepBehind: msg('Let it settle'),
    listen: msg('Hear the prisoner'),
    choose: msg('Free one of them'),
  },
  choices: {
    choose: [
      'pip',
      msg(
        'One is innocent and honest, and two are guilty and always lie. The key is so worn that it will turn once. The two who are left go to Blackkeep, for their trial.',
      ),
    ],
  },
  options: {
    moss: {
      label: msg('Free Moss'),
      detail: msg('"Fenn is guilty." He offers to stoke your turbo whenever you are near.'),
    },
    fenn: {
      label: msg('Free Fenn'),
      detail: msg('"Dray is innocent." She offers her savings, which are surprisingly large.'),
    },
    dray: {
      label: msg('Free Dray'),
      detail: msg('"Fenn tells the truth." He offers two EMPs, and a word with any raiders here.'),
    },
  },
  outcomes: {
    moss: [
      [MOSS, msg('Eleven years. Nobody ever worked it out. They just looked at my face.')],
      ['pip', msg('He was innocent! He has lit the boilers, and is crying in an angry way.')],
    ],
    fenn: [
      [FENN, msg("You're so kind. I'll keep house here. Do drop by, and bring your purse.")],
      ['pip', msg('She has paid us. In our own purse. Pilot, I think that it was Moss.')],
    ],
    dray: [
      [DRAY, msg("Obliged. The boys won't trouble you here. I taught most of them to throttle.")],
      ['pip', msg('To use the throttle, he means. I hope. Moss is not looking at us. It was Moss.')],
    ],
  },
};

const outlaw: FindText<JasperWords> = {
  name: msg('Handsome Jasper'),
  rumour: msg(
    "Handsome Jasper has stolen every mirror south-west of here. Nobody's laid a shot on him. They've all laid one on themselves.",
  ),
  lines: {
    sighted: [[JASPER, msg("You may look. Everyone does. Just don't breathe on the glass.")]],
    begin: [
      [JASPER, msg('A smudge. On my good side. Go on, then, shoot. You deserve it.')],
      ['pip', msg('The mirrors send our shots back! Fly round him faster than they turn.')],
    ],
    spinning: [[JASPER, msg('Not the face! More mirrors! Now you can have it back in threes.')]],
    shut: [
      [JASPER, msg("There. Me, all the way round. Now I'll give you a look you won't forget.")],
      ['pip', msg('He has dropped his hand mirrors. Hide behind one, and let him see himself.')],
    ],
    cracked: [[JASPER, msg('Ow! Who was that? He was gorgeous.')]],
    bare: [[JASPER, msg("Twenty-one years' bad luck. Is that what the outside looks like?")]],
  },
  cues: {
    smudge: msg('Breathe on the glass'),
    flank: msg('Get round behind'),
    gap: msg('Keep to the gap'),
    hide: msg('Hide behind it'),
    shoot: msg('Handsome Jasper'),
  },
  options: {},
  outcomes: {
    beaten: [
      [JASPER, msg('Take the prism. I only kept it because there were three of me in it.')],
      ['pip', msg('He has just noticed that I have a face. He says that it is a start.')],
    ],
  },
};

const pilot: FindText<DeserterWords> = {
  name: msg('The Deserter'),
  rumour: msg(
    "The Snuffers' best shot was told to put out a tenth lamp, and said no. They've had lights on him since, past the north gate.",
  ),
  lines: {
    sighted: [[CORVIN, msg("You. Don't look at me. Come over as if you were admiring the rocks.")]],
    plan: [[CORVIN, msg('Three stretches of open ground. I move in the dark. Give the light something else.')]],
    following: [['pip', msg('It is following us! Stay near enough to tempt it, and never in it.')]],
    spotted: [[CORVIN, msg('That was me it lit. Going back. Lead it away from me, for preference.')]],
    shotAt: [[CORVIN, msg("High and left. That'll be Perrin. Keep moving, he gets better.")]],
    second: [[CORVIN, msg("They've woken the second tower. Collect them both.")]],
    third: [[CORVIN, msg('Three. I drew up this watch myself. I was proud of it.')]],
    pinned: [[CORVIN, msg("They have my range. I'll go back to the start, and be a rock for a while.")]],
  },
  cues: { whisper: msg('Whisper to him'), tease: msg('Catch its eye'), lead: msg('Keep them off him') },
  options: {},
  outcomes: {
    across: [[CORVIN, msg('Out. Nobody has ever stood in the light for me. It looked uncomfortable.')]],
  },
};

const pocket: FindText<CountingHouseWords> = {
  name: msg('The Counting House'),
  rumour: msg(
    "When the tax man came, Blackkeep walled up its treasury as a rock, due east. So well that we've been poor ever since.",
  ),
  lines: {
    sighted: [['pip', msg('That rock has mortar in it. And someone has left a battering ram, and given up.')]],
    how: [['pip', msg('At last, a use for turning like a cupboard! Take on ballast, then charge.')]],
    feeble: [['pip', msg('That was a knock. We want all the ballast, and one long run with no bumps.')]],
    firstWall: [['pip', msg('There is a wall inside the wall! More ballast, and a longer run.')]],
    secondWall: [['pip', msg('This one says "No Money Here". All the ballast. We shall steer like a cathedral.')]],
    thirdWall: [['pip', msg('We are in! Somebody ought to have said "come in", but it is too late now.')]],
  },
  cues: {
    ram: msg('Take the ram'),
    ballast: msg('{count} more ballast'),
    backOff: msg('Longer run-up'),
    charge: msg('Charge!'),
    door: msg('Go inside'),
  },
  options: {},
  outcomes: {
    opened: [
      ['pip', msg('Ninety years of unpaid tax, in neat piles. And we may keep the ram.')],
      ['quill', msg('I was the tax man. I had my sandwiches on that rock.')],
    ],
  },
};

const relic: FindText<CombWords> = {
  name: msg('The Comb'),
  rumour: msg(
    "The guns over the keep have never been fired. They can't be. Somebody went round one night and tuned them.",
  ),
  lines: {
    sighted: [['pip', msg('These guns have been sawn off, each to a different note. Who tunes a gun?')]],
    how: [['pip', msg('It is a comb! Brush each muzzle in turn, from the shortest gun to the longest.')]],
    sour: [['pip', msg('Ugh. That one was out of turn, and it has undone the last. Steer round them.')]],
    bothSides: [['pip', msg('A scale! Now they are running out from both walls. Shortest first, still.')]],
    closeLengths: [['pip', msg('Six, and much alike. Squint, Pilot. I would, if I had lids.')]],
    sliding: [['pip', msg('They are on rails! I do not think that this is a fair instrument.')]],
    risen: [['pip', msg('Something small is ringing in sympathy. There, in the middle.')]],
  },
  cues: {
    play: msg('Play the guns'),
    shortest: msg('Shortest first'),
    thisOne: msg('This one'),
    take: msg('Take the comb'),
  },
  options: {},
  outcomes: {
    taken: [
      ['pip', msg('The comb, which is the part that sings. One tooth is worn more than the rest.')],
      [ORIEL, msg("They've built a wall, and 400 guns, for the thing that ate Spire Town.")],
      [ORIEL, msg('I stood in the gate and swore it was dead. It was just behind me, being good.')],
      [ORIEL, msg('I lie very well, it turns out. Never to Crumb, though. I never shall.')],
    ],
  },
};

export const OBSIDIAN_TEXT: FindTexts = { derelict, outlaw, pilot, pocket, relic };
