import { shuffledPack } from '../src/fair/pack.ts';
import { type Context, isRefusal, METER_SEEDS, type Player } from '../src/games/game.ts';
import type { PokerAction } from '../src/games/poker/actions.ts';
import { poker } from '../src/games/poker/rules.ts';
import { pokerConfig } from '../src/games/poker/settings.ts';
import { VARIANTS, type VariantId } from '../src/games/poker/variants.ts';
import type { HandView, PokerConfig, PokerTableView, Turn } from '../src/games/poker/views.ts';
import { ENGLISH } from '../src/i18n/catalogue.ts';
import { type Canvas, canvasOf } from '../src/render/canvas.ts';
import { tableScene } from '../src/render/poker/build-scene.ts';
import { drawTable } from '../src/render/poker/table.ts';
import { resolveSettings } from '../test/support/settings.ts';

const BUY_INS = { Marguerite: 5000, Jun: 2000, Odalys: 4200 };

export const drawPoker = (view: PokerTableView): Canvas => canvasOf(drawTable(tableScene(ENGLISH, view), ENGLISH));

const isOver = ({ result }: HandView): boolean => result !== null;

/** Three members and three house players play without folding, which makes each kind of picture as full as it gets. */
export function samplePoker(): Record<'holdem' | 'omahaShowdown' | 'stud' | 'studShowdown', PokerTableView> {
  const isWellInto = (street: number) => (hand: HandView) =>
    hand.street === street && hand.players.filter(({ bet }) => bet > 0).length === 4;
  return {
    holdem: playUntil('holdem-low', isWellInto(2)),
    omahaShowdown: playUntil('omaha-low', isOver),
    stud: playUntil('dealers-choice', isWellInto(4), 'stud7'),
    studShowdown: playUntil('dealers-choice', isOver, 'stud7'),
  };
}

/** A showdown of all six, with deuces wild where they may be, has the most cards and words. */
export const sampleShowdown = (variant: VariantId): PokerTableView => playUntil('dealers-choice', isOver, variant);

function playUntil(stakes: string, isDone: (hand: HandView) => boolean, variant: VariantId = 'holdem'): PokerTableView {
  const context = contextFor(stakes);
  let state = poker.open(context);
  function act(player: Player, action: PokerAction): void {
    const result = poker.act(state, { player, wallet: 20_000 }, action, context);
    if (isRefusal(result)) throw new Error(`A sample move was refused: ${result.refused}`);
    state = result.state;
  }

  for (const [name, chips] of Object.entries(BUY_INS)) {
    act({ id: name, name, username: name }, { type: 'sit', buyIn: { kind: 'chips', chips } });
  }
  for (;;) {
    const view = poker.tableView(state);
    const { hand, phase, seats, clockKey } = view;
    if (hand && isDone(hand)) return view;
    const deciderId = phase.name === 'choosing' ? phase.dealerId : hand?.turn?.playerId;
    const decider = seats.find(({ player }) => player.id === deciderId)?.player;
    if (!decider || hand?.turn?.kind === 'turnOver') state = poker.expire(state, clockKey ?? '', context).state;
    else
      act(decider, hand?.turn ? betOrCall(hand.turn) : { type: 'pick', variant, isWild: VARIANTS[variant].allowsWild });
  }
}

function betOrCall(turn: Turn): PokerAction {
  if (turn.kind === 'draw') return { type: 'discard', positions: [0] };
  if (turn.kind !== 'bet' || turn.options.toCall > 0) return { type: 'call' };
  const smallest = turn.options.raise?.presets[0];
  return smallest ? { type: 'raise', to: smallest.to } : { type: 'check' };
}

function contextFor(stakes: string): Context<PokerConfig> {
  let draws = 0;
  return {
    config: pokerConfig({ ...resolveSettings([]), 'house.fill_to': 6 }, stakes),
    roundId: '1',
    pack: (label, size) => shuffledPack('01', label, size),
    mayStartRound: true,
    standingOf: () => ({
      bar: null,
      allowance: Number.POSITIVE_INFINITY,
      isNewAccount: false,
      hasWonHouseLimit: false,
    }),
    housePlayers: 'welcome',
    lot: () => 0,
    chance: () => (shuffledPack('02', `${++draws}`, 100)[0] ?? 0) / 100,
    meters: METER_SEEDS,
  };
}
