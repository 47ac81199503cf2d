const PROBLEMS = {
  400: 'Bad request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not found',
  405: 'Method not allowed',
  409: 'Conflict',
  413: 'Content too large',
  422: 'Unprocessable content',
  429: 'Too many requests',
  500: 'Internal server error',
  503: 'Service unavailable',
};

export type ProblemStatus = keyof typeof PROBLEMS;

/** An error in the shape that UnbelievaBoat's clients read. A message never quotes the request, which may hold a token. */
export function problem(
  status: ProblemStatus,
  message: string,
  { headers, fields }: { headers?: Record<string, string>; fields?: object } = {},
): Response {
  return Response.json(
    { error: `${status}: ${PROBLEMS[status]}`, message, ...fields },
    { status, headers: { ...(status === 503 && { 'retry-after': '1' }), ...headers } },
  );
}
