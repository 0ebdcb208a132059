import type { Chapter } from '../chapter';

export const ANCHORAGE: readonly Chapter[] = [
  {
    title: 'A Voice in the Dark',
    world: 1,
    pay: 150,
    legacy: { kind: 'lamp', label: 'Harbour Lamp' },
    beats: [
      {
        job: { kind: 'survey', site: 0, count: 1, foes: 0, text: 'Fly to the beacon' },
        say: [
          ['marsh', "Wick, wake up. A dead lamp just spoke, in your lost sister's voice."],
          ['pip', 'Drag anywhere to fly, Pilot! Follow the arrows, and stop in the ring.', 'cue'],
        ],
      },
      {
        job: { kind: 'hunt', site: 0, count: 1, foes: 0, text: 'Shoot the raiders' },
        say: [['marsh', 'Snuffers! Lamp-killing raiders. Face them, your guns fire themselves.']],
      },
      {
        job: { kind: 'mine', site: 0, count: 6, foes: 0, text: 'Mine lamp metal' },
        pay: 180,
        say: [
          ['pip', 'The beacon says: "Ilse here. Back by supper." She is eleven years late!'],
          ['marsh', "She went to mend the Lamps. We'll start with ours. It needs ore, and I pay."],
          ['pip', 'Tap Mine to send the drones. Recall them before the rock blows! I named them.', 'cue'],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['marsh', "Dock for repairs and your pay. I've dusted her room. It was due, that's all."],
          ['quill', 'Quill, of the Guild. Eight dark worlds buy nothing. I pay by the lamp.'],
        ],
      },
      {
        errand: 'outfit',
        say: [
          ['marsh', "Buy a better gun. The Undertow gate won't pass that one, and nor will I.", 'cue'],
          ['pip', 'Your present gun is 40 percent tape!', 'cue'],
        ],
      },
      {
        job: { kind: 'hunt', site: 2, count: 1, foes: 1, text: 'Catch the runner' },
        say: [
          ['marsh', 'Every pack has a runner that bolts. Tap it to aim, then use the turbo.', 'cue'],
          ['pip', 'Kills charge the pulse. If they crowd you, it shoves them all away!'],
        ],
      },
      {
        job: { kind: 'survey', site: 3, count: 3, foes: 0, text: 'Light Harbour Lamp' },
        say: [
          ['pip', 'Three beacons wake the lamp. Use the brake and stop dead in each ring.', 'cue'],
          ['marsh', "Be quick, before the first one fades. You won't get skies this calm elsewhere.", 'cue'],
        ],
      },
    ],
    closing: [
      ['marsh', "Harbour Lamp, lit. I'd forgotten the Wheel was blue."],
      ['pip', 'Her call came again! It is passed up the chain, from somewhere far down.'],
      ['warden', 'This is the Warden. Put that out, pilot. I ask once.'],
    ],
  },
  {
    title: 'The Toll',
    world: 1,
    pay: 300,
    legacy: { kind: 'lane', label: 'The Free Road' },
    beats: [
      {
        job: { kind: 'scan', site: 6, count: 2, foes: 1, text: 'Guard Pip' },
        say: [
          ['marsh', 'Snuffers have closed the road. Pip can search their wrecks for a way past.'],
          ['pip', 'I work while you are in my ring and raiders are not. Otherwise I scream.', 'cue'],
        ],
      },
      {
        job: { kind: 'race', site: 0, count: 1, foes: 0, text: 'Win the truce race' },
        say: [
          ['pip', 'Two wrecks, both with full holds. Snuffers do not loot! One had a bite in it.'],
          ['marsh', 'Race day, and even Snuffers keep the truce. Win. The prize is a fuse we need.'],
          ['vesper', "Vesper. I'll be the dot in front. Clean rings refill your turbo, not that it helps."],
        ],
      },
      {
        job: { kind: 'courier', site: 9, count: 3, foes: 0, text: 'Smuggle the fuse' },
        say: [
          ['brakk', 'Small ship. Good flying.'],
          ['marsh', "From Brakk, that's a parade. Now get that fuse to the relay."],
          ['pip', 'Stay out of the searchlights. I shall be silent. Starting now. Now.', 'cue'],
        ],
      },
      {
        job: { kind: 'defend', site: 12, count: 4, foes: 1, text: 'Hold the relay' },
        say: [
          ['quill', 'The relay is live, and worth nine of you. Do stand in front of it.'],
          ['marsh', 'Strikes come down the lanes shown. Calm sky, no surprises. Meet each in its lane.', 'cue'],
        ],
      },
      {
        errand: 'dock',
        say: [
          ['warden', "You still drift left when you're tired. Go home."],
          ['marsh', 'Come in and get patched. Who told her about the drifting?'],
        ],
      },
      {
        job: { kind: 'flagship', site: 19, count: 1, foes: 0, text: 'Beat the Tollkeeper' },
        say: [
          ['quill', 'The Tollkeeper. Eleven years on that road, and it has never accepted a bribe.'],
          ['pip', 'Its rings have a gap! Slip through, then shoot the middle.', 'cue'],
        ],
      },
    ],
    closing: [
      ['marsh', "They're calling it the Free Road. Someone's already selling pies on it."],
      ['pip', 'I have heard her call 212 times. It never varies by a millisecond. So tidy!'],
      ['quill', 'A professional. Let us not pick at it. It comes by way of Undertow.'],
    ],
  },
];
