import type { Chapter } from '../chapter';

export const CINDER: readonly Chapter[] = [
  {
    title: 'Shade to Shade',
    world: 7,
    pay: 2800,
    legacy: { kind: 'picket', label: 'The Cool Side' },
    beats: [
      {
        job: { kind: 'mine', site: 5, count: 26, foes: 1, text: 'Mine sunstone' },
        say: [
          ['marsh', 'Last on the list is fire. Cinder has nothing else. Start with the sunstone.'],
          ['pip', 'Flares cross the whole world! Get south of a rock, and be its friend.'],
        ],
      },
      {
        job: { kind: 'scan', site: 12, count: 3, foes: 1, text: "Guard Pip's search" },
        say: [
          ['pip', 'The best fire is somewhere in the open. I will find it. I am 12 percent brave.'],
          ['marsh', "You don't have to, Pip."],
          ['pip', 'I know. That is where the 12 came from.'],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['pip', 'Found it! One of my arms has melted into a more interesting arm.'],
          ['marsh', "Dock, both of you, and get that dose scrubbed off. Someone's asking for you."],
        ],
      },
      {
        job: { kind: 'escort', site: 8, count: 5, foes: 1, text: 'Lead the volunteers' },
        when: ['truth', 0],
        gift: 'guard',
        say: [
          ['brakk', 'You told them. They came.'],
          ['marsh', "Miners, ferrymen, the pie seller. See them in. They've a Point Defense for you."],
          ['quill', "I am the convoy's cook. They spit less than I had budgeted."],
        ],
      },
      {
        job: { kind: 'trade', site: 0, count: 12, foes: 0, text: 'Deliver forge parts', good: 'parts' },
        when: ['truth', 1],
        pay: 2000,
        say: [
          ['quill', 'Nobody knows, so nobody is coming. We must buy our help. I have sold the house.'],
          ['marsh', "He has, too. He's sleeping in my boat shed and calling it an annexe."],
          ['quill', "Bring twelve parts from Dustfall or Obsidian. I'll pay 2000. It is all there is."],
        ],
      },
      {
        job: {
          kind: 'elite',
          site: 17,
          count: 1,
          foes: 1,
          text: 'Beat the Firewalker',
          champion: { model: 'dasher', trick: 'mines' },
        },
        say: [
          ['vesper', 'The Firewalker guards the shade. Drops mines. Taught me everything but manners.'],
          ['vesper', "I asked him to stand aside, as a favour. Me. Asking. Look what you've done.", ['vesper', 0]],
          ['vesper', "I'd put in a word, but I've a criminal record now. Can't think why.", ['vesper', 1]],
        ],
      },
      {
        job: { kind: 'survey', site: 22, count: 5, foes: 1, text: 'Mark the shade' },
        say: [
          ['pip', 'Five beacons will mark a shady path for the forge crews. Stop between flares!'],
          ['marsh', 'Are you eating, Ilse?'],
          ['ilse', 'Nine rooms left. I burned the kitchen. I only ever made toast in it.'],
        ],
      },
    ],
    closing: [
      ['brakk', 'The Cool Side. No patrols.'],
      ['ilse', 'Listen. Captain Sable has taken the Eventide. He says the dark should be for ever.'],
      ['ilse', "He's cut my fuel line. I'm not asking for help. I'm just describing things."],
    ],
  },
  {
    title: 'Stealing Fire',
    world: 7,
    pay: 3400,
    legacy: { kind: 'wing', label: 'Parasol Forge' },
    beats: [
      {
        job: { kind: 'race', site: 0, count: 1, foes: 1, text: 'Win the forge' },
        say: [
          ['marsh', "That's her asking. Parasol's forge goes to the race winner, so don't dawdle."],
          ['vesper', "World's ending and we still keep the truce. Stay in the shade. I'll be in yours."],
          ['brakk', 'Brakk also racing. Brakk sweating.'],
        ],
      },
      {
        job: { kind: 'hunt', site: 15, count: 3, foes: 2, text: "Stop Sable's spies" },
        say: [
          ['vesper', "Sable's scouts have seen the forge. If a runner gets home, so does the news."],
          ['pip', 'Chase from rock to rock. The flares do not know that we are the nice ones.'],
        ],
      },
      {
        job: { kind: 'defend', site: 10, count: 7, foes: 1, text: 'Hold the forge' },
        say: [
          ['brakk', 'Two hundred hammers. All volunteers.', ['truth', 0]],
          ['quill', 'Forty smiths at triple pay. They believe it is a very large oven.', ['truth', 1]],
          ['marsh', 'They need that relay to time the flares. Nothing gets down those lanes.'],
          ['ilse', "Put the thick side of the cage toward the sun. Not that I'm involved."],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['pip', "The lamp's cage is finished! It needs one ember, as hot as a sun."],
          ['quill', 'The Salamander runs on one. Dock first. I have insured you, sentimentally.'],
        ],
      },
      {
        job: { kind: 'flagship', site: 19, count: 1, foes: 0, text: 'Beat the Salamander' },
        say: [
          ['ilse', 'It drinks each flare, then has to vent. Hide, wait, then hit it. In that order.'],
          ['marsh', "She's helping. Nobody mention it, or she'll stop."],
        ],
      },
      {
        job: { kind: 'recover', site: 19, count: 3, foes: 1, text: 'Tow the ember' },
        say: [
          ['pip', 'The ember is loose! I will ride on it and hold the line. I am 60 percent brave.'],
          ['marsh', "Gently, Wick. It's only a piece of the sun with our robot on it."],
        ],
      },
    ],
    closing: [
      ['brakk', 'Parasol Forge. Made a sunrise.'],
      ['ilse', "Three rooms. If I stop answering, it's because I'm busy. Don't fuss."],
      ['marsh', 'Ilse? Ilse. Wick, leave everything. Go and get your sister.'],
    ],
  },
];
