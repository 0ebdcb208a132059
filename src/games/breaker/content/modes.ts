/** The course that the start screen, records and links know each way of playing by. */
export const COURSES = { classic: 1, run: 2 } as const;
