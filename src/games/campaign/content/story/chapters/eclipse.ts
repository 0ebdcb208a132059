import { jobBeat, otherBeat, type ChapterShape } from '../shapes';

export const ECLIPSE = [
  {
    id: 'lastLight',
    act: 2,
    world: 8,
    pay: 4000,
    landmark: 'lane',
    beats: [
      jobBeat('runFuelToIlse', { kind: 'courier', site: 3, count: 5, foes: 0 }, [
        { id: 'shesInEclipse', speaker: 'marsh', seconds: 5.28 },
        { id: 'theGreatHole', speaker: 'pip', seconds: 5.28 },
      ]),
      jobBeat(
        'beatSablesGunner',
        { kind: 'elite', site: 12, count: 1, foes: 2, champion: { model: 'marksman', trick: 'summon' } },
        [
          { id: 'gotIt', speaker: 'ilse', seconds: 5.08 },
          { id: 'sablesMarksmanIsOnYou', speaker: 'vesper', seconds: 5.08, when: ['vesper', 0] },
          { id: 'sableOfferedMe', speaker: 'vesper', seconds: 5.28, when: ['vesper', 1] },
        ],
      ),
      jobBeat('soundCore', { kind: 'scan', site: 8, count: 3, foes: 2 }, [
        { id: 'someoneMustMeasure', speaker: 'pip', seconds: 5.13 },
        { id: 'herLogbooksSums', speaker: 'pip', seconds: 5.18, when: ['logbook', 0] },
        { id: 'theYachtSmudged', speaker: 'pip', seconds: 5.18, when: ['logbook', 1] },
      ]),
      otherBeat('dockInLastLight', { task: 'dock' }, [
        { id: 'dockMindTheStep', speaker: 'ilse', seconds: 4.47 },
        { id: 'letMeLook', speaker: 'ilse', seconds: 5.47 },
      ]),
      jobBeat('huntMutineers', { kind: 'hunt', site: 17, count: 3, foes: 2 }, [
        { id: 'sablesRunnersMean', speaker: 'ilse', seconds: 5.72 },
        { id: 'halfHisCrews', speaker: 'vesper', seconds: 5.52, when: ['truth', 0] },
        { id: 'hisCrewsThink', speaker: 'vesper', seconds: 5.52, when: ['truth', 1] },
      ]),
      jobBeat('beatEventide', { kind: 'flagship', site: 6, count: 1, foes: 0 }, [
        { id: 'sableLostADaughter', speaker: 'ilse', seconds: 5.47 },
        { id: 'drawTheEventide', speaker: 'pip', seconds: 5.23 },
      ]),
      otherBeat('askIlse', { ask: 'ilse' }, [
        { id: 'sablesPodIsAboard', speaker: 'ilse', seconds: 5.38 },
        { id: 'iveGivenOrders', speaker: 'ilse', seconds: 5.13 },
      ]),
    ],
    closing: [
      { id: 'withYouThen', speaker: 'ilse', seconds: 5.52, when: ['ilse', 0] },
      { id: 'homeAllRight', speaker: 'ilse', seconds: 5.28, when: ['ilse', 1] },
      { id: 'iHaveLaid', speaker: 'pip', seconds: 5.42 },
      { id: 'goodTheBaits', speaker: 'marsh', seconds: 5.67 },
    ],
  },
  {
    id: 'theLongLight',
    act: 2,
    world: 8,
    pay: 6000,
    landmark: 'lamp',
    beats: [
      jobBeat('mineUmbrite', { kind: 'mine', site: 10, count: 28, foes: 2 }, [
        { id: 'theLampNeeds', speaker: 'ilse', seconds: 5.47 },
        { id: 'theHolesTug', speaker: 'pip', seconds: 5.42 },
      ]),
      jobBeat('escortLamp', { kind: 'escort', site: 4, count: 5, foes: 2 }, [
        { id: 'mirrorLensFire', speaker: 'brakk', seconds: 3.52 },
        { id: 'everyWorldHasPut', speaker: 'quill', seconds: 5.52, when: ['truth', 0] },
        { id: 'iHaveBought', speaker: 'quill', seconds: 5.52, when: ['truth', 1] },
      ]),
      otherBeat('dockInLongLight', { task: 'dock' }, [
        { id: 'dockCheckYourSeals', speaker: 'marsh', seconds: 5.62 },
        { id: 'youWereNever', speaker: 'marsh', seconds: 5.05 },
      ]),
      jobBeat('coverIlsesFlight', { kind: 'defend', site: 14, count: 8, foes: 2, when: ['ilse', 1] }, [
        { id: 'imTakingMyPeople', speaker: 'ilse', seconds: 5.23 },
        { id: 'iHaveNever', speaker: 'ilse', seconds: 5.57 },
      ]),
      jobBeat('tuneWithIlse', { kind: 'survey', site: 14, count: 6, foes: 2, when: ['ilse', 0] }, [
        { id: 'sixBeaconsToAim', speaker: 'ilse', seconds: 5.62 },
        { id: 'youHeldTheLadder', speaker: 'ilse', seconds: 5.47 },
      ]),
      jobBeat('towGreatLamp', { kind: 'recover', site: 20, count: 2, foes: 1 }, [
        { id: 'theLampsSwitch', speaker: 'pip', seconds: 5.38 },
        { id: 'illCatchTheRobot', speaker: 'vesper', seconds: 5.33, when: ['vesper', 0] },
        { id: 'illCatchTheRobotAfter', speaker: 'vesper', seconds: 4.57, when: ['vesper', 1] },
      ]),
      jobBeat('endLongDark', { kind: 'lure', site: 0, count: 9, foes: 0 }, [
        { id: 'lampOn', speaker: 'pip', seconds: 5.57 },
        { id: 'makeItFurious', speaker: 'ilse', seconds: 5.23, when: ['ilse', 0] },
        { id: 'imAtTheGate', speaker: 'ilse', seconds: 5.47, when: ['ilse', 1] },
        { id: 'andWhenItComes', speaker: 'ilse', seconds: 3.62 },
      ]),
    ],
    closing: [
      { id: 'itIsInAndIt', speaker: 'pip', seconds: 5.8 },
      { id: 'cinderIsLit', speaker: 'pip', seconds: 5.72 },
      { id: 'harbourWheelIlseHere', speaker: 'ilse', seconds: 3.85 },
      { id: 'itsOnTheTable', speaker: 'marsh', seconds: 2.75 },
    ],
  },
] as const satisfies readonly ChapterShape[];
