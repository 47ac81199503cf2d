import { type FloorTable, floorOf } from '../../casino/staff/floor.ts';
import { type Asked, type Choice, type Completion, placeOf, type Slash } from '../../discord/interaction.ts';
import { readStakesId } from '../../games/poker/config.ts';
import { shortened } from '../../text/format.ts';
import { floorText, pokerTitle } from '../../text/staff/floor.ts';
import type { Services } from '../command.ts';
import { textOption } from './options.ts';
import { isWithin } from './reconfigure.ts';

export const tableOption = textOption('table', floorText.table, { isRequired: false, isCompleted: true });

export function titleOf({ game, stakes }: FloorTable, { screens }: Services): string {
  const poker = readStakesId(stakes);
  return poker ? pokerTitle(poker.game, poker.level) : (screens.get(game)?.title ?? game);
}

function labelOf(table: FloorTable, { guild }: Asked, services: Services): string {
  return floorText.choice(
    titleOf(table, services),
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
function matching(typed: string, tables: FloorTable[], interaction: Asked, services: Services): FloorTable[] {
  if (typed !== '' && wordsIn(typed).length === 0) return [];
  return tables.filter((table) => {
    const known = wordsIn(`${labelOf(table, interaction, services)} ${table.game}`);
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
export function candidatesAmong(tables: FloorTable[], interaction: Slash, services: Services): FloorTable[] {
  return matching(interaction.options.getString('table')?.trim() ?? '', tables, interaction, services);
}

export async function suggestTables(interaction: Completion, services: Services): Promise<Choice[]> {
  const memberId = interaction.options.get('member')?.value;
  const floor = (await floorOf(services.db, interaction.guildId)).filter(
    ({ members }) => memberId === undefined || members.some((member) => member.memberId === memberId),
  );
  const found = matching(interaction.options.getFocused().trim(), floor, interaction, services);
  return [...new Set([...nearest(found, interaction), ...found])].map((table) => ({
    name: shortened(labelOf(table, interaction, services), 100),
    value: table.id,
  }));
}
