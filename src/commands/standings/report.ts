import { ApplicationCommandOptionType } from 'discord.js';
import { readTotals } from '../../casino/standings/counting.ts';
import { expectedEdgeOf } from '../../casino/standings/edges.ts';
import { presentPeriod, SPANS, type Span, seasonEnds } from '../../casino/standings/periods.ts';
import { readReport } from '../../casino/standings/report.ts';
import { menu, paragraph, say } from '../../discord/components.ts';
import { encodeControl } from '../../discord/custom-id.ts';
import { type Frame, picture } from '../../discord/frame.ts';
import { answer, tell } from '../../discord/interaction.ts';
import { toJpeg } from '../../render/canvas.ts';
import { drawReport, type ReportScene } from '../../render/standings/report.ts';
import { loadSettings, SERVER } from '../../settings/store.ts';
import { generalText } from '../../text/commands.ts';
import { chips, lines } from '../../text/format.ts';
import { SPAN_NAMES, signed } from '../../text/standings/figures.ts';
import { reportText as words } from '../../text/standings/report.ts';
import type { Services, Subcommand } from '../command.ts';

const PERIOD_MENU = encodeControl({ kind: 'do', command: 'casino', topic: 'report-period', argument: '' });

export const report: Subcommand = {
  definition: { type: ApplicationCommandOptionType.Subcommand, name: 'report', description: words.description },
  async run(interaction, services) {
    await answer(services.api, interaction, await reportFrame(interaction.guildId, 'season', services));
  },
  async press(_control, interaction, services) {
    const span = SPANS.find((known) => interaction.isStringSelectMenu() && interaction.values[0] === known);
    if (!span) return tell(services.api, interaction, say(generalText.unknownControl));
    await answer(services.api, interaction, await reportFrame(interaction.guildId, span, services));
  },
};

async function reportFrame(guildId: string, span: Span, { db, time, screens }: Services): Promise<Frame> {
  const settings = await loadSettings(db, guildId, SERVER);
  const { since, ...found } = await readTotals(db, guildId, async (tx) => {
    const period = presentPeriod(span, time.now(), await seasonEnds(tx, guildId));
    return { since: period.since, ...(await readReport(tx, guildId, period)) };
  });
  const { opening, closing, sources } = found;
  const games = found.games.map((result) => ({
    ...result,
    title: screens.get(result.game)?.title ?? result.game,
    edge: expectedEdgeOf(result.game, settings),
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
    picture: picture(scene, words.alt(opening, closing), (drawn) => toJpeg(drawReport(drawn))),
    body: [paragraph(text), menu(PERIOD_MENU, words.pickPeriod, periods)],
  };
}
