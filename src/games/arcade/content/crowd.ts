export interface CrowdPlan {
  swarmersByStep: readonly number[];
}

export const CROWD_PLAN: CrowdPlan = { swarmersByStep: [8] };
