const GROUPED = new Intl.NumberFormat('en');

export function formatCount(count: number): string {
  return GROUPED.format(Math.round(count));
}
