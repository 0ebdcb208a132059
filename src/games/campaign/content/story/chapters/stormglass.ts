import { jobBeat, otherBeat, type ChapterShape } from '../shapes';

export const STORMGLASS = [
  {
    id: 'rodAndSpire',
    act: 1,
    world: 4,
    pay: 1000,
    landmark: 'lane',
    beats: [
      jobBeat('smuggleCoil', { kind: 'courier', site: 4, count: 4, foes: 0 }, [
        { id: 'theCallComes', speaker: 'quill', seconds: 5.42 },
        { id: 'thePylonsFlicker', speaker: 'pip', seconds: 5.52 },
      ]),
      jobBeat('searchMast', { kind: 'scan', site: 12, count: 3, foes: 1 }, [
        { id: 'herCallStarts', speaker: 'pip', seconds: 5.62 },
        { id: 'ifShesThere', speaker: 'marsh', seconds: 5.33 },
      ]),
      otherBeat('dockInRodAndSpire', { task: 'dock' }, [
        { id: 'noIlse', speaker: 'pip', seconds: 5.52 },
        { id: 'leaveTheBox', speaker: 'quill', seconds: 5.23 },
        { id: 'onTheGuild', speaker: 'marsh', seconds: 3.05 },
      ]),
      jobBeat('deliverFerrite', { kind: 'trade', site: 0, count: 12, foes: 0, good: 'ferrite' }, [
        { id: 'theRoadToTheLamp', speaker: 'quill', seconds: 5.42 },
        { id: 'logbookNews', speaker: 'pip', seconds: 4.28, when: ['logbook', 0] },
        { id: 'theLogbook', speaker: 'quill', seconds: 5.62, when: ['logbook', 1] },
      ]),
      jobBeat('winStormRace', { kind: 'race', site: 0, count: 1, foes: 1 }, [
        { id: 'rodsUp', speaker: 'brakk', seconds: 2.75 },
        { id: 'truceTalkSoListen', speaker: 'vesper', seconds: 5.62, when: ['vesper', 0] },
        { id: 'theyParoleMe', speaker: 'vesper', seconds: 5.38, when: ['vesper', 1] },
      ]),
      jobBeat(
        'beatStormcrow',
        { kind: 'elite', site: 20, count: 1, foes: 1, champion: { model: 'shooter', trick: 'barrage' } },
        [
          { id: 'theirBestGunners', speaker: 'marsh', seconds: 5.28 },
          { id: 'lampCrewsSay', speaker: 'pip', seconds: 5.52 },
          { id: 'thatsTheStormcrow', speaker: 'warden', seconds: 5.08 },
        ],
      ),
    ],
    closing: [
      { id: 'spireRoadIsOpen', speaker: 'pip', seconds: 5.38 },
      { id: 'raidersDontPack', speaker: 'marsh', seconds: 4.52 },
      { id: 'oneLampMore', speaker: 'warden', seconds: 5.52 },
    ],
  },
  {
    id: 'whatTheDarkWasFor',
    act: 1,
    world: 4,
    pay: 1400,
    landmark: 'memorial',
    beats: [
      jobBeat('breakBlockade', { kind: 'hunt', site: 9, count: 3, foes: 1 }, [
        { id: 'oneLampStands', speaker: 'quill', seconds: 5.08 },
        { id: 'iDontLikeIt', speaker: 'marsh', seconds: 4.85 },
      ]),
      jobBeat('beatGalvanist', { kind: 'flagship', site: 16, count: 1, foes: 0 }, [
        { id: 'imFlyingTheGalvanist', speaker: 'warden', seconds: 4.95 },
        { id: 'itsShieldWillNot', speaker: 'pip', seconds: 4.85 },
      ]),
      otherBeat('dockInWhatDarkWasFor', { task: 'dock' }, [
        { id: 'theWardenGotOut', speaker: 'pip', seconds: 4.9 },
        { id: 'helloYouMenace', speaker: 'ilse', seconds: 5.23 },
        { id: 'ilseIKept', speaker: 'marsh', seconds: 3.13 },
      ]),
      jobBeat('dimBeacons', { kind: 'survey', site: 7, count: 5, foes: 1 }, [
        { id: 'ahTheLamp', speaker: 'quill', seconds: 4.05 },
        { id: 'itsCalledTheLeviathan', speaker: 'ilse', seconds: 5.47 },
        { id: 'weKeptEight', speaker: 'ilse', seconds: 5.42 },
      ]),
      jobBeat('coverEscape', { kind: 'defend', site: 22, count: 6, foes: 1 }, [
        { id: 'tooLate', speaker: 'pip', seconds: 5.33 },
        { id: 'myPeopleAreSteering', speaker: 'ilse', seconds: 5.57 },
        { id: 'iDidSay', speaker: 'vesper', seconds: 4.47, when: ['vesper', 0] },
        { id: 'jailsLostPower', speaker: 'vesper', seconds: 4.75, when: ['vesper', 1] },
      ]),
      jobBeat('lureLeviathan', { kind: 'lure', site: 0, count: 6, foes: 0 }, [
        { id: 'gunsGlanceOffIt', speaker: 'ilse', seconds: 4.57 },
        { id: 'thenPutTheBlack', speaker: 'ilse', seconds: 5.47 },
      ]),
    ],
    closing: [
      { id: 'itFellIn', speaker: 'pip', seconds: 5.08 },
      { id: 'smallHolesOnly', speaker: 'ilse', seconds: 5.57 },
      { id: 'andYouveLit', speaker: 'ilse', seconds: 4.72 },
      { id: 'iNeverCalledYou', speaker: 'ilse', seconds: 4.08 },
    ],
  },
] as const satisfies readonly ChapterShape[];
