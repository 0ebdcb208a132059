// The yardstick for a stress tick: it only moves the same bodies and shots, and checks their grid neighbours.

const CELL_METRES = 128;

export function bareLoop({ player, raiders, rocks, shots }, radius) {
  const plain = ({ x, y, vx, vy, radius: size }) => ({ x, y, vx, vy, size });
  const bodies = [player, ...raiders, ...rocks].map(plain);
  const movers = [...bodies, ...shots.map(plain)];
  const side = Math.ceil((2 * radius) / CELL_METRES) + 4;
  const cells = Array.from({ length: side * side }, () => []);
  const lineOf = (metres) => Math.floor((metres + radius) / CELL_METRES) + 2;
  const wrapped = (metres) => (metres > radius ? -radius : metres < -radius ? radius : metres);

  /** Returns the touches found, so that the work cannot be optimised away. */
  return function tick() {
    for (const mover of movers) {
      mover.x = wrapped(mover.x + mover.vx / 60);
      mover.y = wrapped(mover.y + mover.vy / 60);
    }
    for (const cell of cells) cell.length = 0;
    for (const body of bodies) cells[lineOf(body.y) * side + lineOf(body.x)].push(body);
    let touches = 0;
    for (const mover of movers) {
      const home = lineOf(mover.y) * side + lineOf(mover.x);
      for (let row = home - side; row <= home + side; row += side) {
        for (let cell = row - 1; cell <= row + 1; cell++) {
          for (const body of cells[cell]) {
            const dx = body.x - mover.x;
            const dy = body.y - mover.y;
            const reach = body.size + mover.size;
            if (body !== mover && dx * dx + dy * dy < reach * reach) touches++;
          }
        }
      }
    }
    return touches;
  };
}
