import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';
import { REQUESTS_A_SECOND } from './rate-limit.ts';
import { LARGEST_BODY_BYTES } from './requests.ts';
import { ROUTES, type Route } from './routes.ts';
import { failure } from './schemas.ts';

const FAILURES = {
  400: 'The request is malformed',
  401: 'The token is missing, unknown or revoked',
  403: 'The token belongs to another server',
  429: `The token has made over ${REQUESTS_A_SECOND} requests in a second`,
  500: 'Baize failed to answer',
  503: 'Baize cannot answer now',
};

const WRITE_FAILURES = {
  400: 'The request is malformed, or the write is an overdraft, passes the wallet cap or is for a frozen member',
  403: 'The token belongs to another server, or may only read',
  409: "The Idempotency-Key's answer was erased with the member's data",
  413: `The body is over ${LARGEST_BODY_BYTES} bytes`,
  422: 'The Idempotency-Key was used for a different request',
};

const RATE_HEADERS = z.object({
  'X-RateLimit-Limit': z.int().meta({ description: 'The requests that a token may make in a second' }),
  'X-RateLimit-Remaining': z.int(),
  'X-RateLimit-Reset': z.int().meta({ description: 'When the second ends, in epoch milliseconds' }),
});

const json = (schema: z.ZodType) => ({ content: { 'application/json': { schema } } });

function operationOf(route: Route): ZodOpenApiOperationObject {
  const { id, summary, request, reply, ownFailures } = route;
  const { body, ...parameters } = request;
  const failures = Object.entries({ ...FAILURES, ...(body && WRITE_FAILURES), ...ownFailures });
  return {
    operationId: id,
    summary,
    requestParams: parameters,
    requestBody: body && { required: true, ...json(body) },
    responses: {
      200: { description: 'It worked', headers: RATE_HEADERS, ...json(reply) },
      ...Object.fromEntries(failures.map(([status, description]) => [status, { description, ...json(failure) }])),
    },
  };
}

export function openApiDocument(): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const route of ROUTES) paths[route.path] = { ...paths[route.path], [route.method]: operationOf(route) };
  return createDocument({
    openapi: '3.1.0',
    info: {
      title: 'Baize',
      version: '1',
      description: "Members' balances, by UnbelievaBoat's routes. The chips are play money: never sell or redeem them.",
    },
    servers: [{ url: '/api/v1' }, { url: '/api' }],
    security: [{ token: [] }],
    components: {
      securitySchemes: {
        token: {
          type: 'apiKey',
          in: 'header',
          name: 'Authorization',
          description: 'A token from `/casino api create`',
        },
      },
    },
    paths,
  });
}
