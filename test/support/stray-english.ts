import { SIDE_BETS } from '../../src/games/blackjack/side-bets/catalogue.ts';
import { defaultPays } from '../../src/games/blackjack/side-bets/side-bet.ts';
import { GAMES } from '../../src/registry.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { allSettingsOf } from '../../src/settings/all-settings.ts';

// In the pseudo-language, English that is left on a screen did not come from the catalogue.

const SETTINGS = allSettingsOf(GAMES);
const HOUSE_NAMES = SETTINGS.named('house.names').default as string[];

/** Matches any of these as a whole word. The longest is tried first, because one can begin with another. */
function anyOf(words) {
  const escaped = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  return new RegExp(`(?<![A-Za-z])(?:${escaped.join('|')})(?![A-Za-z])`, 'g');
}

const SETTING_KEYS = anyOf(SETTINGS.list.map(({ key }) => key));
const SETTING_VALUES = anyOf(
  SETTINGS.list
    .flatMap(({ type, default: value }) => [type.format(value), ...type.examples])
    .flatMap((values) => values.split(', '))
    .filter((value) => /[a-z]/i.test(value)),
);

/** These are the same in every language. */
const UNTRANSLATED = [
  // A code span holds something to type, or a part of a proof.
  /`[^`]+`/g,
  // Discord draws mentions and timestamps itself.
  /<(?:[@#]&?\d+|t:\d+(?::\w)?)>/g,
  // Quotation marks hold a seed, or what a member typed.
  /“[^”]*”|„[^“]*“|«[^»]*»/g,
  // The tour types these as a currency and as the reason for a refund.
  anyOf(['doubloons', 'The wheel stuck']),
  // Commitments are hashes.
  /\b(?:[0-9a-f]{32}){1,2}\b/g,
  // A card's rank is one letter.
  /\b[JQKA](?=[♣♦♥♠])|^[JQKA]$/g,
  // Admins type the ids of settings and side bets, and a pay table is explained by the ids of its outcomes.
  SETTING_KEYS,
  anyOf(SIDE_BETS.flatMap((bet) => [bet.id, ...Object.keys(defaultPays(bet))])),
  // The tour offers a side bet with this id, which no version knows.
  anyOf(['HOT3']),
  // The stand-in name is stored in place of a deleted member's name, so it has no reader's language.
  anyOf(['Baize', 'A former member']),
];

/** The names of members, house players, roles and channels. */
function namesIn({ world, guild }) {
  return [
    // The last frames of an earlier test's tables can name that server's members.
    ...new Set([...world.guilds.values()].flatMap(({ members }) => members.map(({ nick }) => nick))),
    ...HOUSE_NAMES,
    ...guild.roles.map(({ name }) => `@${name}`),
    ...channelsOf(world, guild).map(({ name }) => `#${name}`),
  ];
}

/** Returns each line that has Latin letters which nothing above explains. */
export function strayEnglish(casino, texts) {
  const names = namesIn(casino);
  const cutShort = names.flatMap((name) => [...name].map((_, at) => `${name.slice(0, at + 1).trim()}…`));
  const allowed = [...UNTRANSLATED, anyOf([...names, ...cutShort])];

  const lines = texts.flatMap(([kind, text]) => {
    // A picture shows a member's initial in place of a portrait.
    if (kind === 'drawn' && names.some((name) => name[0] === text)) return [];
    // An empty field shows its setting's default.
    if (kind === 'placeholder' && SETTINGS.list.some(({ type, default: value }) => type.format(value) === text))
      return [];
    // Values such as "on" and "all" are also ordinary words, so they pass only beside a key, or in a key's suggestion.
    const isAboutSettings = text.search(SETTING_KEYS) >= 0 || kind === 'suggestion';
    return (isAboutSettings ? [...allowed, SETTING_VALUES] : allowed)
      .reduce((rest, pattern) => rest.replace(pattern, '_'), text)
      .split('\n')
      .filter((line) => /[a-z]/i.test(line))
      .map((line) => `${kind}: ${line}`);
  });
  return [...new Set(lines)];
}

/** A description with no translation is returned in English, as Discord would show it. */
export function textsOfCommand({ description, description_localizations, options = [], choices = [] }) {
  return [
    ['command', description_localizations?.ru ?? description],
    ...choices.map(({ name, name_localizations }) => ['choice', name_localizations?.ru ?? name]),
    ...options.flatMap(textsOfCommand),
  ];
}
