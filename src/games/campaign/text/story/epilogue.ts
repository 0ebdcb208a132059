import { msg } from '@/engine/i18n/messages';

export const LINES = {
  eightWorlds: msg('Eight worlds. Lit. Busy. Good.'),
  iFlyTheMail: msg("I fly the mail now. We're even, I've checked. I still come by on Sundays."),
  iGotMyPardon: msg('I got my pardon and my five hundred. I framed one and lost the other at the races.'),
  iSellPies: msg('I sell pies on the Free Road. Everyone knows what I did. Some come back for more.'),
  theyPutUp: msg('They put up a statue of me. I pay a boy to keep a sack over it.'),
  iKeepTheLogbook: msg("I keep the logbook now. Today's entry: everyone is a day older. All of them!"),
  quillGaveTheLogbook: msg('Quill gave the logbook back, for free. He had to sit down. The hat fits it!'),
  weMendLamps: msg('We mend lamps together, the long way round. Wick holds the ladder. Badly.'),
  iGotHomeFirst: msg('I got home first. Marsh handed me a tea towel, and we dried one plate for an hour.'),
  iTimedHerCall: msg('I timed her call against the tape. It was two seconds longer. Her voice wobbled.'),
  iSleepWithTheLight: msg('I sleep with the light on. Just because I can.'),
  threeBowlsToWash: msg('Three bowls to wash. Three. Leave the porch lamp, Wick. Let it burn.'),
};
