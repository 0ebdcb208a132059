import type { Chapter } from '../chapter';

export const UNDERTOW: readonly Chapter[] = [
  {
    title: 'Against the Stream',
    world: 2,
    pay: 400,
    legacy: { kind: 'wing', label: 'Millrace Docks' },
    beats: [
      {
        job: { kind: 'survey', site: 2, count: 5, foes: 1, text: 'Chart the currents' },
        say: [
          ['marsh', "Her call came through Undertow. Buy twelve rations here, they'll be hungry."],
          ['pip', 'Currents carry ships, shots and loot! Brake upstream of each beacon.'],
        ],
      },
      {
        job: { kind: 'recover', site: 8, count: 2, foes: 1, text: 'Tow the ferry' },
        say: [
          ['pip', 'Five beacons, and a bonus ferry! It has been going round for eleven years.'],
          ['marsh', 'Tow it in. Pull gently or the line snaps. Like getting you up for school.'],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['pip', "The ferry's back half is missing. The edge has tooth marks, six metres each."],
          ['quill', 'Metal fatigue. Do dock, before the robot measures anything else.'],
          ['marsh', "Ilse flew this way. Pip, put the tape measure away, there's a good lad."],
        ],
      },
      {
        job: { kind: 'trade', site: 0, count: 12, foes: 0, text: 'Bring in rations', good: 'rations' },
        say: [
          ['marsh', 'Millrace has lived on pickled weed since the dark. They need twelve rations.'],
          ['quill', 'Buy in Anchorage, sell here. The difference is called civilisation.'],
        ],
      },
      {
        job: { kind: 'escort', site: 5, count: 4, foes: 1, text: 'Escort Brakk' },
        say: [
          ['brakk', 'Timber, for docks. You, beside me.'],
          ['pip', 'The freighter only makes speed while you hold formation. Break it for snipers!'],
          ['brakk', 'Snipers rude.'],
        ],
      },
      {
        job: { kind: 'hunt', site: 14, count: 2, foes: 1, text: 'Hunt the tow gang' },
        say: [
          ['marsh', 'Snuffers just dragged off a crew whose cabin lights were on. Get after them.'],
          ['pip', 'Ride a current and you will catch the runner 1.6 times as joyfully!'],
        ],
      },
    ],
    closing: [
      ['brakk', 'Millrace Docks. Built. Good.'],
      ['pip', 'The stolen crew walked in, unhurt. The Snuffers gave them soup and curtains.'],
      ['vesper', "Enjoy your docks, lamplighter. I've been told to stop being nice."],
    ],
  },
  {
    title: 'The Breakwater',
    world: 2,
    pay: 550,
    legacy: { kind: 'lamp', label: 'Tide Lamp' },
    beats: [
      {
        job: { kind: 'race', site: 0, count: 1, foes: 0, text: 'Outrace Vesper' },
        say: [
          ['quill', "The Tide Lamp's keys go to whoever wins at Millrace. A quaint, cheap custom."],
          ['vesper', "Two laps under truce. The current's on my side, we grew up together."],
          ['pip', 'Pilot, she has painted a small candle on her hull for each lamp she put out. Nine!'],
        ],
      },
      {
        job: { kind: 'mine', site: 11, count: 18, foes: 1, text: 'Mine tidesalt' },
        say: [
          ['vesper', "I was waving to someone. It doesn't count."],
          ['marsh', 'The lamp burns tidesalt. Mind the drones, and mind where the current takes you.'],
        ],
      },
      {
        job: {
          kind: 'elite',
          site: 18,
          count: 1,
          foes: 1,
          text: 'Beat Vesper',
          champion: { model: 'lancer', trick: 'blink' },
        },
        say: [
          ['vesper', 'Truce is over. Nothing personal, I just need you to be a wreck now.'],
          ['pip', 'She is armoured until we lock on. Stay close and do not get hit. Both at once!'],
        ],
      },
      {
        ask: 'vesper',
        say: [
          ['vesper', "Engine's gone. Go on, gloat. I'd be unbearable."],
          ['quill', 'The bounty is 500. I mention it only because I have already counted it out.'],
          ['marsh', "She's about the age Ilse was. That's not advice. I'm only saying."],
        ],
      },
      {
        errand: 'dock',
        when: ['vesper', 1],
        pay: 500,
        say: [
          ['quill', 'Deliver her to Millrace and the 500 is yours. Mind the upholstery.', 'cue'],
          ['vesper', "I've seen that jail. I give it a month."],
        ],
      },
      {
        job: { kind: 'defend', site: 21, count: 5, foes: 1, text: 'Hold the lamp relay' },
        say: [
          ['vesper', "You're letting me go? Now I owe you. That's a horrible thing to do to a person.", ['vesper', 0]],
          ['vesper', 'Nice cell. Has a window. Ask yourself why we brick those up.', ['vesper', 1]],
          ['marsh', "They're coming for the lamp's relay. Hold it until the salt catches."],
        ],
      },
      {
        job: { kind: 'flagship', site: 9, count: 1, foes: 0, text: 'Beat the Breakwater' },
        say: [
          ['warden', 'Every captain I send is someone I need. Stop making me send them.'],
          ['pip', "The Breakwater's shield is all in front. Ride a current round the back!"],
        ],
      },
    ],
    closing: [
      ['marsh', "Tide Lamp's burning. I can see it from the kitchen. Not that I'm looking."],
      ['pip', 'Something far away blocked eleven stars, then unblocked them. How polite!'],
      ['quill', 'Dust on your lens. Speaking of which, her old ship was last seen in Dustfall.'],
    ],
  },
];
