import { type Button, button, paragraph, type Row, row, say } from '../discord/components.ts';
import { encodeControl } from '../discord/custom-id.ts';
import type { Frame } from '../discord/frame.ts';
import { answer, tell } from '../discord/interaction.ts';
import { code } from '../discord/markdown.ts';
import { gameOf } from '../games/definition.ts';
import { MOST_ENTRANTS } from '../games/tournament/terms.ts';
import type { Translator } from '../i18n/translator.ts';
import { lines } from '../platform/text.ts';
import { type Command, type CommandContext, runButton, slashCommand } from './command.ts';
import { gameRows, walletRow } from './lobby/frame.ts';
import { money } from './wording.ts';

const COMMAND = 'help';
const FIRST_PAGE = 'start';
/** The first page's rows of buttons. */
const TOPICS = [
  ['tableGames', 'quickGames'],
  ['tournaments', 'wallet'],
  ['fairness', 'limits', 'staff'],
] as const;
type Topic = (typeof TOPICS)[number][number];

/** A first page, and a page for each topic. Each fits a phone's screen, and they take turns in one private message. */
export function helpCommand(forModerators: Command[]): Command {
  return {
    define: (t) => slashCommand(COMMAND, t('general.help.description')),
    run: async (interaction, context) => answer(context.api, interaction, await firstPage(context)),
    async press(control, interaction, context) {
      const { api, t } = context;
      if (control.topic === FIRST_PAGE) return answer(api, interaction, await firstPage(context));
      const topic = TOPICS.flat().find((known) => known === control.topic);
      if (!topic) return tell(api, interaction, say(t('general.unknownControl')));
      const { words, rows = [] } = await contentsOf(topic, context, forModerators);
      const back = row(pageButton(FIRST_PAGE, t('tables.buttons.back')), playButton(t));
      return answer(api, interaction, { body: [paragraph(words), ...rows, back] });
    },
  };
}

const pageButton = (topic: Topic | typeof FIRST_PAGE, label: string): Button =>
  button(encodeControl({ kind: 'do', command: COMMAND, topic, argument: '' }), label);

const playButton = (t: Translator): Button => runButton('lobby', t('general.help.buttons.play'), { style: 'primary' });

async function firstPage({ casino, caller, policy: { privacyUrl, supportUrl }, t }: CommandContext): Promise<Frame> {
  const startingChips = (await casino.settingsAt(caller))['economy.starting_chips'];
  const words = lines(
    t('general.help.introduction', { startingMoney: money(t, startingChips) }),
    (privacyUrl ?? supportUrl) && t('general.help.about'),
    privacyUrl && t('general.help.privacy', { url: privacyUrl }),
    supportUrl && t('general.help.support', { url: supportUrl }),
  );
  const topics = TOPICS.map((some) => row(...some.map((one) => pageButton(one, t(`general.help.buttons.${one}`)))));
  return { body: [paragraph(words), ...topics, row(playButton(t))] };
}

interface Contents {
  words: string;
  rows?: Row[];
}

async function contentsOf(topic: Topic, context: CommandContext, forModerators: Command[]): Promise<Contents> {
  const { t } = context;
  switch (topic) {
    case 'tableGames':
    case 'quickGames':
      return gamesPage(topic, context);
    case 'tournaments':
      return { words: lines(t('lobby.tournaments'), t('tournament.help', { most: MOST_ENTRANTS })) };
    case 'wallet':
      return { words: t('general.help.chips'), rows: [walletRow(t)] };
    case 'fairness':
    case 'limits':
      return { words: t(`general.help.${topic}`) };
    case 'staff': {
      const commands = forModerators.map((command) => code(`/${command.define(t).name}`)).sort();
      return { words: t('general.help.staff', { commands: t.list(commands) }) };
    }
  }
}

/** Every game of the kind has its line, but only one that is on in this channel has a button. */
async function gamesPage(
  topic: 'tableGames' | 'quickGames',
  { casino, caller, games, t }: CommandContext,
): Promise<Contents> {
  const ofKind = new Map(
    [...games].filter(([id]) => {
      const { stakes, seating } = gameOf(casino.games, id);
      return stakes.some((one) => seating(one) === 'shared') === (topic === 'tableGames');
    }),
  );
  const words = lines(
    `### ${t(`general.help.buttons.${topic}`)}`,
    ...[...ofKind.values()].map((game) => `${game.emoji} ${game.help(t)}`),
    topic === 'tableGames' && t('general.help.tables'),
  );
  return { words, rows: gameRows(t, ofKind, (await casino.lobbies.view(caller)).gameIds) };
}
