/** The worlds of a Sortie. The title reads this, so it stands apart from the plan. */
export const SORTIE_WORLDS = 3;
