import { expect, test } from 'vitest';
import { Camera } from '@/engine/render/camera';
import { distance } from '@/engine/sim/vector';
import { raceBot } from '@/games/races/bot/race-bot';
import { COURSES } from '@/games/races/content/courses';
import { currentCourse } from '@/games/races/content/rulesets';
import { races } from '@/games/races/sim/game';
import { splitsOf } from '@/games/races/sim/state';
import { trackOf } from '@/games/races/sim/track';
import { CourseCamera } from '@/games/races/view/course-camera';
import { roadOf, stationAt } from '@/games/races/view/road';
import { LONG } from '@tests/space/sim/scenario';

const NUMBERS = COURSES.map((_, index) => index + 1);

test('every ring lies between its course’s lit edges, and every sprint has corners to sign', () => {
  for (const course of NUMBERS) {
    const track = trackOf(currentCourse(course));
    const road = roadOf(track);
    const reaches = track.lap.map(
      (ring, index) => distance(ring, stationAt(road, road.ringStations[index])) + ring.radius,
    );
    expect(Math.max(...reaches.slice(1)), `course ${course}`).toBeLessThan(track.halfWidth);
    if (COURSES[course - 1].kind === 'sprint') expect(road.corners.length, `course ${course}`).toBeGreaterThan(0);
  }
});

test.each([
  [390, 844],
  [844, 390],
])(
  'at %i by %i the camera keeps the ship well in view, never jumps, and nearly always shows the next ring',
  (widthPixels, heightPixels) => {
    let [ticks, shown, farthest, fastest] = [0, 0, 0, 0];
    for (const course of LONG ? NUMBERS : [4, 12]) {
      const [race, bot, rig] = [races.create({ seed: 1, course }), raceBot('expert', 1), new CourseCamera()];
      const camera = Object.assign(new Camera(), { widthPixels, heightPixels });
      let last;
      for (; race.place === null; races.step(race, bot(race))) {
        Object.assign(camera, rig.frame(race, camera, 1));
        const ship = camera.toScreen(race.flight.player);
        farthest = Math.max(farthest, Math.abs(ship.x / widthPixels - 0.5), Math.abs(ship.y / heightPixels - 0.5));
        fastest = Math.max(fastest, distance(ship, last ?? ship));
        last = ship;
        shown += Number(camera.sees(trackOf(race).rings[splitsOf(race).length], 0));
        ticks++;
      }
    }
    expect(farthest).toBeLessThan(0.31);
    expect(fastest).toBeLessThan(8);
    expect(shown / ticks).toBeGreaterThan(0.98);
  },
);
