import { msg } from '@/engine/i18n/messages';
import type { BuriedTankerWords } from '../../sim/finds/dustfall/buried-tanker';
import type { CaveInWords } from '../../sim/finds/dustfall/cave-in';
import type { OldLugWords } from '../../sim/finds/dustfall/old-lug';
import type { PayVaultWords } from '../../sim/finds/dustfall/pay-vault';
import type { SandedCylinderWords } from '../../sim/finds/dustfall/sanded-cylinder';
import type { FindText, FindTexts } from '../discovery/encounter-text';
import type { Guest } from '../speakers';
import { WINGMAN_GUESTS } from '../wing/guests';
import { ORIEL } from './oriel';

const LUG: Guest = {
  name: msg('Lug'),
  face: {
    tone: '#ff8f7a',
    skin: '#e3a896',
    hair: '#4a3b44',
    coat: '#3d3038',
    head: 'round',
    top: 'hood',
    eyes: 'goggles',
    mouth: 'beard',
  },
};

const SENTRY: Guest = {
  name: msg('Sentry'),
  face: {
    tone: '#ffc45c',
    skin: '#9a8a74',
    hair: '#5d5140',
    coat: '#6e3a2c',
    head: 'robot',
    top: 'helmet',
    eyes: 'visor',
    mouth: 'moustache',
  },
};

const derelict: FindText<BuriedTankerWords> = {
  name: msg('The Long Drink'),
  rumour: msg(
    "A water tanker went under the dunes, away north-west. Full. Forty miners think about it every day, about three o'clock.",
  ),
  lines: {
    sighted: [['pip', msg("A prospector's echo sounder. And the sand here is, I hardly dare say it, damp.")]],
    sounder: [['pip', msg('It charges our pulse! Fire one, and I will listen for the echo.')]],
    firstRing: [['pip', msg('Something is buried on that ring. Make more, and pulse where they cross!')]],
    tap: [['pip', msg('A tap! Taps are so often attached to something. There is another echo.')]],
    lifebelt: [['pip', msg('A lifebelt, in a desert. One more, a huge one. Hurry, the wind is rising.')]],
    rises: [['pip', msg('Pilot, the ground is getting up.')]],
  },
  cues: {
    sounder: msg('Start the sounder'),
    sound: msg('Pulse for an echo'),
    cross: msg('Pulse where rings meet'),
    dig: msg('Pulse here'),
    board: msg('Board the tanker'),
  },
  choices: {
    board: [
      'pip',
      msg(
        'Nine thousand tonnes of water, still cold. The crew walked home long ago. The Grindstone would pay to have it, and wash. Or there is a wheel here marked RAIN, DO NOT.',
      ),
    ],
  },
  options: {
    rain: {
      label: msg('Turn the wheel'),
      detail: msg('An oasis, for good. Its rain washes off radiation, and the sounder charges your pulse.'),
    },
    haul: {
      label: msg('Send it to the miners'),
      detail: msg('Three times the salvage, and the Grindstone will not forget it.'),
    },
  },
  outcomes: {
    rain: [
      ['pip', msg('It is raining! Things are coming up green. They must have been waiting.')],
      ['marsh', msg("Rain in Dustfall. Somebody there's just hung out washing, you know.")],
    ],
    haul: [
      ['pip', msg('The miners have had a bath. There are only thirty-eight. Two were mostly dust.')],
      ['brakk', msg('Water delivered. Saw own face. Fine.')],
    ],
  },
};

const outlaw: FindText<OldLugWords> = {
  name: msg('Old Lug'),
  rumour: msg(
    "Go quietly past the pile drivers, out west. Old Lug can't see a thing, but he once sank a barge for humming.",
  ),
  lines: {
    notice: [['pip', msg('Molehills, ten metres high. The sign says "Quiet, please, or else".')]],
    woken: [
      [LUG, msg('Thirty years I dug, to get away from engines. I can hear yours breathing.')],
      ['pip', msg('He hunts the loudest thing. Start a pile driver, and then be the quietest!')],
    ],
    heard: [[LUG, msg('There you are. Clattering about like a drawer of spoons.')]],
    clang: [[LUG, msg('My head! Who puts an anvil on top of a noise?')]],
    wary: [
      [LUG, msg("I'll have a sniff first, this time. And throw things.")],
      ['pip', msg('Dodge on tiptoe, Pilot. Half stick, or little dabs.')],
    ],
    warier: [[LUG, msg("It's a trick. It's certainly a trick. But oh, that thumping.")]],
  },
  cues: {
    knock: msg('Sound the horn'),
    driver: msg('Start the driver'),
    getClear: msg('Get clear'),
    hush: msg('Hush'),
    tiptoe: msg('Tiptoe away'),
    shoot: msg('Old Lug'),
  },
  options: {},
  outcomes: {
    beaten: [
      [LUG, msg("What? Speak up. I can't hear a thing. Oh. Oh, that's lovely. Have the drill.")],
      ['pip', msg('He is asleep already. I shall celebrate in a whisper. Hooray.')],
    ],
  },
};

const { marl } = WINGMAN_GUESTS;

const pilot: FindText<CaveInWords> = {
  name: msg('Number Six Gallery'),
  rumour: msg(
    "Number Six came down last week, just south of here. Marl hasn't been in for his pint. We've kept it under a saucer.",
  ),
  lines: {
    knocking: [['pip', msg('That rockfall is knocking. It spells "No hurry". Now it spells "Some hurry".')]],
    orders: [[marl, msg("Marl. I can dig out, if the roof's held. Prop the bay with my lamp in it.")]],
    reuse: [[marl, msg("Six bays, two timbers. Pull the one behind me. Then don't stand there.")]],
    snapped: [[marl, msg('One timber.')]],
    buried: [[marl, msg("Roof's down. Backed up. I've a sandwich. Go again.")]],
  },
  cues: {
    timber: msg('Take a timber'),
    prop: msg('Prop the roof'),
    pull: msg('Pull this one'),
    round: msg('Round the end'),
    digging: msg('Marl is digging'),
  },
  options: {},
  outcomes: { freed: [[marl, msg('Nine days. Good seam, though. Brought you some.')]] },
};

const pocket: FindText<PayVaultWords> = {
  name: msg('The Pay Vault'),
  rumour: msg(
    "The fleet's wages are still out east, behind three stones no tool of ours will scratch. The sentry's gun would, mind.",
  ),
  lines: {
    sighted: [['pip', msg('A vault, bolted with stone. Only hostile fire wears that. Who here is hostile?')]],
    challenge: [
      [SENTRY, msg('Pay day is tomorrow. It has been for some time. Stand still to be shot.')],
      ['pip', msg('Let it see us, and then get behind a stone!')],
    ],
    thrift: [[SENTRY, msg('Shells cost money. I shall no longer fire at persons who hide early.')]],
    moreThrift: [[SENTRY, msg('Somebody is damaging this vault. I shall be very strict indeed.')]],
    saved: [[SENTRY, msg('Target hid too soon. One shell saved.')]],
    breached: [[SENTRY, msg('The vault is open. It must therefore be tomorrow. Form a queue.')]],
  },
  cues: {
    claim: msg('Ask for your wages'),
    show: msg('Let it see you'),
    duck: msg('Duck!'),
    open: msg('Collect the pay'),
  },
  options: {},
  outcomes: {
    opened: [
      [SENTRY, msg('Wages, less nine shells. Take my charger as well. I am going on leave.')],
      ['pip', msg('It has not moved, but it looks much happier.')],
    ],
  },
};

const relic: FindText<SandedCylinderWords> = {
  name: msg('The Cylinder'),
  rumour: msg(
    "There's brass under the sand in the Buried Fleet, just north. When the wind's right it hums, and the night shift nods off.",
  ),
  lines: {
    sighted: [['pip', msg('There is a picture under that sand. Fly over it, Pilot. We are a broom!')]],
    awake: [['pip', msg('It is drawn in pins. A fat little something, wide awake beside a lamp.')]],
    devil: [['pip', msg('It has turned over, and here is a dust devil. Fly through it to burst it!')]],
    stillAwake: [['pip', msg('Bigger, and still awake. The small person has her head in her hands.')]],
    asleep: [['pip', msg('Oh. It has shut its eye. Hush, Pilot.')]],
  },
  cues: { sweep: msg('{count} more to sweep'), listen: msg('Listen'), cylinder: msg('Take the cylinder') },
  options: {},
  outcomes: {
    taken: [
      ['pip', msg("A music box's cylinder, the small twin of that one. Between the pins, a voice.")],
      [ORIEL, msg("Crumb's the size of a tug and won't sleep. It howls whenever I trim the lamp.")],
      [ORIEL, msg("I sang until I cracked. So I've made a box to do it, out of my own rivets.")],
      [ORIEL, msg('Four notes, and it was off. I sat up all night anyway, to watch.')],
    ],
  },
};

export const DUSTFALL_TEXT: FindTexts = { derelict, outlaw, pilot, pocket, relic };
