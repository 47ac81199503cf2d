import { HTTPException } from 'hono/http-exception';
import type { BalanceApi } from '../../casino/api/api.ts';
import { isRefusal } from '../../games/game.ts';
import { type ProblemStatus, problem } from '../problem.ts';

// Programmers read these sentences, so they are always in English, as the command line is.

type ApiRefusal = Extract<Awaited<ReturnType<BalanceApi[keyof BalanceApi]>>, { refused: string }>;

export const MAY_HAVE_APPLIED = 'A write may have been applied, so retry it only with the same Idempotency-Key.';

/** Throw it to end a request with that error. */
export const rejection = (...details: Parameters<typeof problem>): HTTPException =>
  new HTTPException(details[0], { res: problem(...details) });

/** The use case's result, unless it is a refusal, which ends the request. */
export function accepted<Result extends object>(result: Result | ApiRefusal): Exclude<Result, ApiRefusal> {
  if (isRefusal(result)) throw rejection(...explain(result as ApiRefusal));
  return result as Exclude<Result, ApiRefusal>;
}

function explain(refusal: ApiRefusal): [ProblemStatus, string] {
  switch (refusal.refused) {
    case 'notAToken':
      return [401, 'The Authorization header must be a whole token from /casino api create, which begins with baize_.'];
    case 'badToken':
      return [401, 'The token is unknown or revoked. An admin can make another with /casino api create.'];
    case 'readOnly':
      return [403, 'This token can only read. An admin can make one with write access.'];
    case 'badRequest':
      return [400, 'The request is malformed. /api/openapi.json describes it.'];
    case 'overdraft':
      return [
        400,
        `That would be an overdraft: the wallet holds ${refusal.wallet}, and chips on tables cannot be taken.`,
      ];
    case 'walletFull':
      return [400, `That would pass the wallet cap of ${refusal.cap}: the wallet holds ${refusal.wallet}.`];
    case 'frozen':
      return [400, 'The member is frozen. A moderator can lift that with /floor unfreeze.'];
    case 'keyReused':
      return [422, 'This Idempotency-Key was used for a different request. Give each write a key of its own.'];
    case 'answerErased':
      return [409, "This Idempotency-Key was answered before, but that answer was erased with the member's data."];
    case 'botAbsent':
      return [404, 'Unknown guild'];
    case 'discordDown':
      return [503, 'Discord did not answer. Try again shortly.'];
    case 'seasonStarting':
      return [503, 'Wallets are being reset for a new season. Nothing was changed. Try again shortly.'];
    case 'busy':
      return [503, 'Baize is too busy. Nothing was changed. Try again shortly.'];
    case 'databaseDown':
      return [503, `The database is unavailable. ${MAY_HAVE_APPLIED}`];
  }
}
