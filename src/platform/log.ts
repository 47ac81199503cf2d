import { type DestinationStream, type Logger, pino } from 'pino';

export type Log = Logger;

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface SafeError {
  name: string;
  message: string;
  code?: string | number;
  status?: number;
  frames?: string[];
}

/**
 * Query errors carry their parameters, and Discord errors the token and the request body. Logged whole they would
 * print secrets and hidden cards, so only these fields are copied out.
 */
export function safeError(thrown: unknown): SafeError {
  if (!(thrown instanceof Error)) return { name: 'NonError', message: typeof thrown };
  if ('params' in thrown) return safeError(thrown.cause);
  const { code, status } = thrown as { code?: string | number; status?: number };
  const frames = thrown.stack?.split('\n').filter((line) => line.startsWith('    at '));
  // The message of an error in SQLSTATE class 22 (data exception) quotes the value, which may be a secret.
  const message = typeof code === 'string' && code.startsWith('22') ? 'data exception' : thrown.message;
  return { name: thrown.constructor.name, message, code, status, frames: frames?.map((frame) => frame.trim()) };
}

/** Log errors under the key `error`: pino copies the raw message of one named `err` into the line. */
export function createLog(level: LogLevel, destination: DestinationStream = process.stderr): Log {
  return pino({ level, base: undefined, serializers: { error: safeError, err: safeError } }, destination);
}
