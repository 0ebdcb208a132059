import type { Chapter } from '../chapter';

export const RIME: readonly Chapter[] = [
  {
    title: 'Thin Ice',
    world: 6,
    pay: 2000,
    legacy: { kind: 'lamp', label: 'Frost Lamp' },
    beats: [
      {
        job: { kind: 'survey', site: 4, count: 6, foes: 1, text: 'Find the frostgem' },
        say: [
          ['marsh', 'Next on the list, a lens. That means frostgem, and that means Rime. Wrap up.'],
          ['pip', 'Ships slide a very long way there. Brake early. Earlier. Earlier than that!'],
        ],
      },
      {
        job: { kind: 'hunt', site: 13, count: 3, foes: 1, text: 'Clear the ice field' },
        say: [
          ['pip', 'Six beacons, and we only passed four of them backwards! The gem bed is guarded.'],
          ['vesper', "Shoot the ice beside them. It bursts, and it doesn't care whose side you're on."],
        ],
      },
      {
        job: { kind: 'race', site: 0, count: 1, foes: 1, text: 'Win the grinder' },
        say: [
          ['quill', "Rime's only lens grinder is Brakk's aunt. She refuses money. I felt faint."],
          ['marsh', 'She works for whoever wins the Hoarfrost race. So win it.'],
          ['vesper', "I'd let you win, but then you'd owe me, and I wouldn't wish that on anyone.", ['vesper', 0]],
          ['vesper', 'Truce, jailer. Try not to sell me before the second ring.', ['vesper', 1]],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['brakk', 'Slid past station. Twice. Dignified.'],
          ['marsh', "Dock and thaw. The aunt says her wheel's out on the old lamplighters' tender."],
        ],
      },
      {
        job: { kind: 'recover', site: 9, count: 3, foes: 1, text: 'Tow the tender' },
        say: [
          ['ilse', "That's the Candlemas. Twelve of us went down the chain. One came back."],
          ['ilse', "Tow her gently. She'll keep sliding when you stop. They were my friends."],
        ],
      },
      {
        job: { kind: 'mine', site: 20, count: 26, foes: 1, text: 'Mine frostgem' },
        say: [
          ['pip', 'There were eleven mugs aboard, on eleven hooks. I did not enjoy that count.'],
          ['marsh', "Then get the gem, and let's make it worth their trip. Watch the drones."],
          ['quill', 'I have the crew list. The Guild stopped their pay that week. I signed it.'],
        ],
      },
    ],
    closing: [
      ['pip', 'The lens is ground! We tested it on the Frost Lamp, hooded, for one second.'],
      ['ilse', 'It turned its head. From two worlds off. Your stupid plan might work.'],
      ['ilse', "But you don't know where to aim, and I won't say. I wrote it down once. Enough."],
    ],
  },
  {
    title: 'The Orrery',
    world: 6,
    pay: 2400,
    legacy: { kind: 'memorial', label: "Lamplighters' Rest" },
    beats: [
      {
        job: { kind: 'scan', site: 16, count: 3, foes: 1, text: "Guard Pip's search" },
        when: ['logbook', 0],
        gift: 'nanites',
        say: [
          ['pip', 'The logbook is open! The code was your birthday. I tried it last, for a treat.'],
          ['pip', 'It marks three caches here on Rime. One has repair nanites, and they are for you!'],
        ],
      },
      {
        job: { kind: 'recover', site: 16, count: 3, foes: 2, text: "Tow Quill's yacht" },
        when: ['logbook', 1],
        say: [
          ['quill', 'The logbook has what you need. It is on my yacht. My yacht is in a glacier.'],
          ['quill', 'I was fleeing, a little. Tow it back. The code is your birthday. I peeked.'],
        ],
      },
      {
        job: {
          kind: 'elite',
          site: 23,
          count: 1,
          foes: 1,
          text: 'Beat the Archivist',
          champion: { model: 'missileBoat', trick: 'ward' },
        },
        say: [
          ['pip', 'Page 90: "A core would hold it. But someone must fly the light to the very rim."'],
          ['pip', 'Page 91: "Not the kid. Never tell the kid." Pilot, I think you are the kid.'],
          ['ilse', 'I was cold and it was late. People write all sorts.'],
          ['vesper', 'The Archivist has the chart of the cores. Missiles, shield, no conversation.'],
        ],
      },
      {
        job: { kind: 'courier', site: 7, count: 4, foes: 0, text: 'Smuggle the lens' },
        say: [
          ['marsh', "So that's why she shot at you for four worlds. She never could just say a thing."],
          ['pip', 'The lens must pass the searchlights. It sparkles. I am sitting on it.'],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['marsh', "Dock. I could forbid you, you know. I've been practising in the pantry."],
          ['pip', 'I read the rest. Every entry ends "The kid is a day older." All 94 of them.', ['logbook', 0]],
          ['quill', 'Each entry ends with your age that day. I paid 900 to learn what I had sold.', ['logbook', 1]],
        ],
      },
      {
        job: { kind: 'defend', site: 11, count: 7, foes: 1, text: 'Hold the name relay' },
        say: [
          ['ilse', 'If you must meddle, send eleven names home. Their families never heard.'],
          ['brakk', 'I will read them. Slowly.'],
          ['marsh', "Keep that relay standing until he's done. Every lane, Wick."],
        ],
      },
      {
        job: { kind: 'flagship', site: 18, count: 1, foes: 0, text: 'Beat the Orrery' },
        say: [
          ['ilse', "I've told the Orrery to stand down. It hasn't. They're more scared than loyal."],
          ['pip', 'Its plates go round and round. Burst the ice beside them, and mind the slide!'],
        ],
      },
    ],
    closing: [
      ['marsh', "Lamplighters' Rest. Eleven small lights in a ring. I'm glad it isn't twelve."],
      ['ilse', "Fourteen rooms. You read my diary, didn't you? We'll discuss that."],
      ['pip', 'Mirror, lens, and nothing to shine. Pilot, we must go and rob a sun.'],
    ],
  },
];
