import { playedRounds } from '../../casino/history/records.ts';
import { storyFor } from '../../casino/history/stories.ts';
import { button, menu, paragraph, row, say } from '../../discord/components.ts';
import { encodeControl } from '../../discord/custom-id.ts';
import type { Frame } from '../../discord/frame.ts';
import { type Asked, answer } from '../../discord/interaction.ts';
import { isRefusal } from '../../games/game.ts';
import { lines } from '../../platform/text.ts';
import { roundText, historyText as text } from '../../text/fairness/history.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { pageWith } from '../paging.ts';
import { settingsAt } from '../transitional.ts';
import { askerOf, refusalOf, roundIdFrom, roundOption, suggestRounds, titleOf } from './round-option.ts';
import { retell, roundFileOf } from './story.ts';

const ROUNDS_TO_A_PAGE = 10;
/** The topic of the list's buttons. That of a retelling's is its round, and their argument is the page. */
const LIST = 'list';

const control = (command: string, topic: string, argument: string | number = ''): string =>
  encodeControl({ kind: 'do', command, topic, argument: `${argument}` });

export const historyCommand: Command = {
  define: () => slashCommand('history', text.description, [roundOption(text.round, false)]),
  complete: suggestRounds,
  async run(interaction, context) {
    const typed = interaction.options.getString('round');
    const frame = await (typed === null ? listing(0, interaction, context) : retelling(typed, 0, interaction, context));
    await answer(context.api, interaction, frame);
  },
  async press({ topic, argument }, interaction, context) {
    const page = /^\d{1,6}$/.test(argument) ? Number(argument) : 0;
    const round = interaction.isStringSelectMenu() ? (interaction.values[0] ?? '') : topic;
    const frame = await (topic === LIST
      ? listing(page, interaction, context)
      : retelling(round, page, interaction, context));
    await answer(context.api, interaction, frame);
  },
};

async function listing(page: number, asked: Asked, context: CommandContext): Promise<Frame> {
  const found = await playedRounds(context.db, askerOf(asked), ROUNDS_TO_A_PAGE + 1, page * ROUNDS_TO_A_PAGE);
  if (found.length === 0 && page > 0) return listing(0, asked, context);
  const kept = text.kept((await settingsAt(asked, context))['history.days']);
  if (found.length === 0) return say(lines(text.none, kept));

  const shown = found.slice(0, ROUNDS_TO_A_PAGE).map((round) => ({ round, game: titleOf(round.game, context) }));
  const options = shown.map(({ round, game }) => ({ label: roundText.choice(round, game), value: `${round.id}` }));
  const hasOlder = found.length > shown.length;
  const turners = row(
    button(control('history', LIST, Math.max(0, page - 1)), text.newer, { isEnabled: page > 0 }),
    button(control('history', LIST, page + 1), text.older, { isEnabled: hasOlder }),
  );
  return {
    body: [
      paragraph(lines(text.title, ...shown.map(({ round, game }) => text.entry(round, game)), kept)),
      menu(control('history', 'pick'), text.pick, options),
      ...(page > 0 || hasOlder ? [turners] : []),
    ],
  };
}

async function retelling(typed: string, page: number, asked: Asked, context: CommandContext): Promise<Frame> {
  const id = roundIdFrom(typed);
  if (id === null) return say(roundText.badId(typed));
  const story = await storyFor(context.db, context.casino.games, askerOf(asked), id);
  if (isRefusal(story)) return say(await refusalOf(story, id, asked, context));

  const game = context.games.get(story.game);
  if (!game) throw new Error(`This version cannot retell a round of ${story.game}`);
  const { body } = pageWith(context.t, retell(story, game, context.t), (to) => control('history', `${id}`, to), page);
  const onward = row(
    story.hasProof && button(control('verify', 'round', id), text.verify),
    button(control('history', LIST, 0), text.back),
  );
  const hand = roundFileOf(story, game);
  if (hand === null) return { body: [...body, onward] };
  return {
    body: [...body, onward, paragraph(hand.note(context.t))],
    files: [{ name: hand.name, bytes: Buffer.from(hand.text) }],
  };
}
