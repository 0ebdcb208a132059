import { jobBeat, otherBeat, type ChapterShape } from '../shapes';

export const UNDERTOW = [
  {
    id: 'againstTheStream',
    act: 1,
    world: 2,
    pay: 400,
    landmark: 'wing',
    beats: [
      jobBeat('chartCurrents', { kind: 'survey', site: 2, count: 5, foes: 1 }, [
        { id: 'herCallCame', speaker: 'marsh', seconds: 5.47 },
        { id: 'currentsCarryShips', speaker: 'pip', seconds: 5.13 },
      ]),
      jobBeat('towFerry', { kind: 'recover', site: 8, count: 2, foes: 1 }, [
        { id: 'fiveBeaconsAndABonus', speaker: 'pip', seconds: 5.42 },
        { id: 'towItIn', speaker: 'marsh', seconds: 5.38 },
      ]),
      otherBeat('dockInAgainstStream', { task: 'dock' }, [
        { id: 'theFerrysBack', speaker: 'pip', seconds: 5.52 },
        { id: 'metalFatigue', speaker: 'quill', seconds: 4.95 },
        { id: 'ilseFlewThisWay', speaker: 'marsh', seconds: 5.28 },
      ]),
      jobBeat('bringInRations', { kind: 'trade', site: 0, count: 12, foes: 0, good: 'rations' }, [
        { id: 'millraceHasLived', speaker: 'marsh', seconds: 5.52 },
        { id: 'buyInAnchorage', speaker: 'quill', seconds: 5.08 },
      ]),
      jobBeat('escortBrakk', { kind: 'escort', site: 5, count: 4, foes: 1 }, [
        { id: 'timberForDocks', speaker: 'brakk', seconds: 3.52 },
        { id: 'theFreighterOnly', speaker: 'pip', seconds: 5.62 },
        { id: 'snipersRude', speaker: 'brakk', seconds: 2.52 },
      ]),
      jobBeat('huntTowGang', { kind: 'hunt', site: 14, count: 2, foes: 1 }, [
        { id: 'snuffersJustDragged', speaker: 'marsh', seconds: 5.52 },
        { id: 'rideACurrent', speaker: 'pip', seconds: 5.08 },
      ]),
    ],
    closing: [
      { id: 'millraceDocks', speaker: 'brakk', seconds: 3.23 },
      { id: 'theStolenCrew', speaker: 'pip', seconds: 5.52 },
      { id: 'enjoyYourDocksLamplighter', speaker: 'vesper', seconds: 5 },
    ],
  },
  {
    id: 'theBreakwater',
    act: 1,
    world: 2,
    pay: 550,
    landmark: 'lamp',
    beats: [
      jobBeat('outraceVesper', { kind: 'race', site: 0, count: 1, foes: 0 }, [
        { id: 'theTideLamps', speaker: 'quill', seconds: 5.52 },
        { id: 'twoLapsUnderTruce', speaker: 'vesper', seconds: 5.13 },
        { id: 'pilotSheHasPainted', speaker: 'pip', seconds: 5.8 },
      ]),
      jobBeat('mineTidesalt', { kind: 'mine', site: 11, count: 18, foes: 1 }, [
        { id: 'iWasWaving', speaker: 'vesper', seconds: 3.9 },
        { id: 'theLampBurnsTidesalt', speaker: 'marsh', seconds: 5.67 },
      ]),
      jobBeat(
        'beatVesper',
        { kind: 'elite', site: 18, count: 1, foes: 1, champion: { model: 'lancer', trick: 'blink' } },
        [
          { id: 'truceIsOver', speaker: 'vesper', seconds: 5.08 },
          { id: 'sheIsArmoured', speaker: 'pip', seconds: 5.62 },
        ],
      ),
      otherBeat('askVesper', { ask: 'vesper' }, [
        { id: 'enginesGone', speaker: 'vesper', seconds: 4.13 },
        { id: 'theBountyIs500', speaker: 'quill', seconds: 5.47 },
        { id: 'shesAboutTheAge', speaker: 'marsh', seconds: 5 },
      ]),
      otherBeat('dockInBreakwater', { task: 'dock', when: ['vesper', 1], pay: 500 }, [
        { id: 'deliverHerToMillrace', speaker: 'quill', seconds: 5.05, cue: true },
        { id: 'iveSeenThatJail', speaker: 'vesper', seconds: 3.75 },
      ]),
      jobBeat('holdLampRelay', { kind: 'defend', site: 21, count: 5, foes: 1 }, [
        { id: 'youreLettingMeGo', speaker: 'vesper', seconds: 5.67, when: ['vesper', 0] },
        { id: 'niceCell', speaker: 'vesper', seconds: 4.75, when: ['vesper', 1] },
        { id: 'theyreComingForTheLamps', speaker: 'marsh', seconds: 5.13 },
      ]),
      jobBeat('beatBreakwater', { kind: 'flagship', site: 9, count: 1, foes: 0 }, [
        { id: 'everyCaptainISend', speaker: 'warden', seconds: 5 },
        { id: 'theBreakwatersShield', speaker: 'pip', seconds: 5.28 },
      ]),
    ],
    closing: [
      { id: 'tideLampsBurning', speaker: 'marsh', seconds: 5.38 },
      { id: 'somethingFarAway', speaker: 'pip', seconds: 5.38 },
      { id: 'dustOnYourLens', speaker: 'quill', seconds: 5.57 },
    ],
  },
] as const satisfies readonly ChapterShape[];
