import { ApplicationCommandOptionType as Option } from 'discord.js';
import { BROKE_BELOW, type People } from '../../casino/standings/people.ts';
import { SPANS } from '../../casino/standings/periods.ts';
import type { Exchange } from '../../casino/standings/report.ts';
import type { CasinoReport } from '../../casino/standings/standings.ts';
import { menu, say } from '../../discord/components.ts';
import { encodeControl } from '../../discord/custom-id.ts';
import { type Frame, picture } from '../../discord/frame.ts';
import { answer, type Pressed, type Slash, tell } from '../../discord/interaction.ts';
import { timestamp } from '../../discord/markdown.ts';
import { gameTitle } from '../../discord/screen.ts';
import { type Chips, isRefusal } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import { toJpeg } from '../../render/jpeg.ts';
import { drawReport, type ReportScene } from '../../render/standings/report.ts';
import type { CommandContext } from '../command.ts';
import type { GamePresenter } from '../game-presenter.ts';
import { CONTROL_HEIGHT, PAGE_HEIGHT, pageWith, paginate } from '../paging.ts';
import type { StaffContext, Subcommand } from '../staff-command.ts';
import { money } from '../wording.ts';
import { nameOrMention } from './leaderboard.ts';

const idOf = (topic: string, argument = ''): string =>
  encodeControl({ kind: 'do', command: 'casino', topic, argument });

export const reportSubcommand: Subcommand<'admin'> = {
  define: (t) => ({ type: Option.Subcommand, name: 'report', description: t('standings.report.description') }),
  run: (interaction, context) => showReport('season', 0, interaction, context),
  press({ argument }, interaction, context) {
    // The menu gives a period, and a page's button gives a period and a page.
    const [span = '', page] = (interaction.isStringSelectMenu() ? `${interaction.values[0]}` : argument).split('.');
    return showReport(span, /^\d{1,3}$/.test(`${page}`) ? Number(page) : 0, interaction, context);
  },
};

async function showReport(
  span: string,
  page: number,
  interaction: Slash | Pressed,
  context: StaffContext<'admin'>,
): Promise<void> {
  const { api, casino, staff, t } = context;
  const report = await casino.standings.report(staff, span);
  if (isRefusal(report)) return tell(api, interaction, say(t('general.unknownControl')));
  await answer(api, interaction, reportFrame(report, page, context));
}

/** The first page is the picture and the trend, and the figures behind them follow. */
function reportFrame(
  report: CasinoReport,
  page: number,
  { screens, games: presenters, time, t }: CommandContext,
): Frame {
  const { span, since, opening, closing, readings, sources, games, inMeters } = report;
  const flows = [
    ...sources.map(({ source, chips }) => ({ label: t(`standings.report.sources.${source}`), chips })),
    ...games.map(({ game, houseResult }) => ({ label: gameTitle(screens, game, t), chips: -houseResult })),
  ]
    .filter((flow) => flow.chips !== 0)
    .sort((a, b) => b.chips - a.chips);
  const change = t.signed(closing - opening);
  const paid = sources.find(({ source }) => source === 'jackpots')?.chips ?? 0;

  const scene: ReportScene = {
    heading: {
      title: t('standings.report.picture.title'),
      subtitle: t(`standings.spans.${span}`),
      figure: t.number(closing),
      note: change,
    },
    chart: { readings, now: time.now() },
    flows,
  };
  const summary = lines(
    t(`standings.report.heading.${span}`),
    trendSentence(t, closing - opening, flows),
    t('standings.report.supply', { supply: money(t, closing) }),
    since !== null && t('standings.report.opening', { time: timestamp(since, 'f'), supply: opening }),
  );
  const [firstGame, ...otherGames] = games.map((result) =>
    gameLines(t, gameTitle(screens, result.game, t), result, presenters.get(result.game)),
  );
  const sections = [
    lines(
      t('standings.report.flows.heading'),
      ...flows.map(({ label, chips }) => t('standings.report.flows.flow', { source: label, change: t.signed(chips) })),
      t('standings.report.flows.total', { change }),
    ),
    peopleSection(t, report.people),
    firstGame && lines(t('standings.report.games.heading'), firstGame),
    ...otherGames,
    paid + inMeters > 0 && t('standings.report.jackpots', { paid, inMeters }),
    housePlayersSection(t, report.housePlayers),
    exchangesSection(t, report.exchanges),
  ].filter((section) => typeof section === 'string');
  const pages = [summary, ...paginate(sections, PAGE_HEIGHT - CONTROL_HEIGHT)];
  const { body } = pageWith(t, pages, (to) => idOf('report-page', `${span}.${to}`), page);
  const periods = SPANS.map((value) => ({ label: t(`standings.spans.${value}`), value, default: value === span }));
  const alt = t('standings.report.alt', { opening, closing });
  return {
    picture: page === 0 ? picture(t, scene, alt, () => toJpeg(drawReport(scene, t))) : undefined,
    body: [...body, menu(idOf('report-period'), t('standings.period'), periods)],
  };
}

/** `flows` run from the largest source to the largest drain. */
function trendSentence(t: Translator, change: Chips, flows: ReportScene['flows']): string {
  const cause = flows.at(change > 0 ? 0 : -1);
  if (!cause || change === 0) return t('standings.report.trend.steady', { hasFlows: flows.length > 0 });
  const facts = { change: Math.abs(change), cause: cause.label, amount: Math.abs(cause.chips) };
  return t(`standings.report.trend.${change > 0 ? 'growing' : 'shrinking'}`, facts);
}

function peopleSection(
  t: Translator,
  { active, returning, holders, median, broke, topTenShare }: People,
): string | null {
  if (holders === 0) return null;
  return lines(
    t('standings.report.people.heading'),
    t('standings.report.people.active', { active, fresh: active - returning, returning }),
    t('standings.report.people.median', { median, holders }),
    t('standings.report.people.broke', { broke, below: BROKE_BELOW }),
    t('standings.report.people.topTen', { percent: decimal(t, 100 * topTenShare, 1) }),
  );
}

function gameLines(
  t: Translator,
  game: string,
  { staked, houseResult, edge }: CasinoReport['games'][number],
  presenter?: GamePresenter,
): string {
  if (edge === null) return t('standings.report.games.noEdge', { game, staked });
  const actual = { game, staked, result: t.signed(houseResult) };
  const expected = t.signed(Math.round((staked * edge.percent) / 100));
  return lines(
    staked > 0
      ? t('standings.report.games.resultWithShare', { ...actual, percent: decimal(t, (100 * houseResult) / staked, 2) })
      : t('standings.report.games.result', actual),
    edge.isExact
      ? t('standings.report.games.exactEdge', { percent: decimal(t, edge.percent, 2), result: expected })
      : (presenter?.edgeNote?.(decimal(t, edge.percent, 1), t) ??
          t('standings.report.games.estimatedEdge', { percent: decimal(t, edge.percent, 1) })),
  );
}

/** It has the same minus sign as `t.signed`, which Intl would write as a hyphen. */
function decimal(t: Translator, value: number, digits: number): string {
  const options = { minimumFractionDigits: digits, useGrouping: false };
  return Number(value.toFixed(digits)).toLocaleString(t.formatLocale, options).replace('-', '−');
}

function housePlayersSection(t: Translator, { created, removed, seated }: CasinoReport['housePlayers']): string | null {
  if (created + removed + seated === 0) return null;
  return lines(
    t('standings.report.housePlayers.heading'),
    t('standings.report.housePlayers.totals', { created, removed, net: t.signed(created - removed) }),
    seated > 0 && t('standings.report.housePlayers.seated', { seated }),
  );
}

function exchangesSection(t: Translator, exchanges: Exchange[]): string | null {
  if (exchanges.length === 0) return null;
  const listed = exchanges.map(({ from, to, chips, gifts }) =>
    t(`standings.report.exchanges.${gifts === 0 ? 'inPots' : gifts === chips ? 'inGifts' : 'inBoth'}`, {
      amount: chips,
      from: nameOrMention(t, from),
      to: nameOrMention(t, to),
      gifts: t.signed(gifts),
      pots: t.signed(chips - gifts),
    }),
  );
  return lines(t('standings.report.exchanges.heading'), ...listed, t('standings.report.exchanges.note'));
}
