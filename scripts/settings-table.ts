import { ENGLISH } from '../src/i18n/catalogue.ts';
import { GAMES } from '../src/registry.ts';
import { allSettingsOf } from '../src/settings/all-settings.ts';

export function settingsTable(): string {
  const rows = allSettingsOf(GAMES).list.map(({ key, type, default: value, help, scope }) => {
    const meaning = `${help(ENGLISH)}${scope === 'server' ? '. Whole server only' : ''}`;
    return `| \`${key}\` | ${type.format(value)} | ${type.takes(ENGLISH)} | ${meaning} |`;
  });
  return ['| Key | Default | Takes | Meaning |', '|---|---|---|---|', ...rows, ''].join('\n');
}
