export const percentile = (values, rank) => values.toSorted((a, b) => a - b)[Math.floor((values.length * rank) / 100)];
export const median = (values) => percentile(values, 50);
