// These are the checks on input that several use cases share.

/** The input is malformed, which no working door would send. */
export type BadRequest = { refused: 'badRequest' };

export const BAD_REQUEST: BadRequest = { refused: 'badRequest' };

/** A request's id is stored and hashed, so it is held to a short run of visible ASCII. */
export const REQUEST_ID = /^[!-~]{1,100}$/;

/** It is false for a house player's id and for the stand-in of an erased member, because those are not digits. */
export const isDiscordId = (id: unknown): boolean => typeof id === 'string' && /^\d{1,20}$/.test(id);
