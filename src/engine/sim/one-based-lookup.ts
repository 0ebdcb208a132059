/** The row of a table that counts from 1, as worlds, courses and levels do. `noun` names a row in the error. */
export function rowAt<Row>(table: readonly Row[], number: number, noun: string): Row {
  const row = table[number - 1];
  if (row === undefined) throw new Error(`There is no ${noun} ${number}: they run from 1 to ${table.length}.`);
  return row;
}
