import { arenaAt, type TaskName } from '../../content/arenas';
import type { ArcadeState } from '../state';
import { diggers, lodes } from './shooting-tasks';
import { hoops, pods, sparks } from './flying-tasks';
import { pucks } from './pucks';
import { relays } from './relays';
import { stones } from './stones';
import type { Task } from './task';

const TASKS: Record<TaskName, Task> = { lodes, pods, diggers, sparks, relays, pucks, stones, hoops };

export function taskOf({ world }: Pick<ArcadeState, 'world'>): Task {
  return TASKS[arenaAt(world).task];
}
