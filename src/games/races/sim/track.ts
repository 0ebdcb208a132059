// A track is the same every time, so it is never saved.

import { cacheByCourse } from '../content/rulesets';
import { generateTrack } from './course-track';
import { layoutOf } from './design/layout';

export const trackOf = cacheByCourse((course) =>
  course.design ? layoutOf(course.design).track : generateTrack(course),
);
