import { describe, expect, it } from 'vitest';
import { readCommandLine, runBaize } from '../support/releases/command-line.ts';
import { effectOf } from '../support/releases/environment.ts';
import { fieldsOf, frozen, missingFrom, RELEASES } from '../support/releases/frozen.ts';
import { readRoutes } from '../support/releases/http.ts';

/** An argument may become optional or take several values, and an optional one may be added. */
function takesArguments(was, is) {
  const isOptional = (argument) => argument.startsWith('[');
  const takes = (old, at) =>
    is[at] && (!isOptional(old) || isOptional(is[at])) && (!old.includes('...') || is[at].includes('...'));
  return was.every(takes) && is.slice(was.length).every(isOptional);
}

function narrowings(name, was, is) {
  if (!is) return [`${name} is gone`];
  return [
    ...missingFrom(is.flags, was.flags).map((flag) => `${name} has lost ${flag}`),
    ...missingFrom(was.requiredFlags, is.requiredFlags).map((flag) => `${name} now requires ${flag}`),
    ...(takesArguments(was.arguments, is.arguments) ? [] : [`${name} takes other arguments`]),
  ];
}

describe.each(RELEASES)('what release %s offered to operators', (release) => {
  it('is still on the command line', () => {
    const [was, is] = [frozen(release, 'command-line'), readCommandLine()];
    expect([
      ...missingFrom(is.flags, was.flags).map((flag) => `baize has lost ${flag}`),
      ...Object.entries(was.commands).flatMap(([name, command]) => narrowings(name, command, is.commands[name])),
    ]).toEqual([]);
  });

  it.each(frozen(release, 'command-line').json)('is still in the JSON of $args.0 (%#)', async ({ args, fields }) => {
    const { code, output } = await runBaize(args);
    expect(code, output).toBe(0);
    expect(missingFrom(fieldsOf(JSON.parse(output)), fields)).toEqual([]);
  });

  it.each(frozen(release, 'environment'))('is still read from $name', ({ name, gives, ...sample }) => {
    expect(effectOf(name, sample)).toEqual(expect.arrayContaining(gives));
  });

  it('is still served over HTTP', async () => {
    const was = frozen(release, 'http');
    const is = await readRoutes(Object.keys(was));
    for (const [path, { status, type, fields }] of Object.entries(was)) {
      expect(is[path], path).toMatchObject({ status, type });
      expect(missingFrom(is[path].fields, fields), path).toEqual([]);
    }
  });
});
