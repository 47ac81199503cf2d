import { bigint, timestamp } from 'drizzle-orm/pg-core';

export const whole = <Name extends string>(name: Name) => bigint(name, { mode: 'number' });
export const instant = <Name extends string>(name: Name) => timestamp(name, { withTimezone: true });
