import { ApplicationCommandOptionType as Option } from 'discord.js';
import { playedRounds } from '../../casino/history/records.ts';
import { storyFor } from '../../casino/history/stories.ts';
import { memberData } from '../../casino/import-export/member-data.ts';
import { forgetMember } from '../../casino/standings/forget.ts';
import { say } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { answer, type Slash } from '../../discord/interaction.ts';
import { erase, hasSeat } from '../../economy/erasure.ts';
import { balanceOf, type Owner } from '../../economy/wallets.ts';
import type { Games } from '../../games/definition.ts';
import { isRefusal } from '../../games/game.ts';
import { generalText } from '../../text/commands.ts';
import { dataText } from '../../text/member/data.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { download, roomFor } from '../import-export/downloads.ts';
import { confirmOrCancel, isConfirmed, settingsAt } from '../transitional.ts';
import { ownerOf } from './owner.ts';

const ROUNDS_RETOLD = 100;

/** Nothing here welcomes the member: that would open a wallet, or store the name that they have just erased. */
export const myDataCommand: Command = {
  define: () =>
    slashCommand('mydata', dataText.description, [
      { type: Option.Subcommand, name: 'export', description: dataText.export },
      { type: Option.Subcommand, name: 'delete', description: dataText.delete },
    ]),
  async run(interaction, context) {
    const reply = interaction.options.getSubcommand() === 'export' ? exported : question;
    await answer(context.api, interaction, await reply(interaction, context));
  },
  async press(control, interaction, context) {
    if (!(await isConfirmed(control, interaction, context))) return;
    const { api, db, tables, time } = context;
    const needs = { name: dataText.standIn, forget: forgetMember, tableChanged: tables.reconfigure, now: time.now() };
    const outcome = await erase(db, ownerOf(interaction), needs);
    await answer(api, interaction, say(outcome === 'busy' ? generalText.turnedAway.busy : dataText[outcome]));
  },
};

async function exported(interaction: Slash, { db, casino }: CommandContext): Promise<Frame> {
  const data = await memberData(db, ownerOf(interaction), await latestRounds(db, casino.games, ownerOf(interaction)));
  if (!data) return say(dataText.nothingHeld);
  const file = await download('my-data.json', data, roomFor(interaction));
  return file ? { ...say(dataText.exported(file.name.endsWith('.gz'))), files: [file] } : say(dataText.tooLarge);
}

/** Card by card, as `/history` would show them to this member. */
async function latestRounds(db: CommandContext['db'], games: Games, owner: Owner): Promise<object[]> {
  const told: object[] = [];
  for (const { id } of await playedRounds(db, owner, ROUNDS_RETOLD)) {
    const story = await storyFor(db, games, owner, id);
    if (!isRefusal(story)) told.push({ round_id: id, game: story.game, events: story.events });
  }
  return told;
}

async function question(interaction: Slash, context: CommandContext): Promise<Frame> {
  const balance = await balanceOf(context.db, ownerOf(interaction));
  if (!balance) return say(dataText.nothingHeld);
  if (await hasSeat(context.db, ownerOf(interaction))) return say(dataText.seated);
  const currency = (await settingsAt(interaction, context))['economy.currency'];
  return say(dataText.ask(balance.wallet, currency), ...confirmOrCancel('mydata', 'delete'));
}
