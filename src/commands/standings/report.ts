import { ApplicationCommandOptionType } from 'discord.js';
import { readTotals } from '../../casino/standings/counting.ts';
import { presentPeriod, SPANS, type Span, seasonEnds } from '../../casino/standings/periods.ts';
import { readReport } from '../../casino/standings/report.ts';
import { menu, paragraph, say } from '../../discord/components.ts';
import { encodeControl } from '../../discord/custom-id.ts';
import { type Frame, picture } from '../../discord/frame.ts';
import { answer, tell } from '../../discord/interaction.ts';
import { gameTitle } from '../../discord/screen.ts';
import type { GameDefinition } from '../../games/definition.ts';
import { findGame } from '../../games/definition.ts';
import { ENGLISH } from '../../i18n/catalogue.ts';
import { lines } from '../../platform/text.ts';
import { toJpeg } from '../../render/canvas.ts';
import { drawReport, type ReportScene } from '../../render/standings/report.ts';
import { loadSettings, overridesIn, SERVER, valuesIn } from '../../settings/values.ts';
import { generalText } from '../../text/commands.ts';
import { chips } from '../../text/format.ts';
import { SPAN_NAMES, signed } from '../../text/standings/figures.ts';
import { reportText as words } from '../../text/standings/report.ts';
import type { CommandContext } from '../command.ts';
import type { Subcommand } from '../staff-command.ts';

const PERIOD_MENU = encodeControl({ kind: 'do', command: 'casino', topic: 'report-period', argument: '' });

export const reportSubcommand: Subcommand = {
  define: () => ({ type: ApplicationCommandOptionType.Subcommand, name: 'report', description: words.description }),
  async run(interaction, context) {
    await answer(context.api, interaction, await reportFrame(interaction.guildId, 'season', context));
  },
  async press(_control, interaction, context) {
    const span = SPANS.find((known) => interaction.isStringSelectMenu() && interaction.values[0] === known);
    if (!span) return tell(context.api, interaction, say(generalText.unknownControl));
    await answer(context.api, interaction, await reportFrame(interaction.guildId, span, context));
  },
};

async function reportFrame(guildId: string, span: Span, { db, time, screens, casino }: CommandContext): Promise<Frame> {
  const settings = await loadSettings(db, guildId, SERVER);
  const { since, ...found } = await readTotals(db, guildId, async (tx) => {
    const period = presentPeriod(span, time.now(), await seasonEnds(tx, guildId));
    return { since: period.since, ...(await readReport(tx, guildId, period)) };
  });
  const { opening, closing, sources } = found;
  const overrides = await overridesIn(db, guildId);
  const edgeOf = (game: GameDefinition | undefined): number | null =>
    game?.expectedEdge(game.settings.configFor(valuesIn(game.settings, overrides, SERVER), game.stakes[0] ?? '')) ??
    null;
  const games = found.games.map((result) => ({
    ...result,
    title: gameTitle(screens, result.game, ENGLISH),
    edge: edgeOf(findGame(casino.games, result.game)),
  }));
  const flows = [
    ...sources.map((flow) => ({ label: words.sources[flow.source], chips: flow.chips })),
    ...games.map(({ title, houseResult }) => ({ label: title, chips: -houseResult })),
  ]
    .filter((flow) => flow.chips !== 0)
    .sort((a, b) => b.chips - a.chips);

  const scene: ReportScene = {
    heading: {
      title: words.title,
      subtitle: SPAN_NAMES[span],
      figure: chips(closing),
      note: signed(closing - opening),
    },
    chart: { readings: found.readings, now: time.now() },
    flows,
  };
  const text = lines(
    words.supply(SPAN_NAMES[span], since, opening, closing, settings['economy.currency']),
    words.flows(flows, closing - opening),
    words.games(games),
    words.jackpots(sources.find(({ source }) => source === 'jackpots')?.chips ?? 0, found.inMeters),
    words.housePlayers(found.housePlayers),
    words.exchanges(found.exchanges),
  );
  const periods = SPANS.map((value) => ({ label: SPAN_NAMES[value], value, default: value === span }));
  return {
    picture: picture(ENGLISH, scene, words.alt(opening, closing), (drawn) => toJpeg(drawReport(drawn))),
    body: [paragraph(text), menu(PERIOD_MENU, words.pickPeriod, periods)],
  };
}
