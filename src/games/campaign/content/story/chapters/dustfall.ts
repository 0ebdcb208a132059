import { jobBeat, otherBeat, type ChapterShape } from '../shapes';

export const DUSTFALL = [
  {
    id: 'grit',
    act: 1,
    world: 3,
    pay: 650,
    landmark: 'picket',
    beats: [
      jobBeat('clearDiggings', { kind: 'hunt', site: 3, count: 3, foes: 1 }, [
        { id: 'ilsesShipWent', speaker: 'marsh', seconds: 5.67 },
        { id: 'enemyFireEats', speaker: 'pip', seconds: 5.67 },
      ]),
      jobBeat('mineOchre', { kind: 'mine', site: 8, count: 20, foes: 1 }, [
        { id: 'theMinersAreGrateful', speaker: 'quill', seconds: 5.72 },
        { id: 'digTheirOchre', speaker: 'marsh', seconds: 5.18 },
        { id: 'theOreIsOrange', speaker: 'pip', seconds: 5.08 },
      ]),
      jobBeat('holdPitRelay', { kind: 'defend', site: 13, count: 6, foes: 1 }, [
        { id: 'fortyMinersAreCalling', speaker: 'pip', seconds: 5.47 },
        { id: 'myMotherToo', speaker: 'brakk', seconds: 3 },
      ]),
      otherBeat('dockInGrit', { task: 'dock' }, [
        { id: 'motherSaysWear', speaker: 'brakk', seconds: 3.05 },
        { id: 'shesRight', speaker: 'marsh', seconds: 5.33 },
      ]),
      jobBeat('carryIlsesKey', { kind: 'courier', site: 5, count: 4, foes: 0 }, [
        { id: 'herLockerKey', speaker: 'marsh', seconds: 5.33 },
        { id: 'itOpensASurvey', speaker: 'pip', seconds: 5.23 },
        { id: 'theLightsSweep', speaker: 'vesper', seconds: 5.52, when: ['vesper', 0] },
        { id: 'prisonRadioHere', speaker: 'vesper', seconds: 5.42, when: ['vesper', 1] },
      ]),
      jobBeat('followHerTrail', { kind: 'scan', site: 17, count: 3, foes: 1 }, [
        { id: 'theHutHeld', speaker: 'pip', seconds: 5.18 },
        { id: 'theresNothingOut', speaker: 'warden', seconds: 5.67 },
      ]),
    ],
    closing: [
      { id: 'minersPeace', speaker: 'brakk', seconds: 3.38 },
      { id: 'atTheThird', speaker: 'pip', seconds: 5.38 },
      { id: 'ilseNeverBroke', speaker: 'marsh', seconds: 5.23 },
    ],
  },
  {
    id: 'theQuarry',
    act: 1,
    world: 3,
    pay: 850,
    landmark: 'lamp',
    beats: [
      jobBeat('traceHerShip', { kind: 'survey', site: 10, count: 5, foes: 1 }, [
        { id: 'fiveBeaconsHeard', speaker: 'pip', seconds: 5.28 },
        { id: 'dontTrustTheRocks', speaker: 'marsh', seconds: 5.52 },
      ]),
      jobBeat('towIlsesShip', { kind: 'recover', site: 19, count: 3, foes: 1 }, [
        { id: 'thereBittenNearly', speaker: 'pip', seconds: 5.57 },
        { id: 'undoneSoShe', speaker: 'marsh', seconds: 5.67 },
      ]),
      otherBeat('askLogbook', { ask: 'logbook' }, [
        { id: 'aLogbook', speaker: 'pip', seconds: 5.23 },
        { id: 'thatsHerWriting', speaker: 'marsh', seconds: 5.08 },
        { id: 'iWillGive', speaker: 'quill', seconds: 5.28 },
      ]),
      otherBeat('dockInQuarry', { task: 'dock', when: ['logbook', 1], pay: 900 }, [
        { id: 'bringItToTheGrindstone', speaker: 'quill', seconds: 5, cue: true },
        { id: 'iveNeverSeen', speaker: 'marsh', seconds: 4.28 },
      ]),
      jobBeat('escortLampOil', { kind: 'escort', site: 6, count: 4, foes: 1 }, [
        { id: 'itIsNot2', speaker: 'pip', seconds: 4.67, when: ['logbook', 0] },
        { id: 'iDidNot', speaker: 'pip', seconds: 5.18, when: ['logbook', 1] },
        { id: 'lampOil', speaker: 'brakk', seconds: 3.42 },
      ]),
      jobBeat(
        'beatForeman',
        { kind: 'elite', site: 22, count: 1, foes: 1, champion: { model: 'tank', trick: 'summon' } },
        [
          { id: 'aBruteCalled', speaker: 'quill', seconds: 5.72 },
          { id: 'stayCloseAndUnhit', speaker: 'pip', seconds: 4.75 },
          { id: 'wordOfAdvice', speaker: 'vesper', seconds: 4.72, when: ['vesper', 0] },
          { id: 'prisonRadioAgain', speaker: 'vesper', seconds: 5.38, when: ['vesper', 1] },
        ],
      ),
      jobBeat('beatQuarryman', { kind: 'flagship', site: 15, count: 1, foes: 0 }, [
        { id: 'youFoundTheShip', speaker: 'warden', seconds: 5.67 },
        { id: 'theQuarrymanCharges', speaker: 'marsh', seconds: 5.08 },
      ]),
    ],
    closing: [
      { id: 'dustLampIsLit', speaker: 'pip', seconds: 5.13 },
      { id: 'theWardenSaid', speaker: 'marsh', seconds: 5.23 },
      { id: 'blusterOneMore', speaker: 'quill', seconds: 5.42 },
    ],
  },
] as const satisfies readonly ChapterShape[];
