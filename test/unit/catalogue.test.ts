import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../src/i18n/catalogue.ts';

const SOURCE = readdirSync('src', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path) && !path.endsWith('.generated.ts'))
  .map((path) => readFileSync(`src/${path}`, 'utf8'))
  .join('\n');

/** A key may be built from a template, such as one that ends in a refusal's name. */
const TEMPLATES = [...SOURCE.matchAll(/`([\w-]+\.[\w.-]*\$\{[^`]*)`/g)].map(([, template]) => {
  const fixedParts = template.split(/\$\{[^}]*\}/).map((part) => part.replace(/[^\w-]/g, '\\$&'));
  return new RegExp(`^${fixedParts.join('[^.]+')}$`);
});

const isUsed = (key) => SOURCE.includes(`'${key}'`) || TEMPLATES.some((template) => template.test(key));

it('gives translators no message that the source never asks for', () => {
  const keys = Object.keys(LANGUAGES[0].messages);
  expect(keys.length).toBeGreaterThan(1000);
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
  const files = new Set(keys.map((key) => key.split('.')[0]));
  expect([...files].filter((file) => isUsed(`${file}.never.askedFor`))).toEqual([]);
});

it("keeps a server's currency out of the words in games' pictures, which servers share", () => {
  const drawn = Object.entries(LANGUAGES[0].messages).filter(([key]) => key.includes('.picture.'));
  expect(drawn.length).toBeGreaterThan(50);
  expect(drawn.filter(([, message]) => /\{\s*(currency|hasOwnCurrency)/.test(message))).toEqual([]);
});
