import { z } from 'zod';
import { invalidForm } from '../errors.ts';

/** Unknown fields are accepted, because Discord accepts them. */
export const object = z.looseObject;
export const text = (least: number, most: number): z.ZodString => z.string().min(least).max(most);

export function parse<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw invalidForm(issue?.message ?? 'Invalid', issue?.path);
}

export function check(holds: unknown, rule: string, ...path: string[]): void {
  if (!holds) throw invalidForm(rule, path);
}

export function areUnique(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}
