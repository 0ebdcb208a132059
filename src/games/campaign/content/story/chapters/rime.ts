import { jobBeat, otherBeat, type ChapterShape } from '../shapes';

export const RIME = [
  {
    id: 'thinIce',
    act: 2,
    world: 6,
    pay: 2000,
    landmark: 'lamp',
    beats: [
      jobBeat('findFrostgem', { kind: 'survey', site: 4, count: 6, foes: 1 }, [
        { id: 'nextOnTheList', speaker: 'marsh', seconds: 5.52 },
        { id: 'shipsSlideAVery', speaker: 'pip', seconds: 5.47 },
      ]),
      jobBeat('clearIceField', { kind: 'hunt', site: 13, count: 3, foes: 1 }, [
        { id: 'sixBeaconsAndWeOnly', speaker: 'pip', seconds: 5.67 },
        { id: 'shootTheIce', speaker: 'vesper', seconds: 5.67 },
      ]),
      jobBeat('winGrinder', { kind: 'race', site: 0, count: 1, foes: 1 }, [
        { id: 'rimesOnlyLens', speaker: 'quill', seconds: 5.42 },
        { id: 'sheWorksForWhoever', speaker: 'marsh', seconds: 4.62 },
        { id: 'idLetYouWin', speaker: 'vesper', seconds: 5.47, when: ['vesper', 0] },
        { id: 'truceJailer', speaker: 'vesper', seconds: 4.62, when: ['vesper', 1] },
      ]),
      otherBeat('dockInThinIce', { task: 'dock' }, [
        { id: 'slidPastStation', speaker: 'brakk', seconds: 3.62 },
        { id: 'dockAndThaw', speaker: 'marsh', seconds: 5.57 },
      ]),
      jobBeat('towTender', { kind: 'recover', site: 9, count: 3, foes: 1 }, [
        { id: 'thatsTheCandlemas', speaker: 'ilse', seconds: 5.23 },
        { id: 'towHerGently', speaker: 'ilse', seconds: 5.33 },
      ]),
      jobBeat('mineFrostgem', { kind: 'mine', site: 20, count: 26, foes: 1 }, [
        { id: 'thereWereEleven', speaker: 'pip', seconds: 5.47 },
        { id: 'thenGetTheGem', speaker: 'marsh', seconds: 5.28 },
        { id: 'iHaveTheCrew', speaker: 'quill', seconds: 5.38 },
      ]),
    ],
    closing: [
      { id: 'theLensIsGround', speaker: 'pip', seconds: 5.47 },
      { id: 'itTurnedItsHead', speaker: 'ilse', seconds: 5.18 },
      { id: 'butYouDont', speaker: 'ilse', seconds: 5.67 },
    ],
  },
  {
    id: 'theOrrery',
    act: 2,
    world: 6,
    pay: 2400,
    landmark: 'memorial',
    beats: [
      jobBeat(
        'guardPipsSearchInRime',
        { kind: 'scan', site: 16, count: 3, foes: 1, when: ['logbook', 0], gift: 'nanites' },
        [
          { id: 'theLogbookIsOpen', speaker: 'pip', seconds: 5.62 },
          { id: 'itMarksThree', speaker: 'pip', seconds: 5.75 },
        ],
      ),
      jobBeat('towQuillsYacht', { kind: 'recover', site: 16, count: 3, foes: 2, when: ['logbook', 1] }, [
        { id: 'theLogbookHasWhat', speaker: 'quill', seconds: 5.47 },
        { id: 'iWasFleeing', speaker: 'quill', seconds: 5.42 },
      ]),
      jobBeat(
        'beatArchivist',
        { kind: 'elite', site: 23, count: 1, foes: 1, champion: { model: 'missileBoat', trick: 'ward' } },
        [
          { id: 'page90', speaker: 'pip', seconds: 5.72 },
          { id: 'page91', speaker: 'pip', seconds: 5.47 },
          { id: 'iWasCold', speaker: 'ilse', seconds: 4.33 },
          { id: 'theArchivistHasTheChart', speaker: 'vesper', seconds: 5.52 },
        ],
      ),
      jobBeat('smuggleLens', { kind: 'courier', site: 7, count: 4, foes: 0 }, [
        { id: 'soThatsWhy', speaker: 'marsh', seconds: 5.72 },
        { id: 'theLensMust', speaker: 'pip', seconds: 5.18 },
      ]),
      otherBeat('dockInOrrery', { task: 'dock' }, [
        { id: 'dockICould', speaker: 'marsh', seconds: 5.28 },
        { id: 'iReadTheRest', speaker: 'pip', seconds: 5.47, when: ['logbook', 0] },
        { id: 'eachEntryEnds', speaker: 'quill', seconds: 5.52, when: ['logbook', 1] },
      ]),
      jobBeat('holdNameRelay', { kind: 'defend', site: 11, count: 7, foes: 1 }, [
        { id: 'ifYouMust', speaker: 'ilse', seconds: 5.28 },
        { id: 'iWillReadThem', speaker: 'brakk', seconds: 3.08 },
        { id: 'keepThatRelay', speaker: 'marsh', seconds: 4.72 },
      ]),
      jobBeat('beatOrrery', { kind: 'flagship', site: 18, count: 1, foes: 0 }, [
        { id: 'iveToldTheOrrery', speaker: 'ilse', seconds: 5.62 },
        { id: 'itsPlatesGo', speaker: 'pip', seconds: 5.57 },
      ]),
    ],
    closing: [
      { id: 'lamplightersRest', speaker: 'marsh', seconds: 5.52 },
      { id: 'fourteenRooms', speaker: 'ilse', seconds: 5.05 },
      { id: 'mirrorLensAndNothing', speaker: 'pip', seconds: 5.13 },
    ],
  },
] as const satisfies readonly ChapterShape[];
