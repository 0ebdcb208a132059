import { jobBeat, otherBeat, type ChapterShape } from '../shapes';

export const OBSIDIAN = [
  {
    id: 'theFactorsAccount',
    act: 2,
    world: 5,
    pay: 1500,
    landmark: 'wing',
    beats: [
      jobBeat('smuggleBox', { kind: 'courier', site: 3, count: 4, foes: 0 }, [
        { id: 'illKeepItCircling', speaker: 'ilse', seconds: 5.75 },
        { id: 'comeToObsidian', speaker: 'quill', seconds: 5.52 },
        { id: 'shipsAnswerSlowlyThere', speaker: 'pip', seconds: 4.67 },
      ]),
      jobBeat('towTransmitter', { kind: 'recover', site: 11, count: 3, foes: 1 }, [
        { id: 'thatIsMyTransmitter', speaker: 'quill', seconds: 5.57 },
        { id: 'theBoxHolds', speaker: 'pip', seconds: 5.38 },
      ]),
      otherBeat('askTruth', { ask: 'truth' }, [
        { id: 'herLastCall', speaker: 'quill', seconds: 5.52 },
        { id: 'iThoughtShe', speaker: 'quill', seconds: 5.67 },
      ]),
      otherBeat('dockInFactorsAccount', { task: 'dock' }, [
        { id: 'iveReadItOut', speaker: 'marsh', seconds: 5.52, when: ['truth', 0] },
        { id: 'iAmRuined', speaker: 'quill', seconds: 4, when: ['truth', 0] },
        { id: 'quietItIs', speaker: 'marsh', seconds: 5.18, when: ['truth', 1] },
        { id: 'thenMyPurse', speaker: 'quill', seconds: 5.23, when: ['truth', 1] },
      ]),
      jobBeat('mineMirrorJet', { kind: 'mine', site: 16, count: 24, foes: 1 }, [
        { id: 'itFollowsTheBrightest', speaker: 'pip', seconds: 5.57 },
        { id: 'aJetMirror', speaker: 'marsh', seconds: 5.62 },
      ]),
      jobBeat('stopIlsesRunners', { kind: 'hunt', site: 21, count: 3, foes: 1 }, [
        { id: 'iCanHear', speaker: 'ilse', seconds: 5.62 },
        { id: 'sheSaidThatAbout', speaker: 'marsh', seconds: 5.33 },
      ]),
      jobBeat('holdFoundry', { kind: 'defend', site: 8, count: 6, foes: 1 }, [
        { id: 'mirrorCooking', speaker: 'brakk', seconds: 3.42 },
        { id: 'theirFireBreaks', speaker: 'pip', seconds: 5.47 },
      ]),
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
      jobBeat('findWayOut', { kind: 'scan', site: 14, count: 3, foes: 1 }, [
        { id: 'line41Rooms', speaker: 'pip', seconds: 5.42 },
        { id: 'iWillLook', speaker: 'pip', seconds: 5.13 },
        { id: 'blackkeepBuiltThatMaze', speaker: 'marsh', seconds: 5.28 },
      ]),
      jobBeat('raceForMaze', { kind: 'race', site: 0, count: 1, foes: 1, when: ['vesper', 0], gift: 'gimbals' }, [
        { id: 'iKnowTheWay', speaker: 'vesper', seconds: 5.18 },
        { id: 'theresASet', speaker: 'vesper', seconds: 4.9 },
      ]),
      jobBeat(
        'beatVesperAgain',
        {
          kind: 'elite',
          site: 19,
          count: 1,
          foes: 2,
          champion: { model: 'lancer', trick: 'blink' },
          when: ['vesper', 1],
        },
        [
          { id: 'outInUnder', speaker: 'vesper', seconds: 5.23 },
          { id: 'sheStillBlinksAbout', speaker: 'pip', seconds: 5.08 },
        ],
      ),
      jobBeat('escortMirror', { kind: 'escort', site: 5, count: 5, foes: 1 }, [
        { id: 'keepTheGimbals', speaker: 'vesper', seconds: 5.08, when: ['vesper', 0] },
        { id: 'twiceFineIllShow', speaker: 'vesper', seconds: 5.47, when: ['vesper', 1] },
        { id: 'bigMirror', speaker: 'brakk', seconds: 3.28 },
      ]),
      otherBeat('dockInPortcullis', { task: 'dock' }, [
        { id: 'dockAndHaveThatHull', speaker: 'marsh', seconds: 5.05, cue: true },
        { id: 'peopleKeepLeaving', speaker: 'marsh', seconds: 5.42, when: ['truth', 0] },
        { id: 'theNeighboursAsk', speaker: 'marsh', seconds: 5.08, when: ['truth', 1] },
      ]),
      jobBeat('markChannel', { kind: 'survey', site: 24, count: 4, foes: 1 }, [
        { id: 'freighterWide', speaker: 'brakk', seconds: 3.28 },
        { id: 'fourBeaconsWillMark', speaker: 'pip', seconds: 4.9 },
        { id: 'iOnceHad', speaker: 'quill', seconds: 5.62 },
      ]),
      jobBeat('beatPortcullis', { kind: 'flagship', site: 10, count: 1, foes: 0 }, [
        { id: 'turnBack', speaker: 'ilse', seconds: 5.47 },
        { id: 'shesBeenSaving', speaker: 'vesper', seconds: 5.42 },
      ]),
    ],
    closing: [
      { id: 'theOpenGate', speaker: 'pip', seconds: 5.52 },
      { id: 'thatWasGoodFlying', speaker: 'ilse', seconds: 5.33 },
      { id: 'sheWontAsk', speaker: 'vesper', seconds: 5.72 },
    ],
  },
] as const satisfies readonly ChapterShape[];
