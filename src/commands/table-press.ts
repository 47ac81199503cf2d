import { ComponentType } from 'discord.js';
import { say } from '../discord/components.ts';
import { idsFor, type TableControl } from '../discord/custom-id.ts';
import { type Pressed, tell, tokenOf } from '../discord/interaction.ts';
import type { Intent, Screen } from '../discord/screen.ts';
import type { Refusal } from '../games/game.ts';
import { isSeated, type Table } from '../tables/table.ts';
import { generalText } from '../text/commands.ts';
import { ensureWallet, type Services } from './command.ts';
import { pageOf } from './paging.ts';
import { permissionProblem } from './permissions.ts';
import { rulesOf } from './rules.ts';
import { sitDown } from './sit-down.ts';
import { explain, refusalFrame, requestFrom } from './table-replies.ts';

interface Result {
  table: Table | null;
  refusal: Refusal | null;
  /** What was wrong with typed input, which never reached the table. */
  problem?: string;
  isRepeat?: boolean;
  layout: string;
}

/** Handles a press on a table's message or on a seat panel, for any game. */
export async function pressTable(interaction: Pressed, control: TableControl, services: Services): Promise<void> {
  const { api } = services;
  const screen = services.screens.get(control.game);
  if (!screen) return tell(api, interaction, say(generalText.unknownControl));
  if (control.verb === 'rules') {
    const topic = control.argument || screen.game;
    return tell(api, interaction, pageOf(await rulesOf(topic, interaction, services), 'rules', topic));
  }
  if (control.verb === 'another') {
    const seating = { game: screen.game, stakes: control.argument, action: { type: 'join' }, wantsAnother: true };
    return sitDown(interaction, services, seating);
  }

  const intent = intentOf(interaction, control, screen);
  if (!intent) return tell(api, interaction, say(generalText.unknownControl));
  const problem = control.surface === 'table' ? permissionProblem(interaction) : null;
  if (problem) return shutOut(interaction, control, services, problem);

  const result = await carryOut(intent, interaction, control, services);
  if (result.isRepeat && !result.table) return;
  if (control.surface === 'table') return respondAtTable(result, interaction, control, screen, services);
  return respondOnPanel(result, interaction, screen, services);
}

function intentOf(
  interaction: Pressed,
  { verb, argument, layout }: TableControl,
  screen: Screen,
): Intent<unknown> | null {
  if (verb === 'join') return { action: { type: verb } };
  if (verb === 'leave') return { action: { type: verb, isSure: argument === 'sure' } };
  if (verb === 'seat') return { layout };
  const values = interaction.isStringSelectMenu() ? interaction.values : [];
  const inputs = interaction.isModalSubmit() ? [...interaction.fields.fields] : [];
  const fields = inputs.flatMap(([id, field]) => (field.type === ComponentType.TextInput ? [[id, field.value]] : []));
  return screen.interpret({ verb, argument, layout, values, fields: Object.fromEntries(fields) });
}

async function carryOut(
  intent: Intent<unknown>,
  interaction: Pressed,
  control: TableControl,
  services: Services,
): Promise<Result> {
  const { tableId, moment, layout } = control;
  if (!('action' in intent))
    return { ...(await services.tables.look(interaction.guildId, tableId)), layout, ...intent };
  await ensureWallet(interaction, services);
  return { ...(await services.tables.act(tableId, requestFrom(interaction, intent.action, moment))), layout };
}

async function respondAtTable(
  { table, refusal, problem, isRepeat }: Result,
  interaction: Pressed,
  { verb }: TableControl,
  screen: Screen,
  { api, painter, panels }: Services,
): Promise<void> {
  const [memberId, reach] = [interaction.user.id, tokenOf(interaction)];
  if (table) painter.pressed(table.id, interaction.message.id, reach);
  if (refusal) return tell(api, interaction, refusalFrame(refusal, screen, table));
  if (problem) return tell(api, interaction, say(problem));
  if (!table || isRepeat || verb === 'leave') return;
  if (!isSeated(table, memberId)) return tell(api, interaction, refusalFrame({ refused: 'notSeated' }, screen, table));
  // Someone who asks for their seat may have dismissed the panel, which the bot is never told.
  if (verb === 'seat' || verb === 'join')
    panels.show(table, memberId, { ...reach, isOriginal: false, messageId: null });
  else panels.ensure(table, memberId, reach);
}

async function respondOnPanel(
  { table, refusal, problem, layout }: Result,
  interaction: Pressed,
  screen: Screen,
  { api, panels }: Services,
): Promise<void> {
  if (!table || refusal?.refused === 'tableFull') {
    return tell(api, interaction, refusalFrame(refusal ?? { refused: 'tableClosed' }, screen, table));
  }
  // The panel of a member with no seat says so already.
  const isEvident = refusal?.refused === 'notSeated' || table.status === 'closed';
  const words = isEvident ? undefined : refusal ? explain(refusal, screen) : problem;
  const buttons = (refusal && screen.followUpButtons?.(refusal, idsFor(table, 'panel', layout))) ?? [];
  const notice = words === undefined ? undefined : { words, buttons };
  const reach = { ...tokenOf(interaction), isOriginal: true, messageId: interaction.message.id };
  panels.show(table, interaction.user.id, reach, { layout, notice });
}

/** The bot may no longer post here. This press's token can still put the closing frame up. */
async function shutOut(
  interaction: Pressed,
  { tableId }: TableControl,
  services: Services,
  problem: string,
): Promise<void> {
  const { table } = await services.tables.look(interaction.guildId, tableId);
  if (table) {
    await services.tables.close(table.id, 'unreachable');
    services.painter.pressed(table.id, interaction.message.id, tokenOf(interaction));
  }
  await tell(services.api, interaction, say(problem));
}
