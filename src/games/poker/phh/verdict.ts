/** `why` is printed by `baize replay`. */
export interface Failure {
  verdict: 'differ' | 'unsupported';
  why: string;
}

export type Verdict = { verdict: 'match' } | Failure;

export const differs = (why: string): Failure => ({ verdict: 'differ', why });
export const unsupported = (why: string): Failure => ({ verdict: 'unsupported', why });

/** Text from a file, made safe and short enough for a terminal. */
export const quoted = (text: string): string => `'${text.slice(0, 60).replace(/\p{C}/gu, '?')}'`;
