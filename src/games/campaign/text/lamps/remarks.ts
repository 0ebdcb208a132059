// What is said as each stage of a lamp is raised.

import { msg, type Text } from '@/engine/i18n/messages';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import type { RaisedStage } from '../../content/lamps/lamps';
import type { CharacterId } from '../../content/story/cast';
import type { Speech } from '../speakers';

type Remark = readonly [CharacterId, Text];

/** These can be heard at any point in the story, so none gives any of it away. */
const REMARKS: Readonly<Record<WorldKey, Readonly<Record<RaisedStage, Remark>>>> = {
  anchorage: {
    1: ['marsh', msg('The old Porchlight. I learned to swear on those steps. Wipe your feet.')],
    2: ['pip', msg('It is lit! Light another great lamp, and we can ride the beam between them.')],
    3: ['marsh', msg("There. Now you've no excuse for being late home.")],
  },
  undertow: {
    1: ['brakk', msg('Footing. Wet. Holding.')],
    2: ['pip', msg('There was an eel in the lantern. It has been offered other work.')],
    3: ['quill', msg('A wheel that turns for nothing, for ever. I find it almost indecent.')],
  },
  dustfall: {
    1: ['pip', msg('We dug out the steps. There are 212. The dust has already put back nine.')],
    2: ['brakk', msg('Mother can see it. Mother says dust it.')],
    3: ['pip', msg('A sundial that brings its own sun! It is always noon. I am never late.')],
  },
  stormglass: {
    1: ['marsh', msg("Rubber boots for the whole crew. I don't care how they look.")],
    2: ['pip', msg('It was struck by lightning eleven times while we lit it. I was struck twice!')],
    3: ['quill', msg('It catches the storm and gives it away. I did suggest a meter.')],
  },
  obsidian: {
    1: ['brakk', msg('Black rock. Black walls. Lost my hammer.')],
    2: ['marsh', msg('They built that one to keep people out. Leave the door on the latch.')],
    3: ['pip', msg('Three mirrors, and I am in all of them! We no longer turn like a cupboard.')],
  },
  rime: {
    1: ['pip', msg('The footing is laid! It then slid 40 metres, and has been laid again.')],
    2: ['brakk', msg('Aunt says lens is crooked. Aunt is pleased.')],
    3: ['marsh', msg("First flower they've had out there. Don't pick it.")],
  },
  cinder: {
    1: ['quill', msg('The masons want hazard pay. The mortar boiled. I have conceded the point.')],
    2: ['pip', msg('We did not have to light it. We only had to stop it being lit too soon.')],
    3: ['brakk', msg('Big flower. Much shade. Brakk napping.')],
  },
  eclipse: {
    1: ['pip', msg('The plumb line points at the great hole. We have agreed to call that down.')],
    2: ['quill', msg('No trade passes here, and it will never pay. Put it on my account.')],
    3: ['marsh', msg('You had one like that by your cot. You said it was for the robot.')],
  },
};

export function raisingRemark(world: number, stage: RaisedStage): Speech {
  const [speaker, text] = REMARKS[worldAt(world).key][stage];
  return { speaker, text: text() };
}

export const HOOD_REMARK = msg('The hood stays on until all eight worlds are safe. Old lamplighters’ rule.');
