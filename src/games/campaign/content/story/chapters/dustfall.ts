import type { Chapter } from '../chapter';

export const DUSTFALL: readonly Chapter[] = [
  {
    title: 'Grit',
    world: 3,
    pay: 650,
    legacy: { kind: 'picket', label: "Miners' Peace" },
    beats: [
      {
        job: { kind: 'hunt', site: 3, count: 3, foes: 1, text: 'Clear the diggings' },
        say: [
          ['marsh', "Ilse's ship went through Dustfall. The miners will talk if you clear their sky."],
          ['pip', 'Enemy fire eats the rocks here. Please change hiding places while you have one!'],
        ],
      },
      {
        job: { kind: 'mine', site: 8, count: 20, foes: 1, text: 'Mine ochre' },
        say: [
          ['quill', 'The miners are grateful, and twenty loads behind. Gratitude is so rarely liquid.'],
          ['marsh', "Dig their ochre. Nobody tells you anything until you've done a chore."],
          ['pip', 'The ore is orange. The dust is orange. I have news about your ship.'],
        ],
      },
      {
        job: { kind: 'defend', site: 13, count: 6, foes: 1, text: 'Hold the pit relay' },
        say: [
          ['pip', 'Forty miners are calling their mothers on one relay. Snuffers have noticed!'],
          ['brakk', 'My mother too. Hold it.'],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['brakk', 'Mother says wear a vest.'],
          ['marsh', "She's right. Dock at the Grindstone. The barman has something of Ilse's."],
        ],
      },
      {
        job: { kind: 'courier', site: 5, count: 4, foes: 0, text: "Carry Ilse's key" },
        say: [
          ['marsh', 'Her locker key, on the bootlace I gave her. She left it to pay for fuel.'],
          ['pip', 'It opens a survey hut, past four searchlights. I have oiled my squeak.'],
          ['vesper', "The lights sweep the same way every time. I didn't say that. We aren't even.", ['vesper', 0]],
          ['vesper', "Prison radio here. This one's for the pilot who sold me. It's just static.", ['vesper', 1]],
        ],
      },
      {
        job: { kind: 'scan', site: 17, count: 3, foes: 1, text: 'Follow her trail' },
        say: [
          ['pip', 'The hut held one mug and one map, with three crosses. I love a cross!'],
          ['warden', "There's nothing out there for you. And eat something, you've been up for hours."],
        ],
      },
    ],
    closing: [
      ['brakk', "Miners' Peace. No more patrols."],
      ['pip', 'At the third cross, she put out a lamp. On purpose. With her own spanner.'],
      ['marsh', 'Ilse never broke a thing in her life without a reason. Find that ship.'],
    ],
  },
  {
    title: 'The Quarry',
    world: 3,
    pay: 850,
    legacy: { kind: 'lamp', label: 'Dust Lamp' },
    beats: [
      {
        job: { kind: 'survey', site: 10, count: 5, foes: 1, text: 'Trace her ship' },
        say: [
          ['pip', 'Five beacons heard her ship go down in the quarry. Let us ask them all!'],
          ['marsh', "Don't trust the rocks to stay put under fire. And tell me whatever you find."],
        ],
      },
      {
        job: { kind: 'recover', site: 19, count: 3, foes: 1, text: "Tow Ilse's ship" },
        say: [
          ['pip', 'There. Bitten nearly in two. Pilot, the seat is empty and the belt is undone.'],
          ['marsh', "Undone. So she undid it. Bring it in gently, Wick. I'm going to wash something."],
        ],
      },
      {
        ask: 'logbook',
        say: [
          ['pip', 'A logbook! Locked! Only nine billion combinations. May I? It is not 1.'],
          ['marsh', "That's her writing on the cover. It says KEEP OUT. So did her door."],
          ['quill', 'I will give you 900 for it. Unopened. Today. I collect, ah, stationery.'],
        ],
      },
      {
        errand: 'dock',
        when: ['logbook', 1],
        pay: 900,
        say: [
          ['quill', "Bring it to the Grindstone, and the 900 is yours. Don't shake it.", 'cue'],
          ['marsh', "I've never seen that man pay a first price before."],
        ],
      },
      {
        job: { kind: 'escort', site: 6, count: 4, foes: 1, text: 'Escort the lamp oil' },
        say: [
          ['pip', 'It is not 2. It is not 3. This is the best day of my life.', ['logbook', 0]],
          ['pip', 'I did not want to open it anyway. I had only made a small hat for it.', ['logbook', 1]],
          ['brakk', 'Lamp oil. Very burny. Formation.'],
        ],
      },
      {
        job: {
          kind: 'elite',
          site: 22,
          count: 1,
          foes: 1,
          text: 'Beat the Foreman',
          champion: { model: 'tank', trick: 'summon' },
        },
        say: [
          ['quill', 'A brute called the Foreman is sitting on the lamp. He has friends, by the dozen.'],
          ['pip', 'Stay close and unhit for the lock. I will count the friends!'],
          ['vesper', "Word of advice, off the debt. He's slow, and vain about it.", ['vesper', 0]],
          ['vesper', "Prison radio again. We're all listening. I've bet my pudding against you.", ['vesper', 1]],
        ],
      },
      {
        job: { kind: 'flagship', site: 15, count: 1, foes: 0, text: 'Beat the Quarryman' },
        say: [
          ['warden', "You found the ship. Then you've seen the bite. Think, for once, before you fly."],
          ['marsh', 'The Quarryman charges. Stand before a rock, then be somewhere else.'],
        ],
      },
    ],
    closing: [
      ['pip', 'Dust Lamp is lit! That is three. Her call is coming from Stormglass!'],
      ['marsh', 'The Warden said "for once". What does she know about your other times?'],
      ['quill', 'Bluster. One more lamp and the chain is half whole. Onward, at my expense.'],
    ],
  },
];
