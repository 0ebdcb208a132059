import { jobBeat, otherBeat, type ChapterShape } from '../shapes';

export const ANCHORAGE = [
  {
    id: 'aVoiceInTheDark',
    act: 1,
    world: 1,
    pay: 150,
    landmark: 'lamp',
    beats: [
      jobBeat('flyToBeacon', { kind: 'survey', site: 0, count: 1, foes: 0 }, [
        { id: 'wickWakeUp', speaker: 'marsh', seconds: 5.08 },
        { id: 'dragAnywhereToFly', speaker: 'pip', seconds: 5.18, cue: true },
      ]),
      jobBeat('shootRaiders', { kind: 'hunt', site: 0, count: 1, foes: 0 }, [
        { id: 'snuffersLampKilling', speaker: 'marsh', seconds: 5.18 },
      ]),
      // The way there and back passes the pie barge.
      jobBeat('beatTheSwarm', { kind: 'hunt', site: 10, count: 3, foes: 0, swarm: true, addition: 'second' }, [
        { id: 'thoseWereScouts', speaker: 'marsh', seconds: 4.9, cue: true },
        { id: 'letThemCrowdYou', speaker: 'pip', seconds: 5.1, cue: true },
      ]),
      jobBeat('mineLampMetal', { kind: 'mine', site: 0, count: 6, foes: 0, pay: 180 }, [
        { id: 'theBeaconSays', speaker: 'pip', seconds: 5.28 },
        { id: 'sheWentToMend', speaker: 'marsh', seconds: 5.47 },
        { id: 'tapMineToSend', speaker: 'pip', seconds: 5.57, cue: true },
      ]),
      otherBeat('dockInVoiceInDark', { task: 'dock' }, [
        { id: 'dockForRepairs', speaker: 'marsh', seconds: 5.52 },
        { id: 'quillOfTheGuild', speaker: 'quill', seconds: 5.23 },
      ]),
      otherBeat('buyBetterGun', { task: 'outfit' }, [
        { id: 'buyABetterGun', speaker: 'marsh', seconds: 5.33, cue: true },
        { id: 'yourPresentGun', speaker: 'pip', seconds: 3.62, cue: true },
      ]),
      jobBeat('catchRunner', { kind: 'hunt', site: 2, count: 1, foes: 1 }, [
        { id: 'everyPackHasARunner', speaker: 'marsh', seconds: 5.23, cue: true },
        { id: 'killsChargeThePulse', speaker: 'pip', seconds: 5.08 },
      ]),
      jobBeat('lightHarbourLamp', { kind: 'survey', site: 3, count: 3, foes: 0 }, [
        { id: 'threeBeaconsWake', speaker: 'pip', seconds: 5.23, cue: true },
        { id: 'beQuickBefore', speaker: 'marsh', seconds: 5.62, cue: true },
      ]),
    ],
    closing: [
      { id: 'harbourLampLit', speaker: 'marsh', seconds: 4.38 },
      { id: 'herCallCameAgain', speaker: 'pip', seconds: 5.33 },
      { id: 'thisIsTheWarden', speaker: 'warden', seconds: 4.38 },
    ],
  },
  {
    id: 'theToll',
    act: 1,
    world: 1,
    pay: 300,
    landmark: 'lane',
    beats: [
      jobBeat('guardPip', { kind: 'scan', site: 6, count: 2, foes: 1 }, [
        { id: 'snuffersHaveClosed', speaker: 'marsh', seconds: 5.42 },
        { id: 'iWorkWhile', speaker: 'pip', seconds: 5.33, cue: true },
      ]),
      jobBeat('winTruceRace', { kind: 'race', site: 0, count: 1, foes: 0 }, [
        { id: 'twoWrecksBoth', speaker: 'pip', seconds: 5.57 },
        { id: 'raceDayAndEven', speaker: 'marsh', seconds: 5.57 },
        { id: 'vesperIllBeTheDot', speaker: 'vesper', seconds: 5.85 },
      ]),
      jobBeat('smuggleFuse', { kind: 'courier', site: 9, count: 3, foes: 0 }, [
        { id: 'smallShip', speaker: 'brakk', seconds: 3.05 },
        { id: 'fromBrakkThats', speaker: 'marsh', seconds: 4.75 },
        { id: 'stayOutOfTheSearchlights', speaker: 'pip', seconds: 5.08, cue: true },
      ]),
      jobBeat('holdRelay', { kind: 'defend', site: 12, count: 4, foes: 1 }, [
        { id: 'theRelayIsLive', speaker: 'quill', seconds: 5.05 },
        { id: 'strikesComeDown', speaker: 'marsh', seconds: 5.75, cue: true },
      ]),
      otherBeat('dockInToll', { task: 'dock' }, [
        { id: 'youStillDrift', speaker: 'warden', seconds: 4.18 },
        { id: 'comeInAndGet', speaker: 'marsh', seconds: 4.62 },
      ]),
      jobBeat('beatTollkeeper', { kind: 'flagship', site: 19, count: 1, foes: 0 }, [
        { id: 'theTollkeeper', speaker: 'quill', seconds: 5.57 },
        { id: 'itsRingsHaveAGap', speaker: 'pip', seconds: 4.67, cue: true },
      ]),
    ],
    closing: [
      { id: 'theyreCallingItTheFree', speaker: 'marsh', seconds: 5.28 },
      { id: 'iHaveHeard', speaker: 'pip', seconds: 5.47 },
      { id: 'aProfessional', speaker: 'quill', seconds: 5.08 },
    ],
  },
] as const satisfies readonly ChapterShape[];
