import { SETTING_KEYS, settingOf } from '../src/settings/registry.ts';

export function settingsTable(): string {
  const rows = SETTING_KEYS.map((key) => {
    const { type, standard, help, scope } = settingOf(key);
    return `| \`${key}\` | ${type.format(standard)} | ${type.takes} | ${help}${scope === 'server' ? '. Whole server only' : ''} |`;
  });
  return ['| Key | Default | Takes | Meaning |', '|---|---|---|---|', ...rows, ''].join('\n');
}
