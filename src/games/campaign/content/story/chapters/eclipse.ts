import type { Chapter } from '../chapter';

export const ECLIPSE: readonly Chapter[] = [
  {
    title: 'Last Light',
    world: 8,
    pay: 4000,
    legacy: { kind: 'lane', label: 'The Way Home' },
    beats: [
      {
        job: { kind: 'courier', site: 3, count: 5, foes: 0, text: 'Run fuel to Ilse' },
        say: [
          ['marsh', "She's in Eclipse, at Last Light. Get fuel through Sable's searchlights."],
          ['pip', 'The great hole pulls from far away. Always keep some turbo for leaving!'],
        ],
      },
      {
        job: {
          kind: 'elite',
          site: 12,
          count: 1,
          foes: 2,
          text: "Beat Sable's gunner",
          champion: { model: 'marksman', trick: 'summon' },
        },
        say: [
          ['ilse', "Got it. I was down to the bed and one chair. Don't look so pleased."],
          ['vesper', "Sable's marksman is on you. I'll draw off the rest. No charge. Ugh.", ['vesper', 0]],
          ['vesper', "Sable offered me your bounty. I said I'm not the sort. Feel that? Good.", ['vesper', 1]],
        ],
      },
      {
        job: { kind: 'scan', site: 8, count: 3, foes: 2, text: 'Sound the core' },
        say: [
          ['pip', 'Someone must measure the core from close by. I have already got out.'],
          ['pip', "Her logbook's sums are only wrong by one metre. I shall not tell her.", ['logbook', 0]],
          ['pip', 'The yacht smudged her sums, so I am doing them again, on my good arm.', ['logbook', 1]],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['ilse', "Dock. Mind the step, it's all that's left of the hall."],
          ['ilse', "Let me look at you. That's my jacket. Eleven years, and you took my jacket."],
        ],
      },
      {
        job: { kind: 'hunt', site: 17, count: 3, foes: 2, text: 'Hunt the mutineers' },
        say: [
          ['ilse', "Sable's runners mean to smash every lamp for good. I taught him that. Stop them."],
          ['vesper', "Half his crews heard Marsh read the truth out. They're not flying very hard.", ['truth', 0]],
          ['vesper', "His crews think the Guild's still lying to them. Well, it is. They'll fight.", ['truth', 1]],
        ],
      },
      {
        job: { kind: 'flagship', site: 6, count: 1, foes: 0, text: 'Beat the Eventide' },
        say: [
          ['ilse', "Sable lost a daughter to a lit window. He isn't wicked, he just can't stop."],
          ['pip', "Draw the Eventide to the hole's rim. The pull will tear its dome open!"],
        ],
      },
      {
        ask: 'ilse',
        say: [
          ['ilse', "Sable's pod is aboard. He's asleep. I think it's the first time in years."],
          ['ilse', "I've given orders for so long. You give one. I might even follow it."],
        ],
      },
    ],
    closing: [
      ['ilse', "With you, then. I'm taking the left side, since you'll drift into it anyway.", ['ilse', 0]],
      ['ilse', "Home. All right. Once the lamp's in place. What do I even say to Marsh?", ['ilse', 1]],
      ['pip', 'I have laid a lane of small lights to the gate. It is called the Way Home.'],
      ['marsh', "Good. The bait's nearly out, and it has stopped circling. One more chore, Wick."],
    ],
  },
  {
    title: 'The Long Light',
    world: 8,
    pay: 6000,
    legacy: { kind: 'lamp', label: 'The Long Light' },
    beats: [
      {
        job: { kind: 'mine', site: 10, count: 28, foes: 2, text: 'Mine umbrite' },
        say: [
          ['ilse', "The lamp needs an umbrite hood, or it'll come before we're ready. Dig fast."],
          ['pip', 'The holes tug at the drones. All my named ones are still here. Keep it so!'],
        ],
      },
      {
        job: { kind: 'escort', site: 4, count: 5, foes: 2, text: 'Escort the lamp' },
        say: [
          ['brakk', 'Mirror. Lens. Fire. Last delivery.'],
          ['quill', 'Every world has put out its lights for you tonight. Unpaid. I checked twice.', ['truth', 0]],
          ['quill', "I have bought an hour of darkness on eight worlds. They think it's a raffle.", ['truth', 1]],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['marsh', "Dock. Check your seals. Check them again. I've nothing else to tell you to do."],
          ['marsh', 'You were never a chore, Wick. Either of you. Now check your seals.'],
        ],
      },
      {
        job: { kind: 'defend', site: 14, count: 8, foes: 2, text: "Cover Ilse's flight" },
        when: ['ilse', 1],
        say: [
          ['ilse', "I'm taking my people out by that relay. Sable's diehards want it dark."],
          ['ilse', 'I have never once left you to do the hard part. Hold it, before I turn round.'],
        ],
      },
      {
        job: { kind: 'survey', site: 14, count: 6, foes: 2, text: 'Tune with Ilse' },
        when: ['ilse', 0],
        say: [
          ['ilse', 'Six beacons to aim the beam. You stop, I tune. Like the hall lights, remember?'],
          ['ilse', 'You held the ladder. You were terrible at it. I thought about it every day.'],
        ],
      },
      {
        job: { kind: 'recover', site: 20, count: 2, foes: 1, text: 'Tow the great lamp' },
        say: [
          ['pip', "The lamp's switch has melted. Someone must ride along and hold it. Hello!"],
          ['vesper', "I'll catch the robot after. Then you'll owe me, and I'll be so gracious.", ['vesper', 0]],
          ['vesper', "I'll catch the robot after. It'll cost you five hundred.", ['vesper', 1]],
        ],
      },
      {
        job: { kind: 'lure', site: 0, count: 9, foes: 0, text: 'End the long dark' },
        say: [
          ['pip', 'Lamp on. It has seen us. I am 100 percent frightened and I am not letting go.'],
          ['ilse', "Make it furious, then put the core at your back. I'm right beside you.", ['ilse', 0]],
          ['ilse', "I'm at the gate, watching. Make it furious, then put the core at your back.", ['ilse', 1]],
          ['ilse', 'And when it comes, Wick, drift left.'],
        ],
      },
    ],
    closing: [
      ['pip', 'It is in, and it stays. Vesper has me. The Long Light is still burning on the rim!'],
      ['pip', 'Cinder is lit. Rime. Obsidian. All eight, and windows. Pilot, I have lost count.'],
      ['ilse', 'Harbour Wheel, Ilse here. Back by supper.'],
      ['marsh', "It's on the table."],
    ],
  },
];
