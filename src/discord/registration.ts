import { isDeepStrictEqual } from 'node:util';
import { type Client, type RESTPostAPIChatInputApplicationCommandsJSONBody, Routes } from 'discord.js';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

const COMPARED = new Set([
  ...['type', 'name', 'description', 'options', 'required', 'autocomplete', 'choices', 'value', 'channel_types'],
  ...['min_value', 'max_value', 'min_length', 'max_length'],
  ...['default_member_permissions', 'contexts', 'integration_types'],
]);

/** Registers only on a change, since Discord rations it. Returns whether it did. */
export async function registerCommands(client: Client<true>, definitions: Definition[]): Promise<boolean> {
  const route = Routes.applicationCommands(client.application.id);
  // If the list cannot be read, registering again does no harm.
  const registered = (await client.rest.get(route).catch(() => [])) as Definition[];
  const essentials = (commands: Definition[]): unknown =>
    essenceOf(commands.toSorted((a, b) => a.name.localeCompare(b.name)));
  if (isDeepStrictEqual(essentials(registered), essentials(definitions))) return false;
  await client.rest.put(route, { body: definitions });
  return true;
}

/** Discord adds ids and versions, and may spell out or leave out whatever is false, null or empty. */
function essenceOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(essenceOf);
  if (typeof value !== 'object' || value === null) return value;
  const isSet = (field: unknown): boolean => (Array.isArray(field) ? field.length > 0 : (field ?? false) !== false);
  const kept = Object.entries(value).filter(([key, field]) => COMPARED.has(key) && isSet(field));
  return Object.fromEntries(kept.map(([key, field]) => [key, essenceOf(field)]));
}
