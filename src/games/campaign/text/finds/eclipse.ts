import { msg } from '@/engine/i18n/messages';
import type { BalanceWords } from '../../sim/finds/eclipse/balance';
import type { DancerWords } from '../../sim/finds/eclipse/dancer';
import type { LongMinuteWords } from '../../sim/finds/eclipse/long-minute';
import type { NobodyWords } from '../../sim/finds/eclipse/nobody';
import type { NurseryWords } from '../../sim/finds/eclipse/nursery';
import type { WrenWords } from '../../sim/finds/eclipse/wrens-orbit';
import type { FindText, FindTexts } from '../discovery/encounter-text';
import type { Guest } from '../speakers';
import { WINGMAN_GUESTS } from '../wing/guests';
import { ORIEL } from './oriel';

const { wren: WREN } = WINGMAN_GUESTS;
const NOBODY: Guest = {
  name: msg('Nobody'),
  face: {
    tone: '#9a8fd0',
    skin: '#3a3552',
    hair: '#221d3a',
    coat: '#2c2748',
    head: 'long',
    top: 'hood',
    eyes: 'visor',
    mouth: 'mask',
  },
};
const PURSER: Guest = {
  name: msg('Purser'),
  face: {
    tone: '#8fd8ff',
    skin: '#e2b08a',
    hair: '#f2f4ff',
    coat: '#24427a',
    head: 'round',
    top: 'cap',
    eyes: 'open',
    mouth: 'grin',
  },
};

const derelict: FindText<LongMinuteWords> = {
  name: msg('The Long Minute'),
  rumour: msg(
    "Due north, on the great hole's rim, there's a liner with a band playing. It's been on the same note since the dark.",
  ),
  lines: {
    sighted: [['pip', msg('Those shots were fired eleven years ago. They are nearly there! Find the gaps.')]],
    slowing: [['pip', msg('Time is thicker here, Pilot. Pleeease steeeer eeearly.')]],
  },
  cues: { gap: msg('To the gap'), board: msg('Board the liner') },
  choices: {
    board: [
      PURSER,
      msg(
        "Just in time for the toast! It's a wedding. The lamps flickered a minute ago, but I'm sure it's nothing. Is anything the matter? You've a look of someone with news.",
      ),
    ],
  },
  options: {
    tell: {
      label: msg('Tell them'),
      detail: msg('Tow 300 guests home, eleven years late. Last Light will thank you.'),
    },
    leave: {
      label: msg('Let them dance'),
      detail: msg('The slow time stays. It holds raiders, and refills an empty stasis.'),
    },
    clock: { label: msg('Take their clock'), detail: msg('It is worth a fortune. They will find out the hard way.') },
  },
  outcomes: {
    tell: [
      [PURSER, msg("Eleven years. The bride's little brother will be older than the groom.")],
      ['pip', msg('They finished the toast first. It was to absent friends. It took a while.')],
    ],
    leave: [
      ['pip', msg('They will cut the cake in about 400 years. I have put it in the diary.')],
      ['marsh', msg("One ship where it never happened. No, I think I'd have left them too.")],
    ],
    clock: [
      ['pip', msg('The band stopped. They left in the boats, very quietly. It is a lovely clock.')],
      ['marsh', msg("Don't bring it in the house.")],
    ],
  },
};

const outlaw: FindText<NobodyWords> = {
  name: msg('Nobody'),
  rumour: msg(
    'Nobody robs ships on the road to the Rime gate. Nobody has done it for years. We keep telling the Guild, and they say good.',
  ),
  lines: {
    nothing: [['pip', msg('A doorbell, Pilot, with no door. The card says "Nobody at home".')]],
    begin: [[NOBODY, msg("Nobody's here. Nobody's behind you. Nobody is going to get hurt.")]],
    hint: [['pip', msg('The stars bend where he is! Shots go through. Try the pulse, or try the ship.')]],
    touched: [[NOBODY, msg("You bumped me. I haven't been bumped in nine years. It's horrible.")]],
    wells: [[NOBODY, msg("Stop looking at me! Have a hole. I've plenty.")]],
  },
  cues: { knock: msg('Ring the bell'), ram: msg('Fly through him'), shoot: msg('Somebody') },
  options: {},
  outcomes: {
    beaten: [
      [NOBODY, msg("It's Colin. My name. I'd forgotten how it feels when people know where you are.")],
      ['pip', msg('He has given us his gun, which fires small holes. Goodbye, Colin! We see you!')],
    ],
  },
};

const pilot: FindText<WrenWords> = {
  name: msg('The Record Attempt'),
  rumour: msg(
    "Wren went for the lap record round a small hole, south-east. She's got it. She's had it every four seconds since Monday.",
  ),
  lines: {
    sighted: [[WREN, msg("I'm not stuck, I'm winning. Though if you happened to have some fuel.")]],
    how: [['pip', msg('The hole will carry it down. Drop each can as she crosses the bright stretch!')]],
    missed: [[WREN, msg("That's where I was. Aim for where I'm going to be. It's the story of my life.")]],
    caught: [[WREN, msg("Got it! Didn't even slow down. Did anybody see that? Three more.")]],
    again: [[WREN, msg("Higher orbit, longer lap. You're ruining my average.")]],
    burn: [[WREN, msg("Too low! Burning the seat covers. Right, that's bought one more go.")]],
  },
  cues: { drop: msg('Drop fuel: {count} more'), falling: msg('Falling') },
  options: {},
  outcomes: { lifted: [[WREN, msg("Ninety thousand laps. I'll be turning left for a month. Which way's straight?")]] },
};

const pocket: FindText<BalanceWords> = {
  name: msg('Lost Property'),
  rumour: msg(
    'Far north-east, two holes pull dead level. All that was ever dropped ends up between them. My other glove is there.',
  ),
  lines: {
    sighted: [['pip', msg('A plumb bob, between two holes. There is a still point here, and it is folded.')]],
    how: [['pip', msg('It leans toward us, too! Fly on the far side of it, and hold it in the middle.')]],
    slipped: [['pip', msg('Off the end! It is like balancing a broom. I have never had a broom.')]],
    tide: [['pip', msg('It is unfolding! The holes have noticed, and are taking turns.')]],
  },
  cues: { bob: msg('Free the bob'), pull: msg('Pull from here'), inside: msg('Go inside') },
  options: {},
  outcomes: {
    opened: [
      ['pip', msg('Gloves! Keys! 9,000 pens! An anchor, and a chart that somebody put down somewhere.')],
      ['marsh', msg("Is there a blue mitten? Left hand. You were four. I'm not still looking.")],
    ],
  },
};

const relic: FindText<DancerWords> = {
  name: msg('The Dancer'),
  rumour: msg(
    "There's a ballroom floor on the old ring, south of here, and one dancer. She won't lead, and she won't be rushed.",
  ),
  lines: {
    sighted: [['pip', msg('A dancer, made of light. She has been waiting to be asked for a long time.')]],
    mirror: [['pip', msg('She is our reflection! Move so that she stands on the lit mark.')]],
    hint: [['pip', msg('When we go left, she goes right. I have this trouble with mirrors too.')]],
    opposite: [['pip', msg('New figure! Now she does the opposite of everything. I knew someone like that.')]],
    turned: [['pip', msg('Now she is a quarter turn ahead. I have stopped understanding, and am enjoying it.')]],
  },
  cues: { bow: msg('Ask her to dance'), step: msg('Stand here'), take: msg('Take her hand') },
  options: {},
  outcomes: {
    taken: [
      ['pip', msg('The dancer from the lid. She has been wound right down. Listen.')],
      [ORIEL, msg("No more worlds to lead it to. I told it to stay by the big hole, where it's warm.")],
      [ORIEL, msg('I said, "Back by supper." It believed me. I had never lied to it before.')],
      [ORIEL, msg("It'll wait a long time. Then it'll go from lamp to lamp, looking. Forgive it.")],
    ],
  },
};

const secret: FindText<NurseryWords> = {
  name: msg('The Nursery'),
  rumour: msg(
    'Put together, the music box will not point anywhere but the west of Eclipse. Something there is humming along.',
  ),
  lines: {
    sighted: [['pip', msg('Pilot. It is an egg. It is in a nest of old lamp glass, and it is shivering.')]],
    wound: [['pip', msg('The box is playing, and the egg hums back! Watch the bells, then fly the tune.')]],
    wrong: [['pip', msg('That was jazz. It is humming it again for us, slowly.')]],
    knock: [['pip', msg('Something knocked! From the inside. There is a second line.')]],
    whole: [['pip', msg('Now the whole tune, start to end. I shall hold my fan.')]],
    crack: [['pip', msg('Oh. Oh, stand back. No, stay close. It should see somebody.')]],
    note: [
      [ORIEL, msg('Last entry. I did go back, once, when it was asleep. It had made a nest.')],
      [ORIEL, msg("I'm ninety, and I can't do it all again. So it's you, whoever you are. Sorry.")],
      [ORIEL, msg('It was never the light they were hungry for. I only worked that out on Tuesday.')],
    ],
  },
  cues: { play: msg('Play the music box'), listen: msg('Listen'), bell: msg('This bell') },
  options: {},
  outcomes: {
    hatched: [
      [ORIEL, msg("Don't feed it lamps. Just take it with you. And if you say you'll be back, be back.")],
      ['pip', msg('It is the size of a loaf. It has eaten my status light. I have named it Glim!')],
      ['marsh', msg("No. Absolutely not. ...What does it sleep in? I'll find a drawer.")],
    ],
  },
};

export const ECLIPSE_TEXT: FindTexts = { derelict, outlaw, pilot, pocket, relic, secret };
