import { ChannelType } from 'discord.js';
import { say } from '../discord/components.ts';
import { answer, type Pressed, placeOf, type Slash, tokenOf } from '../discord/interaction.ts';
import { SEAT_COUNT } from '../games/game.ts';
import { tablesIn } from '../tables/directory.ts';
import type { ActionRequest, ActionResult, TableKind } from '../tables/table.ts';
import { tableText } from '../text/tables.ts';
import { ensureWallet, type Services, settingsAt } from './command.ts';
import { permissionProblem } from './permissions.ts';
import { refusalFrame, requestFrom } from './table-replies.ts';

export interface Seating extends TableKind {
  /** Taken as the member sits: a plain join, or a first bet. */
  action: unknown;
  /** The table here was full. */
  wantsAnother?: boolean;
}

/** Finds or opens a table for the member and acts there. The interaction's own private message becomes their panel. */
export async function sitDown(interaction: Slash | Pressed, services: Services, seating: Seating): Promise<void> {
  const { api, tables, panels, threadQueues } = services;
  const screen = services.screens.get(seating.game);
  if (!screen) throw new Error(`The game ${seating.game} has no screen`);
  const place = placeOf(interaction);
  await ensureWallet(interaction, services);
  const settings = await settingsAt(interaction, services);
  const homeType = interaction.client.channels.cache.get(place.homeChannelId)?.type;
  const canStartThread = homeType === ChannelType.GuildText;
  if (seating.wantsAnother && !canStartThread) return answer(api, interaction, say(tableText.noThreadHere));

  const isInThread = place.channelId !== place.homeChannelId;
  const needsThread = seating.wantsAnother || (settings['tables.threads'] && canStartThread && !isInThread);
  const problem = permissionProblem(interaction, needsThread);
  if (problem) return answer(api, interaction, say(problem));

  const kind = { game: seating.game, stakes: seating.stakes };
  const request = requestFrom(interaction, seating.action);
  const threadName = tableText.threadName(settings['tables.name'], screen.title);
  const outcome = needsThread
    ? await threadQueues.run(place.homeChannelId, () => actInThread(interaction, services, kind, request, threadName))
    : await tables.openAndAct(place, kind, request);
  if (!outcome) return answer(api, interaction, say(tableText.threadFailed));

  const { table, refusal } = outcome;
  if (refusal || !table) {
    return answer(api, interaction, refusalFrame(refusal ?? { refused: 'tableClosed' }, screen, table));
  }
  const messageId = interaction.isChatInputCommand() ? null : interaction.message.id;
  const notice =
    table.channelId === place.channelId ? undefined : { words: tableText.elsewhere(table.channelId), buttons: [] };
  panels.show(table, request.player.id, { ...tokenOf(interaction), isOriginal: true, messageId }, { notice });
}

/** The member's own table, or one in a thread with a free seat, or a new one. Null if Discord gives no thread. */
async function actInThread(
  interaction: Slash | Pressed,
  { api, db, tables, log }: Services,
  kind: TableKind,
  request: ActionRequest,
  threadName: string,
): Promise<ActionResult | null> {
  const place = placeOf(interaction);
  const nearby = await tablesIn(db, place.guildId, { channelId: place.homeChannelId, andThreads: true });
  const alike = nearby.filter((table) => table.game === kind.game && table.stakes === kind.stakes);
  // A private thread's table is for those who were invited there.
  const isPublic = (id: string): boolean =>
    interaction.client.channels.cache.get(id)?.type === ChannelType.PublicThread;
  const known =
    alike.find((table) => table.memberIds.includes(request.player.id)) ??
    alike.find((table) => table.memberIds.length < SEAT_COUNT && isPublic(table.channelId));
  if (known) return tables.act(known.id, request);

  const refusal = await tables.rehearse(place, kind, request);
  if (refusal) return { table: null, refusal };
  const channelId = await api.startThread(place.homeChannelId, threadName).catch((error: unknown) => {
    log.warn({ error }, 'no thread could be started');
  });
  return channelId ? tables.openAndAct({ ...place, channelId }, kind, request) : null;
}
