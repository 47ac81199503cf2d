/** How many random cases a test tries. `TEST_RUNS=20` makes each try twenty times as many. */
export const runs = (usual) => Math.ceil(usual * Number(process.env.TEST_RUNS ?? 1));
