import { isDeepStrictEqual } from 'node:util';
import { type Client, type RESTPostAPIChatInputApplicationCommandsJSONBody, Routes } from 'discord.js';
import type { Catalogue } from '../i18n/catalogue.ts';
import type { Translator } from '../i18n/translator.ts';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** A command, an option or a choice. */
interface Part {
  name: string;
  description?: string;
  options?: Part[];
  choices?: Part[];
}

const DICTIONARIES = ['name_localizations', 'description_localizations'];

/** These are all the fields that a bot can set. Discord adds others, such as ids and versions. */
const COMPARED = new Set([
  ...['type', 'name', 'description', 'options', 'required', 'autocomplete', 'choices', 'value', 'channel_types'],
  ...['min_value', 'max_value', 'min_length', 'max_length'],
  ...['default_member_permissions', 'contexts', 'integration_types', 'nsfw'],
  ...DICTIONARIES,
]);

/** The command in the fallback language, with its descriptions and the names of its choices in every other. */
export function localised(define: (t: Translator) => Definition, { fallback, translations }: Catalogue): Definition {
  const others = [...translations()].map(([locale, t]): [string, Part] => [locale, define(t)]);
  return others.length === 0 ? define(fallback) : (withDictionaries(define(fallback), others) as Definition);
}

function withDictionaries(part: Part, others: [locale: string, part: Part | undefined][]): Part {
  const field = part.description === undefined ? 'name' : 'description';
  const children = (list: 'options' | 'choices'): Part[] | undefined =>
    part[list]?.map((child, index) =>
      withDictionaries(
        child,
        others.map(([locale, other]) => [locale, other?.[list]?.[index]]),
      ),
    );
  return {
    ...part,
    [`${field}_localizations`]: Object.fromEntries(others.map(([locale, other]) => [locale, other?.[field]])),
    options: children('options'),
    choices: children('choices'),
  };
}

/** Registers only on a change, since Discord limits registrations. Returns whether it did. */
export async function registerCommands(client: Client<true>, definitions: Definition[]): Promise<boolean> {
  const route = Routes.applicationCommands(client.application.id);
  // Without this query, Discord leaves the dictionaries out.
  const query = new URLSearchParams({ with_localizations: 'true' });
  // If the list cannot be read, registering again does no harm.
  const registered = (await client.rest.get(route, { query }).catch(() => [])) as Definition[];
  const comparable = (commands: Definition[]): unknown =>
    comparedFieldsOf(commands.toSorted((a, b) => a.name.localeCompare(b.name)));
  if (isDeepStrictEqual(comparable(registered), comparable(definitions))) return false;
  await client.rest.put(route, { body: definitions });
  return true;
}

/** Discord may spell out or leave out whatever is false, null or empty, so none of that is compared. */
function comparedFieldsOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(comparedFieldsOf);
  if (typeof value !== 'object' || value === null) return value;
  const isSet = (field: unknown): boolean =>
    typeof field === 'object' && field !== null ? Object.keys(field).length > 0 : (field ?? false) !== false;
  const kept = Object.entries(value).filter(([key, field]) => COMPARED.has(key) && isSet(field));
  return Object.fromEntries(
    kept.map(([key, field]) => [key, DICTIONARIES.includes(key) ? field : comparedFieldsOf(field)]),
  );
}
