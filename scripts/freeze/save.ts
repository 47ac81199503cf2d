import { writeFileSync } from 'node:fs';
import { RELEASES_FOLDER } from '../../test/support/releases/frozen.ts';

export const RELEASE = process.env.RELEASE;

export function save(name: string, value: unknown): void {
  writeFileSync(`${RELEASES_FOLDER}/${RELEASE}/${name}.json`, JSON.stringify(value));
}
