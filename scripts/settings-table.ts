import { ENGLISH } from '../src/i18n/catalogue.ts';
import { GAMES } from '../src/registry.ts';
import { allSettingsOf } from '../src/settings/all-settings.ts';

export function settingsTable(): string {
  const rows = allSettingsOf(GAMES).list.map(({ key, type, default: value, help, scope }) => {
    const takes = type.takes(ENGLISH).replace(/^a whole number from /, '');
    return `| \`${key}\`${scope === 'server' ? ' †' : ''} | ${type.format(value)} | ${takes} | ${help(ENGLISH)} |`;
  });
  return ['| Key | Default | Takes | Meaning |', '|---|---|---|---|', ...rows, ''].join('\n');
}
