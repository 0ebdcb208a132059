import { jobBeat, otherBeat, type ChapterShape } from '../shapes';

export const CINDER = [
  {
    id: 'shadeToShade',
    act: 2,
    world: 7,
    pay: 2800,
    landmark: 'picket',
    beats: [
      jobBeat('mineSunstone', { kind: 'mine', site: 5, count: 26, foes: 1 }, [
        { id: 'lastOnTheList', speaker: 'marsh', seconds: 5.47 },
        { id: 'flaresCrossTheWhole', speaker: 'pip', seconds: 5.18 },
      ]),
      jobBeat('guardPipsSearchInCinder', { kind: 'scan', site: 12, count: 3, foes: 1 }, [
        { id: 'theBestFire', speaker: 'pip', seconds: 5.62 },
        { id: 'youDontHaveToPip', speaker: 'marsh', seconds: 3 },
        { id: 'iKnow', speaker: 'pip', seconds: 3.75 },
      ]),
      otherBeat('dockInShadeToShade', { task: 'dock' }, [
        { id: 'foundIt', speaker: 'pip', seconds: 4.95 },
        { id: 'dockBothOfYouAnd', speaker: 'marsh', seconds: 5.52 },
      ]),
      jobBeat('leadVolunteers', { kind: 'escort', site: 8, count: 5, foes: 1, when: ['truth', 0], gift: 'guard' }, [
        { id: 'youToldThem', speaker: 'brakk', seconds: 3.08 },
        { id: 'minersFerrymenThePie', speaker: 'marsh', seconds: 5.67 },
        { id: 'iAmTheConvoys', speaker: 'quill', seconds: 4.72 },
      ]),
      jobBeat(
        'deliverForgeParts',
        { kind: 'trade', site: 0, count: 12, foes: 0, good: 'parts', when: ['truth', 1], pay: 2000 },
        [
          { id: 'nobodyKnowsSoNobody', speaker: 'quill', seconds: 5.67 },
          { id: 'heHasToo', speaker: 'marsh', seconds: 5.13 },
          { id: 'bringTwelveParts', speaker: 'quill', seconds: 5.72 },
        ],
      ),
      jobBeat(
        'beatFirewalker',
        { kind: 'elite', site: 17, count: 1, foes: 1, champion: { model: 'dasher', trick: 'mines' } },
        [
          { id: 'theFirewalkerGuards', speaker: 'vesper', seconds: 5.67 },
          { id: 'iAskedHim', speaker: 'vesper', seconds: 5.47, when: ['vesper', 0] },
          { id: 'idPutInAWord', speaker: 'vesper', seconds: 5.08, when: ['vesper', 1] },
        ],
      ),
      jobBeat('markShade', { kind: 'survey', site: 22, count: 5, foes: 1 }, [
        { id: 'fiveBeaconsWillMark', speaker: 'pip', seconds: 5.57 },
        { id: 'areYouEatingIlse', speaker: 'marsh', seconds: 2.9 },
        { id: 'nineRoomsLeft', speaker: 'ilse', seconds: 5.13 },
      ]),
    ],
    closing: [
      { id: 'theCoolSide', speaker: 'brakk', seconds: 3.13 },
      { id: 'listenCaptainSable', speaker: 'ilse', seconds: 5.8 },
      { id: 'hesCutMyFuel', speaker: 'ilse', seconds: 5.47 },
    ],
  },
  {
    id: 'stealingFire',
    act: 2,
    world: 7,
    pay: 3400,
    landmark: 'wing',
    beats: [
      jobBeat('winForge', { kind: 'race', site: 0, count: 1, foes: 1 }, [
        { id: 'thatsHerAsking', speaker: 'marsh', seconds: 5.52 },
        { id: 'worldsEndingAndWeStill', speaker: 'vesper', seconds: 5.72 },
        { id: 'brakkAlsoRacing', speaker: 'brakk', seconds: 3.52 },
      ]),
      jobBeat('stopSablesSpies', { kind: 'hunt', site: 15, count: 3, foes: 2 }, [
        { id: 'sablesScoutsHaveSeen', speaker: 'vesper', seconds: 5.52 },
        { id: 'chaseFromRock', speaker: 'pip', seconds: 5.42 },
      ]),
      jobBeat('holdForge', { kind: 'defend', site: 10, count: 7, foes: 1 }, [
        { id: 'twoHundredHammers', speaker: 'brakk', seconds: 3.62, when: ['truth', 0] },
        { id: 'fortySmithsAtTriple', speaker: 'quill', seconds: 5, when: ['truth', 1] },
        { id: 'theyNeedThatRelay', speaker: 'marsh', seconds: 5.28 },
        { id: 'putTheThick', speaker: 'ilse', seconds: 5.18 },
      ]),
      otherBeat('dockInStealingFire', { task: 'dock' }, [
        { id: 'theLampsCage', speaker: 'pip', seconds: 5 },
        { id: 'theSalamanderRuns', speaker: 'quill', seconds: 5.42 },
      ]),
      jobBeat('beatSalamander', { kind: 'flagship', site: 19, count: 1, foes: 0 }, [
        { id: 'itDrinksEach', speaker: 'ilse', seconds: 5.67 },
        { id: 'shesHelping', speaker: 'marsh', seconds: 4.23 },
      ]),
      jobBeat('towEmber', { kind: 'recover', site: 19, count: 3, foes: 1 }, [
        { id: 'theEmberIsLoose', speaker: 'pip', seconds: 5.67 },
        { id: 'gentlyWick', speaker: 'marsh', seconds: 4.95 },
      ]),
    ],
    closing: [
      { id: 'parasolForge', speaker: 'brakk', seconds: 3.33 },
      { id: 'threeRooms', speaker: 'ilse', seconds: 5.13 },
      { id: 'ilseIlseWick', speaker: 'marsh', seconds: 4.72 },
    ],
  },
] as const satisfies readonly ChapterShape[];
