import type { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';
import { REQUESTS_A_SECOND } from './rate-limit.ts';
import { LARGEST_BODY_BYTES } from './requests.ts';
import { ROUTES, type Route } from './routes.ts';
import { failure } from './schemas.ts';

const FAILURES = {
  400: 'The request is malformed, or the write is an overdraft, passes the wallet cap or is for a frozen member',
  401: 'The token is missing, unknown or revoked',
  403: 'The token belongs to another server, or may only read',
  404: 'The bot is no longer in the server',
  429: `The token has made over ${REQUESTS_A_SECOND} requests in a second`,
  503: 'Baize cannot answer now',
};

const WRITE_FAILURES = {
  409: "The Idempotency-Key's answer was erased with the member's data",
  413: `The body is over ${LARGEST_BODY_BYTES} bytes`,
  422: 'The Idempotency-Key was used for a different request',
};

const json = (schema: z.ZodType) => ({ content: { 'application/json': { schema } } });

function operationOf({ id, summary, request: { body, ...parameters }, reply }: Route): ZodOpenApiOperationObject {
  const failures = Object.entries({ ...FAILURES, ...(body && WRITE_FAILURES) });
  return {
    operationId: id,
    summary,
    requestParams: parameters,
    requestBody: body && { required: true, ...json(body) },
    responses: {
      200: { description: 'It worked', ...json(reply) },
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
