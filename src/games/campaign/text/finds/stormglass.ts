import { msg } from '@/engine/i18n/messages';
import type { BoltCellarWords } from '../../sim/finds/stormglass/bolt-cellar';
import type { ExchangeWords } from '../../sim/finds/stormglass/exchange';
import type { GovernorWords } from '../../sim/finds/stormglass/governor';
import type { GrannyWords } from '../../sim/finds/stormglass/granny-knot';
import type { StormKiteWords } from '../../sim/finds/stormglass/storm-kite';
import type { FindText, FindTexts } from '../discovery/encounter-text';
import type { Guest } from '../speakers';
import { WINGMAN_GUESTS } from '../wing/guests';
import { ORIEL } from './oriel';

const { zia: ZIA } = WINGMAN_GUESTS;
const OPERATOR: Guest = {
  name: msg('Operator'),
  face: {
    tone: '#ffd27a',
    skin: '#b9a27a',
    hair: '#5a4632',
    coat: '#34506e',
    head: 'robot',
    top: 'bun',
    eyes: 'open',
    mouth: 'smile',
  },
};
const GRANNY: Guest = {
  name: msg('Granny'),
  face: {
    tone: '#ff8fb8',
    skin: '#e6bc9c',
    hair: '#d9d4ea',
    coat: '#8a2f5c',
    head: 'round',
    top: 'bun',
    eyes: 'spectacles',
    mouth: 'grin',
  },
};

const derelict: FindText<ExchangeWords> = {
  name: msg('The Night Exchange'),
  rumour: msg(
    "The old telephone exchange is adrift up north, past the lamp. My uncle's still on hold. He won't hang up now.",
  ),
  lines: {
    sighted: [['pip', msg('A telephone exchange! The door wants all five lamps lit. Stop on a switch.')]],
    neighbours: [['pip', msg('One deck awake! Each switch flips its neighbours too. It is a party line.')]],
    hint: [['pip', msg('I have tried all 32 ways in my head. I do not wish to boast. That one.')]],
    lastBoard: [['pip', msg('Only one lamp is out. That should be easy, and so I am suspicious.')]],
    firstCall: [[OPERATOR, msg("Call for you, caller. A Mrs Marsh. She says it's nothing, and are you eating.")]],
    secondCall: [[OPERATOR, msg("The gentleman on line nine has got through. He's forgotten what he wanted.")]],
    thirdCall: [[OPERATOR, msg("I never listen in. But the Finches are having twins, and he doesn't know.")]],
  },
  cues: { lightAll: msg('Light all five'), thisOne: msg('Stop on this one'), board: msg('Board the exchange') },
  choices: {
    board: [
      OPERATOR,
      msg(
        'Sorry to have kept you. I have 212 callers holding, and one good fuse. It will carry the calls, or it will carry the lightning mast. Which service do you require?',
      ),
    ],
  },
  options: {
    connect: {
      label: msg('Put the calls through'),
      detail: msg('Stormglass will thank you, and she will put all its finds on your chart.'),
    },
    arm: {
      label: msg('Power the mast'),
      detail: msg('From now on it strikes any raider that comes near. The callers are cut off.'),
    },
  },
  outcomes: {
    connect: [
      [OPERATOR, msg("Connecting you. Connecting you. Connecting you. Oh, I've missed this.")],
      ['pip', msg('212 people just said "Can you hear me?" And 212 people could.')],
    ],
    arm: [
      [OPERATOR, msg('I am sorry, callers. Please try again later. Much later.')],
      ['pip', msg('No raider will come here twice. It is very safe now, and very quiet.')],
    ],
  },
};

const outlaw: FindText<GrannyWords> = {
  name: msg('Granny Knot'),
  rumour: msg(
    "Granny Knot sits out west of the black hole, knitting live wire. She made my cousin a cosy. He's still in it.",
  ),
  lines: {
    sighted: [[GRANNY, msg("Knit one, purl one. You look cold, dear. Come here and I'll measure you.")]],
    castOn: [[GRANNY, msg("You made me drop a stitch. Hold still, now. It's only nine thousand volts.")]],
    caught: [['pip', msg('Our guns are jammed, and I smell toast. Leave by the gap before she shuts it!')]],
    yourTurn: [['pip', msg('I have her loose end! Fly right round her while she counts her stitches.')]],
    looped: [[GRANNY, msg("My shawl! That was forty years' insulation, you wicked child.")]],
    purl: [[GRANNY, msg("Right. Two rows, and I shan't be sitting still after.")]],
    cable: [[GRANNY, msg("Cable stitch. I did your great-aunt in this, and she's never been found.")]],
  },
  cues: {
    interrupt: msg('Interrupt her'),
    getOut: msg('Out by the gap'),
    loopHer: msg('Fly round her'),
    shoot: msg('Granny Knot'),
  },
  options: {},
  outcomes: {
    beaten: [
      [GRANNY, msg('Nice even tension. Take my needles, dear. None of my own lot would learn.')],
      ['pip', msg('Two studs, with an arc between. She has also left a small hat. It fits me.')],
    ],
  },
};

const pilot: FindText<StormKiteWords> = {
  name: msg('The Kite'),
  rumour: msg(
    "Zia went up on a kite, far south-west, to see where the lightning comes from. It's been coming to see her.",
  ),
  lines: {
    mayday: [[ZIA, msg("Don't wave, it attracts it. My winch is flat. See that cable? Clip it on.")]],
    clipOn: [[ZIA, msg("Now get between me and the cloud. You won't feel a thing. Probably. Go.")]],
    earthed: [['pip', msg('Straight through us and into the winch! I can taste the number seven.')]],
    struck: [[ZIA, msg("Ow. That's slipped the line, and there go the eyebrows. Between, I said.")]],
    gusts: [[ZIA, msg("It's gusty lower down. I'm going to swing, so keep up.")]],
    roaming: [[ZIA, msg("Now the clouds are going round you. That's not in any textbook. Cheek.")]],
    cutLoose: [[ZIA, msg("Stop, stop. I'm on fire a bit. Give me a moment, and we'll go again.")]],
  },
  cues: { cable: msg('Take the cable'), block: msg('Block {count} more') },
  options: {},
  outcomes: {
    landed: [[ZIA, msg('Down. Struck 31 times, and my hair was black on Monday. It comes from clouds.')]],
  },
};

const pocket: FindText<BoltCellarWords> = {
  name: msg('The Bolt Cellar'),
  rumour: msg(
    'One cloud, due south, has never moved or rained. There was a man there who laid down lightning, like wine.',
  ),
  lines: {
    sighted: [['pip', msg('That cloud has a doorstep, with an empty jar on it. The note says "Four, please".')]],
    how: [['pip', msg('Tow it between the pylons, and stop with the jar in the arc. The jar, not us.')]],
    bottled: [['pip', msg('We have bottled lightning! It is leaking. Back to the cloud, once the arc stops.')]],
    flat: [['pip', msg('It has gone flat. Back to the pylons.')]],
    longer: [['pip', msg('It burned off some cloud! The next jar has a very long string. Go well past.')]],
    shorter: [['pip', msg('I can see a barrel. This string is short, so stop sharply, and think dry thoughts.')]],
    lively: [['pip', msg('The last jar has a cracked lid. Expect it to kick.')]],
  },
  cues: {
    jar: msg('Take the jar'),
    wait: msg('Wait for the arc'),
    dangle: msg('Leave jar in the arc'),
    home: msg('Bring it here'),
    door: msg('Go inside'),
  },
  options: {},
  outcomes: {
    opened: [
      ['pip', msg('Six hundred bolts, by year! This one is "forked, with a long finish".')],
      ['marsh', msg("He sent one for your naming. We opened it indoors. That's why it's a new roof.")],
    ],
  },
};

const relic: FindText<GovernorWords> = {
  name: msg('The Governor'),
  rumour: msg(
    "Something's spinning on the hub of the storm engine. It's been trying to slow the weather down for 300 years.",
  ),
  lines: {
    sighted: [['pip', msg('A little governor, spinning too fast to touch. The thunder has upset it.')]],
    how: [['pip', msg('Where two thunders meet, they cancel. Be there when they do, and it will hear.')]],
    hushed: [['pip', msg('Silence! It slowed. Now find the place yourself. Watch the rings grow.')]],
    clapped: [['pip', msg('WHAT? Sorry. It is coming again, and I have marked where they met.')]],
    late: [['pip', msg('This time one strikes late. They will meet nearer to that one.')]],
    three: [['pip', msg('Three at once! There is just one place that all of them cross.')]],
  },
  cues: {
    listen: msg('Calm it down'),
    findHush: msg('Be where they meet'),
    here: msg('They meet here'),
    take: msg('Take the governor'),
  },
  options: {},
  outcomes: {
    taken: [
      ['pip', msg('The governor, which keeps a music box from hurrying. Here is her voice.')],
      [ORIEL, msg('It thundered, and Crumb ate every light in Spire Town. It was only frightened.')],
      [ORIEL, msg('I built a new lamp, one world on, and led it off before anyone found a match.')],
      [ORIEL, msg("There's a Guild now. They gave me a medal, for the lamps. I keep it face down.")],
    ],
  },
};

export const STORMGLASS_TEXT: FindTexts = { derelict, outlaw, pilot, pocket, relic };
