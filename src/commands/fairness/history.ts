import { button, menu, paragraph, row, say } from '../../discord/components.ts';
import { encodeControl } from '../../discord/custom-id.ts';
import { type Frame, withFiles } from '../../discord/frame.ts';
import { answer } from '../../discord/interaction.ts';
import { bold, countdown } from '../../discord/markdown.ts';
import { isRefusal } from '../../games/game.ts';
import { lines } from '../../platform/text.ts';
import { type Command, type CommandContext, slashCommand } from '../command.ts';
import { CONTROL_HEIGHT, heightOf, PAGE_HEIGHT, pageWith, paginate } from '../paging.ts';
import { namesIn, retell } from './retelling.ts';
import {
  notARoundText,
  roundIdFrom,
  roundLabel,
  roundOption,
  roundRefusalText,
  suggestRounds,
} from './round-option.ts';

/** The list's buttons have this topic, and a retelling's have the number of its round. The argument is the page. */
const LIST = 'list';

const control = (command: string, topic: string, argument: string | number = ''): string =>
  encodeControl({ kind: 'do', command, topic, argument: `${argument}` });

export const historyCommand: Command = {
  define: (t) => slashCommand('history', t('history.description'), [roundOption(t('history.round'), false)]),
  complete: suggestRounds,
  async run(interaction, context) {
    const typed = interaction.options.getString('round');
    const frame = await (typed === null ? listFrame(0, context) : storyFrame(typed, 0, context));
    await answer(context.api, interaction, frame);
  },
  async press({ topic, argument }, interaction, context) {
    const page = /^\d{1,6}$/.test(argument) ? Number(argument) : 0;
    const round = interaction.isStringSelectMenu() ? (interaction.values[0] ?? '') : topic;
    const frame = await (topic === LIST ? listFrame(page, context) : storyFrame(round, page, context));
    await answer(context.api, interaction, frame);
  },
};

async function listFrame(wantedPage: number, context: CommandContext): Promise<Frame> {
  const { casino, caller, t } = context;
  const { page, rounds, hasOlder, keptDays } = await casino.history.rounds(caller, wantedPage);
  const kept = t('history.list.kept', { days: keptDays });
  if (rounds.length === 0) return say(lines(t('history.list.empty'), kept));

  const entries = rounds.map((round) => `${roundLabel(round, context, bold)} · ${countdown(round.endedAt)}`);
  const options = rounds.map((round) => ({ label: roundLabel(round, context), value: `${round.id}` }));
  const pageButtons = row(
    button(control('history', LIST, Math.max(0, page - 1)), t('history.list.newer'), { isEnabled: page > 0 }),
    button(control('history', LIST, page + 1), t('history.list.older'), { isEnabled: hasOlder }),
  );
  return {
    body: [
      paragraph(lines(t('history.list.heading'), ...entries, kept)),
      menu(control('history', 'pick'), t('history.list.pick'), options),
      ...(page > 0 || hasOlder ? [pageButtons] : []),
    ],
  };
}

async function storyFrame(typed: string, page: number, { casino, caller, games, t }: CommandContext): Promise<Frame> {
  const id = roundIdFrom(typed);
  if (id === null) return say(notARoundText(t, typed));
  const story = await casino.history.story(caller, id);
  if (isRefusal(story)) return say(roundRefusalText(t, story, id));

  const game = games.get(story.game);
  if (!game) throw new Error(`This version cannot retell a round of ${story.game}`);
  const { file, note } = game.roundFile?.(id, story.events, namesIn(story, t)) ?? {};
  const below = CONTROL_HEIGHT * (file ? 2 : 1) + (note ? heightOf(`-# ${note(t)}`) : 0);
  const pages = paginate(retell(story, game, t), PAGE_HEIGHT - below);
  const { body } = pageWith(t, pages, (to) => control('history', `${id}`, to), page);
  const buttons = row(
    story.hasProof && button(control('verify', 'round', id), t('history.story.verify')),
    button(control('history', LIST, 0), t('history.story.myRounds')),
  );
  if (!note) return { body: [...body, buttons] };
  const downloads = file ? [{ name: file.name, bytes: Buffer.from(file.text) }] : [];
  return withFiles(t, { body: [...body, buttons, paragraph(`-# ${note(t)}`)] }, downloads);
}
