import { playedRounds } from '../../casino/history/records.ts';
import { storyFor } from '../../casino/history/stories.ts';
import { button, menu, paragraph, row, say } from '../../discord/components.ts';
import { encodeControl } from '../../discord/custom-id.ts';
import type { Frame } from '../../discord/frame.ts';
import { type Asked, answer } from '../../discord/interaction.ts';
import { isRefusal } from '../../games/game.ts';
import { roundText, historyText as text } from '../../text/fairness/history.ts';
import { lines } from '../../text/format.ts';
import { type Command, define, type Services, settingsAt } from '../command.ts';
import { pageWith } from '../paging.ts';
import { askerOf, refusalOf, roundIdFrom, roundOption, suggestRounds, titleOf } from './round-option.ts';
import { handHistory, retell } from './story.ts';

const ROUNDS_TO_A_PAGE = 10;
/** The topic of the list's buttons. That of a retelling's is its round, and their argument is the page. */
const LIST = 'list';

const control = (command: string, topic: string, argument: string | number = ''): string =>
  encodeControl({ kind: 'do', command, topic, argument: `${argument}` });

export const history: Command = {
  definition: define('history', text.description, [roundOption(text.round, false)]),
  complete: suggestRounds,
  async run(interaction, services) {
    const typed = interaction.options.getString('round');
    const frame = await (typed === null
      ? listing(0, interaction, services)
      : retelling(typed, 0, interaction, services));
    await answer(services.api, interaction, frame);
  },
  async press({ topic, argument }, interaction, services) {
    const page = /^\d{1,6}$/.test(argument) ? Number(argument) : 0;
    const round = interaction.isStringSelectMenu() ? (interaction.values[0] ?? '') : topic;
    const frame = await (topic === LIST
      ? listing(page, interaction, services)
      : retelling(round, page, interaction, services));
    await answer(services.api, interaction, frame);
  },
};

async function listing(page: number, asked: Asked, services: Services): Promise<Frame> {
  const found = await playedRounds(services.db, askerOf(asked), ROUNDS_TO_A_PAGE + 1, page * ROUNDS_TO_A_PAGE);
  if (found.length === 0 && page > 0) return listing(0, asked, services);
  const kept = text.kept((await settingsAt(asked, services))['history.days']);
  if (found.length === 0) return say(lines(text.none, kept));

  const shown = found.slice(0, ROUNDS_TO_A_PAGE).map((round) => ({ round, game: titleOf(round.game, services) }));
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

async function retelling(typed: string, page: number, asked: Asked, services: Services): Promise<Frame> {
  const id = roundIdFrom(typed);
  if (id === null) return say(roundText.badId(typed));
  const story = await storyFor(services.db, askerOf(asked), id);
  if (isRefusal(story)) return say(await refusalOf(story, id, asked, services));

  const { body } = pageWith(
    retell(story, titleOf(story.game, services)),
    (to) => control('history', `${id}`, to),
    page,
  );
  const onward = row(
    story.hasProof && button(control('verify', 'round', id), text.verify),
    button(control('history', LIST, 0), text.back),
  );
  const hand = handHistory(story);
  if (hand === null) return { body: [...body, onward] };
  return {
    body: [...body, onward, paragraph(text.phh)],
    files: [{ name: `round-${id}.phh`, bytes: Buffer.from(hand) }],
  };
}
