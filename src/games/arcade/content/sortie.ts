export interface SortiePlan {
  worlds: number;
}

export const SORTIE_PLAN: SortiePlan = { worlds: 3 };
