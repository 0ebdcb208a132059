import { msg } from '@/engine/i18n/messages';
import type { FoundryWords } from '../../sim/finds/cinder/foundry';
import type { GuidedTourWords } from '../../sim/finds/cinder/guided-tour';
import type { LidForgingWords } from '../../sim/finds/cinder/lid-forging';
import type { SalWords } from '../../sim/finds/cinder/sal-petre';
import type { WaxVaultWords } from '../../sim/finds/cinder/wax-vault';
import type { FindText, FindTexts } from '../discovery/encounter-text';
import type { Guest } from '../speakers';
import { WINGMAN_GUESTS } from '../wing/guests';
import { ORIEL } from './oriel';

const { pyke: PYKE } = WINGMAN_GUESTS;
const SAL: Guest = {
  name: msg('Sal'),
  face: {
    tone: '#ff7a45',
    skin: '#b98a6c',
    hair: '#2a2024',
    coat: '#c2305a',
    head: 'round',
    top: 'mane',
    eyes: 'goggles',
    mouth: 'grin',
  },
};

const derelict: FindText<FoundryWords> = {
  name: msg('The Last Shift'),
  rumour: msg(
    "There's a foundry ship out west with one pour left in her. The crew stepped out for a breather. The sun keeps it warm.",
  ),
  lines: {
    sighted: [['pip', msg('A foundry, still simmering. Somebody has left forty tons of bronze on.')]],
    tapped: [['pip', msg('The spout has come off! Take the mould, Pilot. We shall have to catch it.')]],
    slag: [['pip', msg('Well caught! The black lumps are slag. Be somewhere else for those.')]],
    spoiled: [['pip', msg('Slag in the mould. I have skimmed it off with something of yours.')]],
    stream: [['pip', msg('There goes the whole side! Stay under the stream, all the way round!')]],
  },
  cues: { board: msg('Board the foundry'), catch: msg('Catch it here') },
  choices: {
    board: [
      'pip',
      msg(
        'Metal for one casting, and three moulds. The slate says "Owners want ingots. Navy wants plate. Lads want a bell, for the ones the flare got." All three are underlined.',
      ),
    ],
  },
  options: {
    bell: {
      label: msg('Cast the bell'),
      detail: msg('Within 1.8 km of it no flare burns you. The station will hear.'),
    },
    plate: { label: msg('Cast the plate'), detail: msg('A level of Hull Plating, for your own ship.') },
    ingots: { label: msg('Cast the ingots'), detail: msg('The most salvage, and ten of sunstone from the dregs.') },
  },
  outcomes: {
    bell: [
      ['pip', msg('Nineteen names were cut in the mould. It rings for them, and flares break on it.')],
      ['marsh', msg("I can hear it down the radio. It's a bit flat. Don't you dare fix it.")],
    ],
    plate: [
      ['pip', msg('It fits! It says PROPERTY OF THE NAVY, backwards. We have never had a navy.')],
      ['marsh', msg("Good. The dead have had their turn. I'd like you kept.")],
    ],
    ingots: [
      ['pip', msg('Forty bars, all alike. I have rubbed out the slate. It seemed tactful.')],
      ['quill', msg('An order filled, eleven years late. The owners were us. I am almost moved.')],
    ],
  },
};

const outlaw: FindText<SalWords> = {
  name: msg('Sal Petre'),
  rumour: msg(
    "Sal Petre throws a party up north, every day. There's one game and one parcel. Nobody's been twice, or had eyebrows after.",
  ),
  lines: {
    sighted: [[SAL, msg("You came! It's my birthday. Go on, open the parcel. Ignore the smell.")]],
    rules: [[SAL, msg("It's a bomb! Get close to pass it. Whoever's holding it, loses. First to three!")]],
    passed: [['pip', msg('She has it! Now stay away from her, and stay inside the candles.')]],
    outside: [[SAL, msg('Out of the ring! Forfeit. Catch!')]],
    burnt: [[SAL, msg("Ooh, lovely colour. Don't fret, I've wrapped dozens.")]],
    out: [[SAL, msg("Three! You're out. Have some cake, and come back when you've stopped smoking.")]],
    trail: [[SAL, msg("I'm on fire! Oh, that's handy. Mind where I've been.")]],
    blind: [[SAL, msg("Last one, and I've tucked the fuse inside. Nobody likes a counter.")]],
  },
  cues: {
    join: msg('Join the party'),
    pass: msg('Pass it to her! {count}'),
    keepAway: msg('Keep away! {count}'),
    passBlind: msg('Pass it to her!'),
    keepAwayBlind: msg('Keep away!'),
  },
  options: {},
  outcomes: {
    beaten: [
      [SAL, msg("So that's what it's like! Best birthday ever. Here, have a going-home present.")],
      ['pip', msg('It is what she lights the candles with. It sets raiders alight, and they share.')],
    ],
  },
};

const pilot: FindText<GuidedTourWords> = {
  name: msg('The Guided Tour'),
  rumour: msg(
    "Pyke took a party east to see the mock suns. The party's back. They say he's still out there, describing things.",
  ),
  lines: {
    sighted: [[PYKE, msg('A customer! Above you, a mock sun. And going past you, my parasol. Would you?')]],
    caught: [[PYKE, msg('Now hold it between me and that. I move in the shade or not at all. Union rules.')]],
    wanders: [[PYKE, msg('Stop one: some slag. Note how the sun now goes round us. Do keep up with it.')]],
    hops: [[PYKE, msg('Stop two: the same slag, from behind. Here the suns take turns. Watch for the dawn!')]],
    hot: [[PYKE, msg('That smell, ladies and gentlemen, is your guide.')]],
    fainted: [[PYKE, msg('The tour will now lie down. The next one leaves from the start, shortly.')]],
  },
  cues: { parasol: msg('Catch the parasol'), shade: msg('Shade him from here'), next: msg('The next sun!') },
  options: {},
  outcomes: {
    home: [
      [PYKE, msg('And we exit through the gift shop. Thirty years, and nobody ever held it for me.')],
      ['pip', msg('He has tipped us, Pilot. He looked quite ill doing it.')],
    ],
  },
};

const pocket: FindText<WaxVaultWords> = {
  name: msg("The Chandler's Safe"),
  rumour: msg(
    'A candle maker built a safe in the south-east, and sealed it with wax. Next to a sun. Ninety years, and not a drip.',
  ),
  lines: {
    sighted: [['pip', msg('Three wax seals, a sunbeam, and some prisms. Stop on a prism to pick it up.')]],
    lifted: [['pip', msg('It sends light the way that it points. Stop on an empty stand to put it down.')]],
    second: [['pip', msg('Melted! The next seal is underneath. That is two corners, so two prisms.')]],
    third: [['pip', msg('Now the big one, right round the back. All three, I think. I love this man.')]],
    tooThick: [['pip', msg('Too thick for sunshine. But a flare, through that lens... Get behind the safe!')]],
    open: [['pip', msg('Oh, my. I can still see it with my eye shut. The door is open, and partly soup.')]],
  },
  cues: {
    think: msg('Light the ringed seal'),
    lift: msg('Stop on this prism'),
    set: msg('Put it down here'),
    melting: msg('Melting'),
    shelter: msg('Hide! Flare in {count}'),
    passing: msg('Wait for a flare'),
    door: msg('Go inside'),
  },
  options: {},
  outcomes: {
    opened: [
      ['pip', msg('His chart, a dynamo, and one candle, marked "In case".')],
      ['marsh', msg('In case the sun went out. We all laughed at people like that. Leave the candle.')],
    ],
  },
};

const relic: FindText<LidForgingWords> = {
  name: msg('The Lid'),
  rumour: msg(
    "There's a scrap of brass on the sun forge's anvil that no smith will shift. It's got tooth marks. One tooth.",
  ),
  lines: {
    sighted: [['pip', msg('A little brass lid, badly chewed. The hammers still work. We could be smiths!')]],
    heat: [['pip', msg('Hold it in the fire until it is yellow. Not white! White is a puddle.')]],
    hammer: [['pip', msg('Yellow! Now get under the hammer that is rising. I cannot believe I said that.')]],
    cold: [['pip', msg('It has gone red, and will not budge. Back to the fire.')]],
    melted: [['pip', msg('That was white. It has two new dents, and a drip.')]],
    flat: [['pip', msg('Flat! Let it cool to cherry red, and only then into the trough.')]],
    cracked: [['pip', msg('Too hot! It has buckled. The fire, the hammer, and then patience.')]],
  },
  cues: {
    tongs: msg('Pick up the lid'),
    heat: msg('Heat it here'),
    hammer: msg('Under the hammer! {count}'),
    cool: msg('Wait for cherry red'),
    quench: msg('Quench it now!'),
  },
  options: {},
  outcomes: {
    taken: [
      ['pip', msg('The lid of the music box. There is a map inside it: eight dots, and one line.')],
      [ORIEL, msg("Big as a moon now. I gave it a sun, and it looked at me for more. I'm seventy-one.")],
      [ORIEL, msg("They say I lit the lamps to bring people together. It's on a stamp.")],
      [ORIEL, msg('It was a trail of crumbs. Each one a bit farther from anyone it could hurt.')],
    ],
  },
};

export const CINDER_TEXT: FindTexts = { derelict, outlaw, pilot, pocket, relic };
