import type { ChapterShape } from '../shapes';

export const OBSIDIAN = [
  {
    id: 'theFactorsAccount',
    act: 2,
    world: 5,
    pay: 1500,
    landmark: 'wing',
    beats: [
      {
        id: 'smuggleBox',
        job: { kind: 'courier', site: 3, count: 4, foes: 0 },
        lines: [
          { id: 'illKeepItCircling', speaker: 'ilse', seconds: 5.75 },
          { id: 'comeToObsidian', speaker: 'quill', seconds: 5.52 },
          { id: 'shipsAnswerSlowlyThere', speaker: 'pip', seconds: 4.67 },
        ],
      },
      {
        id: 'towTransmitter',
        job: { kind: 'recover', site: 11, count: 3, foes: 1 },
        lines: [
          { id: 'thatIsMyTransmitter', speaker: 'quill', seconds: 5.57 },
          { id: 'theBoxHolds', speaker: 'pip', seconds: 5.38 },
        ],
      },
      {
        id: 'askTruth',
        ask: 'truth',
        lines: [
          { id: 'herLastCall', speaker: 'quill', seconds: 5.52 },
          { id: 'iThoughtShe', speaker: 'quill', seconds: 5.67 },
        ],
      },
      {
        id: 'dockInFactorsAccount',
        task: 'dock',
        lines: [
          { id: 'iveReadItOut', speaker: 'marsh', seconds: 5.52, when: ['truth', 0] },
          { id: 'iAmRuined', speaker: 'quill', seconds: 4, when: ['truth', 0] },
          { id: 'quietItIs', speaker: 'marsh', seconds: 5.18, when: ['truth', 1] },
          { id: 'thenMyPurse', speaker: 'quill', seconds: 5.23, when: ['truth', 1] },
        ],
      },
      {
        id: 'mineMirrorJet',
        job: { kind: 'mine', site: 16, count: 24, foes: 1 },
        lines: [
          { id: 'itFollowsTheBrightest', speaker: 'pip', seconds: 5.57 },
          { id: 'aJetMirror', speaker: 'marsh', seconds: 5.62 },
        ],
      },
      {
        id: 'stopIlsesRunners',
        job: { kind: 'hunt', site: 21, count: 3, foes: 1 },
        lines: [
          { id: 'iCanHear', speaker: 'ilse', seconds: 5.62 },
          { id: 'sheSaidThatAbout', speaker: 'marsh', seconds: 5.33 },
        ],
      },
      {
        id: 'holdFoundry',
        job: { kind: 'defend', site: 8, count: 6, foes: 1 },
        lines: [
          { id: 'mirrorCooking', speaker: 'brakk', seconds: 3.42 },
          { id: 'theirFireBreaks', speaker: 'pip', seconds: 5.47 },
        ],
      },
    ],
    closing: [
      { id: 'blackkeepFoundry', speaker: 'brakk', seconds: 3.23 },
      { id: 'pilotIlsesBait', speaker: 'pip', seconds: 5.38 },
      { id: 'itsABigStation', speaker: 'ilse', seconds: 4.13 },
      { id: 'andHowManyNow', speaker: 'marsh', seconds: 4.13 },
    ],
  },
  {
    id: 'portcullis',
    act: 2,
    world: 5,
    pay: 1800,
    landmark: 'lane',
    beats: [
      {
        id: 'findWayOut',
        job: { kind: 'scan', site: 14, count: 3, foes: 1 },
        lines: [
          { id: 'line41Rooms', speaker: 'pip', seconds: 5.42 },
          { id: 'iWillLook', speaker: 'pip', seconds: 5.13 },
          { id: 'blackkeepBuiltThatMaze', speaker: 'marsh', seconds: 5.28 },
        ],
      },
      {
        id: 'raceForMaze',
        job: { kind: 'race', site: 0, count: 1, foes: 1 },
        when: ['vesper', 0],
        gift: 'gimbals',
        lines: [
          { id: 'iKnowTheWay', speaker: 'vesper', seconds: 5.18 },
          { id: 'theresASet', speaker: 'vesper', seconds: 4.9 },
        ],
      },
      {
        id: 'beatVesperAgain',
        job: { kind: 'elite', site: 19, count: 1, foes: 2, champion: { model: 'lancer', trick: 'blink' } },
        when: ['vesper', 1],
        lines: [
          { id: 'outInUnder', speaker: 'vesper', seconds: 5.23 },
          { id: 'sheStillBlinksAbout', speaker: 'pip', seconds: 5.08 },
        ],
      },
      {
        id: 'escortMirror',
        job: { kind: 'escort', site: 5, count: 5, foes: 1 },
        lines: [
          { id: 'keepTheGimbals', speaker: 'vesper', seconds: 5.08, when: ['vesper', 0] },
          { id: 'twiceFineIllShow', speaker: 'vesper', seconds: 5.47, when: ['vesper', 1] },
          { id: 'bigMirror', speaker: 'brakk', seconds: 3.28 },
        ],
      },
      {
        id: 'dockInPortcullis',
        task: 'dock',
        lines: [
          { id: 'dockAndHaveThatHull', speaker: 'marsh', seconds: 5.05, cue: true },
          { id: 'peopleKeepLeaving', speaker: 'marsh', seconds: 5.42, when: ['truth', 0] },
          { id: 'theNeighboursAsk', speaker: 'marsh', seconds: 5.08, when: ['truth', 1] },
        ],
      },
      {
        id: 'markChannel',
        job: { kind: 'survey', site: 24, count: 4, foes: 1 },
        lines: [
          { id: 'freighterWide', speaker: 'brakk', seconds: 3.28 },
          { id: 'fourBeaconsWillMark', speaker: 'pip', seconds: 4.9 },
          { id: 'iOnceHad', speaker: 'quill', seconds: 5.62 },
        ],
      },
      {
        id: 'beatPortcullis',
        job: { kind: 'flagship', site: 10, count: 1, foes: 0 },
        lines: [
          { id: 'turnBack', speaker: 'ilse', seconds: 5.47 },
          { id: 'shesBeenSaving', speaker: 'vesper', seconds: 5.42 },
        ],
      },
    ],
    closing: [
      { id: 'theOpenGate', speaker: 'pip', seconds: 5.52 },
      { id: 'thatWasGoodFlying', speaker: 'ilse', seconds: 5.33 },
      { id: 'sheWontAsk', speaker: 'vesper', seconds: 5.72 },
    ],
  },
] as const satisfies readonly ChapterShape[];
