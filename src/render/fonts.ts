/** The files in `assets/fonts`, by the family name that theme.ts gives each. */
export const FONT_FILES = {
  'Besley 700': 'besley-latin-700-normal.woff2',
  'Besley 800': 'besley-latin-800-normal.woff2',
  'Barlow 600': 'barlow-semi-condensed-latin-600-normal.woff2',
  'Barlow 700': 'barlow-semi-condensed-latin-700-normal.woff2',
  'Bitter 700': 'bitter-cyrillic-700-normal.woff2',
  'Bitter 800': 'bitter-cyrillic-800-normal.woff2',
  'Roboto 600': 'roboto-condensed-cyrillic-600-normal.woff2',
  'Roboto 700': 'roboto-condensed-cyrillic-700-normal.woff2',
  DejaVu: 'DejaVuSansCondensed-Bold.ttf',
};
