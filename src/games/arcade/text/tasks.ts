import { msg, type Text } from '@/engine/i18n/messages';
import { arenaAt, type TaskName } from '../content/arenas';

/** `name` labels a task in the mission's track, `objective` is the mission's step, and `advice` says how to do it. */
type TaskText = Record<'name' | 'objective' | 'advice', Text>;

const TASK_TEXT: Readonly<Record<TaskName, TaskText>> = {
  lodes: { name: msg('Mine'), objective: msg('Crack the ore lodes'), advice: msg('Tap a lode to aim at it') },
  pods: { name: msg('Rescue'), objective: msg('Catch the lifepods'), advice: msg('Ride the current beside one') },
  diggers: { name: msg('Bury'), objective: msg('Bury the diggers'), advice: msg('Tap a cliff to drop it on one') },
  sparks: { name: msg('Steal'), objective: msg('Steal the sparks'), advice: msg('Cross a fence as it flickers') },
  relays: { name: msg('Hold'), objective: msg('Hold the relays'), advice: msg('Hide behind a rock in the ring') },
  pucks: { name: msg('Shove'), objective: msg('Bring the casks in'), advice: msg('Shoot the ice, push the cask') },
  stones: { name: msg('Gather'), objective: msg('Gather sunstones'), advice: msg('Find shade before a flare') },
  hoops: { name: msg('Sling'), objective: msg('Sling through hoops'), advice: msg('Skim the hole, and be slung') },
};

export function taskText(world: number): TaskText {
  return TASK_TEXT[arenaAt(world).task];
}
