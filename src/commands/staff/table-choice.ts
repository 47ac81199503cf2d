import { type FloorTable, floorOf } from '../../casino/staff/floor.ts';
import type { Asked, Choice, Completion, Slash } from '../../discord/interaction.ts';
import { shortened } from '../../platform/text.ts';
import { floorText } from '../../text/staff/floor.ts';
import type { CommandContext } from '../command.ts';
import { textOption } from '../command.ts';
import { placeOf } from '../transitional.ts';
import { isWithin } from './reconfigure.ts';

export const tableOption = textOption('table', floorText.table, { isRequired: false, isCompleted: true });

export function titleOf({ game, stakes }: FloorTable, { games, t }: CommandContext): string {
  return games.get(game)?.tableTitle(stakes, t) ?? game;
}

function labelOf(table: FloorTable, { guild }: Asked, context: CommandContext): string {
  return floorText.choice(
    titleOf(table, context),
    guild?.channels.cache.get(table.channelId)?.name,
    table.members.length,
  );
}

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The tables that go by what was typed: an id, or words from a table's suggestion. */
function matching(typed: string, tables: FloorTable[], interaction: Asked, context: CommandContext): FloorTable[] {
  if (typed !== '' && wordsIn(typed).length === 0) return [];
  return tables.filter((table) => {
    const known = wordsIn(`${labelOf(table, interaction, context)} ${table.game}`);
    return typed === table.id || wordsIn(typed).every((word) => known.some((other) => other.startsWith(word)));
  });
}

/** Those in this very channel, or failing that those in its threads. */
export function nearest(tables: FloorTable[], interaction: Asked): FloorTable[] {
  const { channelId } = placeOf(interaction);
  const here = tables.filter((table) => table.channelId === channelId);
  return here.length > 0 ? here : tables.filter((table) => isWithin(table, channelId));
}

/** Which of these tables the `table` option could mean. Without the option, it could mean any. */
export function candidatesAmong(tables: FloorTable[], interaction: Slash, context: CommandContext): FloorTable[] {
  return matching(interaction.options.getString('table')?.trim() ?? '', tables, interaction, context);
}

export async function suggestTables(interaction: Completion, context: CommandContext): Promise<Choice[]> {
  const memberId = interaction.options.get('member')?.value;
  const floor = (await floorOf(context.db, interaction.guildId)).filter(
    ({ members }) => memberId === undefined || members.some((member) => member.memberId === memberId),
  );
  const found = matching(interaction.options.getFocused().trim(), floor, interaction, context);
  return [...new Set([...nearest(found, interaction), ...found])].map((table) => ({
    name: shortened(labelOf(table, interaction, context), 100),
    value: table.id,
  }));
}
