/** The date in UTC, so that the daily run changes at the same moment for everyone. */
export function todayIsoDate(): string {
  return new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
}
