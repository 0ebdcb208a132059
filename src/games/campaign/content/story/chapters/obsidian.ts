import type { Chapter } from '../chapter';

export const OBSIDIAN: readonly Chapter[] = [
  {
    title: "The Factor's Account",
    world: 5,
    pay: 1500,
    legacy: { kind: 'wing', label: 'Blackkeep Foundry' },
    beats: [
      {
        job: { kind: 'courier', site: 3, count: 4, foes: 0, text: 'Smuggle the box' },
        say: [
          ['ilse', "I'll keep it circling in Eclipse. Stay away. My captains have orders to stop you."],
          ['quill', 'Come to Obsidian. Bring the box from the mast, unseen. I owe you an account.'],
          ['pip', 'Ships answer slowly there. Please turn before you want to!'],
        ],
      },
      {
        job: { kind: 'recover', site: 11, count: 3, foes: 1, text: 'Tow the transmitter' },
        say: [
          ['quill', "That is my transmitter, adrift. Tow it in. I speak better to a person's back."],
          ['pip', 'The box holds a tape, four seconds long. Oh. That is why it never varied.'],
        ],
      },
      {
        ask: 'truth',
        say: [
          ['quill', 'Her last call home, eleven years old. I replayed it. I needed a cheap pilot.'],
          ['quill', "I thought she was dead and the monster a rumour. I have priced it. I can't pay."],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['marsh', "I've read it out on every channel. Twice, for those who were swearing. Dock.", ['truth', 0]],
          ['quill', 'I am ruined. How odd. I believe I could eat.', ['truth', 0]],
          ['marsh', "Quiet it is. No panic. But he doesn't sit at my table. Come and dock.", ['truth', 1]],
          ['quill', 'Then my purse is yours, to the lining. It is the only apology I stock.', ['truth', 1]],
        ],
      },
      {
        job: { kind: 'mine', site: 16, count: 24, foes: 1, text: 'Mine mirror jet' },
        say: [
          ['pip', "It follows the brightest light. What if that were ours, and in a hole's core?"],
          ['marsh', "A jet mirror from here, a lens from Rime, fire from Cinder. Well. It's a list."],
        ],
      },
      {
        job: { kind: 'hunt', site: 21, count: 3, foes: 1, text: "Stop Ilse's runners" },
        say: [
          ['ilse', 'I can hear you, you know. Nothing comes out of a core, true. The answer is no.'],
          ['marsh', 'She said that about baths. Stop her runners before they fetch the fleet.'],
        ],
      },
      {
        job: { kind: 'defend', site: 8, count: 6, foes: 1, text: 'Hold the foundry' },
        say: [
          ['brakk', 'Mirror cooking. Nobody bumps it.'],
          ['pip', 'Their fire breaks rocks, and we turn like a cupboard. Pick your lane early!'],
        ],
      },
    ],
    closing: [
      ['brakk', 'Blackkeep Foundry. Ours now.'],
      ['pip', "Pilot, Ilse's bait is her own station. She burns a room a day. It had 90."],
      ['ilse', "It's a big station. I never liked the ballroom."],
      ['marsh', "And how many now? No. Don't tell me. Tell Wick."],
    ],
  },
  {
    title: 'Portcullis',
    world: 5,
    pay: 1800,
    legacy: { kind: 'lane', label: 'The Open Gate' },
    beats: [
      {
        job: { kind: 'scan', site: 14, count: 3, foes: 1, text: 'Find a way out' },
        say: [
          ['pip', '41 rooms. The mirror must leave Obsidian, and the Portcullis bars the way.'],
          ['pip', 'I will look for a route. You need not stay very close. Medium close.'],
          ['marsh', "Blackkeep built that maze to keep tax men out. Quill's gone quite pale."],
        ],
      },
      {
        job: { kind: 'race', site: 0, count: 1, foes: 1, text: 'Race for the maze' },
        when: ['vesper', 0],
        gift: 'gimbals',
        say: [
          ['vesper', "I know the way through this rock. Beat me round it and I'll show you."],
          ['vesper', "There's a set of gimbals in it too. Not a present. A repayment."],
        ],
      },
      {
        job: {
          kind: 'elite',
          site: 19,
          count: 1,
          foes: 2,
          text: 'Beat Vesper again',
          champion: { model: 'lancer', trick: 'blink' },
        },
        when: ['vesper', 1],
        say: [
          ['vesper', "Out in under a month, as promised. Five hundred, was it? I'm insulted."],
          ['pip', 'She still blinks about! Stay close, and start every turn yesterday.'],
        ],
      },
      {
        job: { kind: 'escort', site: 5, count: 5, foes: 1, text: 'Escort the mirror' },
        say: [
          ['vesper', "Keep the gimbals. We're even. So why am I still here? Don't answer.", ['vesper', 0]],
          ['vesper', "Twice. Fine. I'll show you the way through, but for Ilse. You, I'm billing.", ['vesper', 1]],
          ['brakk', 'Big mirror. I look wonderful.'],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['marsh', 'Dock and have that hull seen to. I can hear it rattling from here.', 'cue'],
          ['marsh', "People keep leaving spoons at my door, for the silvering. I've 600 spoons.", ['truth', 0]],
          ['marsh', "The neighbours ask why I'm packing. I say moths. I hate this, Wick.", ['truth', 1]],
        ],
      },
      {
        job: { kind: 'survey', site: 24, count: 4, foes: 1, text: 'Mark the channel' },
        say: [
          ['brakk', 'Freighter wide. Rocks narrow.'],
          ['pip', 'Four beacons will mark the channel. Heavy ship, so brake early!'],
          ['quill', 'I once had a man fined for scratching a mirror. I should like to write to him.'],
        ],
      },
      {
        job: { kind: 'flagship', site: 10, count: 1, foes: 0, text: 'Beat the Portcullis' },
        say: [
          ['ilse', 'Turn back. I carried you home from the vents when you were six. You owe me.'],
          ['vesper', "She's been saving that one. Cross its lanes and break the turrets in turn."],
        ],
      },
    ],
    closing: [
      ['pip', 'The Open Gate is open! I named it. The mirror is through, with no scratches.'],
      ['ilse', "That was good flying. I'm furious. Thirty rooms. The library went today."],
      ['vesper', "She won't ask for help. She's saving her own room for last, and she'll be in it."],
    ],
  },
];
