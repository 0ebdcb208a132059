import type { Chapter } from '../chapter';

export const STORMGLASS: readonly Chapter[] = [
  {
    title: 'Rod and Spire',
    world: 4,
    pay: 1000,
    legacy: { kind: 'lane', label: 'Spire Road' },
    beats: [
      {
        job: { kind: 'courier', site: 4, count: 4, foes: 0, text: 'Smuggle the coil' },
        say: [
          ['quill', "The call comes from Stormglass. Take their lamp a coil, and don't be seen."],
          ['pip', 'The pylons flicker, then arc, and they hurt anyone. Anyone includes raiders!'],
        ],
      },
      {
        job: { kind: 'scan', site: 12, count: 3, foes: 1, text: 'Search the mast' },
        say: [
          ['pip', 'Her call starts at that mast! I shall look. I am the tallest metal thing here.'],
          ['marsh', "If she's there, tell her I'm not cross. Then bring her home so I can be."],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['pip', 'No Ilse. One cable, running to a small locked box. The screws are quite new.'],
          ['quill', 'Leave the box. Boxes are private. Dock, and have a drink on the Guild.'],
          ['marsh', 'On the Guild? Is he ill?'],
        ],
      },
      {
        job: { kind: 'trade', site: 0, count: 12, foes: 0, text: 'Deliver ferrite', good: 'ferrite' },
        say: [
          ['quill', 'The road to the lamp wants lightning rods. Twelve ferrite, from Anchorage.'],
          ['pip', 'Logbook news: it is none of the first two billion!', ['logbook', 0]],
          ['quill', "The logbook? Safe aboard my yacht. I haven't read it. I haven't slept, either.", ['logbook', 1]],
        ],
      },
      {
        job: { kind: 'race', site: 0, count: 1, foes: 1, text: 'Win the storm race' },
        say: [
          ['brakk', 'Rods up. Race now.'],
          ['vesper', "Truce talk, so listen. Don't light this one. That's half my debt, right there.", ['vesper', 0]],
          ['vesper', "They parole me for races. Light this one and you'll wish you had my cell.", ['vesper', 1]],
        ],
      },
      {
        job: {
          kind: 'elite',
          site: 20,
          count: 1,
          foes: 1,
          text: 'Beat the Stormcrow',
          champion: { model: 'shooter', trick: 'barrage' },
        },
        say: [
          ['marsh', "Their best gunner's holding the road. Lead her escorts over the pylons."],
          ['pip', 'Lamp crews say she has never missed. They are all alive. That is odd aiming!'],
          ['warden', "That's the Stormcrow. She has two boys. Aim for the engine, please."],
        ],
      },
    ],
    closing: [
      ['pip', 'Spire Road is open! Also, 61 Snuffer ships are leaving, full of families.'],
      ['marsh', "Raiders don't pack the cot. What are they running from?"],
      ['warden', "One lamp more and it will see. Please. I never say please, you know I don't."],
    ],
  },
  {
    title: 'What the Dark Was For',
    world: 4,
    pay: 1400,
    legacy: { kind: 'memorial', label: 'The Deep Mark' },
    beats: [
      {
        job: { kind: 'hunt', site: 9, count: 3, foes: 1, text: 'Break the blockade' },
        say: [
          ['quill', 'One lamp stands between us and the call. And three packs. Do hurry.'],
          ['marsh', "I don't like it. But if she's behind that lamp... Go on, Wick."],
        ],
      },
      {
        job: { kind: 'flagship', site: 16, count: 1, foes: 0, text: 'Beat the Galvanist' },
        say: [
          ['warden', "I'm flying the Galvanist myself. You never did come when called."],
          ['pip', 'Its shield will not survive an arc. Draw it across the pylons!'],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['pip', 'The Warden got out. Her mask did not. Pilot, she has your ears.'],
          ['ilse', "Hello, you menace. You got tall. Dock, now, and don't touch that lamp."],
          ['marsh', 'Ilse. I kept your... Ilse.'],
        ],
      },
      {
        job: { kind: 'survey', site: 7, count: 5, foes: 1, text: 'Dim the beacons' },
        say: [
          ['quill', 'Ah. The lamp was on a timer. It saved a wage.'],
          ['ilse', "It's called the Leviathan. It eats light, and whatever is standing near it."],
          ['ilse', "We kept eight worlds dark so it couldn't find them. Dim those beacons. Go."],
        ],
      },
      {
        job: { kind: 'defend', site: 22, count: 6, foes: 1, text: 'Cover the escape' },
        say: [
          ['pip', 'Too late. The stars are going out in a row. I do not want to count them.'],
          ['ilse', 'My people are steering out by that relay. Hold it, even if they shoot at you.'],
          ['vesper', "I did say. I'd like it noted somewhere that I did say.", ['vesper', 0]],
          ['vesper', "Jail's lost power. Lovely locks, all electric. See you soon.", ['vesper', 1]],
        ],
      },
      {
        job: { kind: 'lure', site: 0, count: 6, foes: 0, text: 'Lure the Leviathan' },
        say: [
          ['ilse', "Guns glance off it. Dodge its lunges until it's furious."],
          ['ilse', "Then put the black hole at your back and dodge once more. Don't drift left."],
        ],
      },
    ],
    closing: [
      ['pip', 'It fell in! I have left a ring of buoys, the Deep Mark. Is it over?'],
      ['ilse', 'Small holes only carry it to the great one in Eclipse. It climbs out of that.'],
      ['ilse', "And you've lit it a road, lamp by lamp, to Marsh's kitchen."],
      ['ilse', 'I never called you. I never would. So who did?'],
    ],
  },
];
