import type { RouletteEvent } from '../../games/roulette/events.ts';
import { oddsOf } from '../../games/roulette/odds.ts';
import { spotById } from '../../games/roulette/spots.ts';
import type { RouletteConfig } from '../../games/roulette/views.ts';
import { colourOf } from '../../games/roulette/wheel.ts';
import { historyText, type NameOf } from '../../text/fairness/history.ts';
import { rouletteStoryText as text } from '../../text/fairness/roulette.ts';
import { rouletteText } from '../../text/roulette/play.ts';

/** One press can cover the whole felt, and pages break only between lines. */
const BETS_TO_A_LINE = 12;

export function retellRoulette(events: RouletteEvent[], nameOf: NameOf): string[] {
  const houseEdge = events.find((event) => event.type === 'bettingClosed')?.config.houseEdge ?? 'standard';
  return events.flatMap((event) => sentencesFor(event, houseEdge, nameOf));
}

function sentencesFor(event: RouletteEvent, houseEdge: RouletteConfig['houseEdge'], nameOf: NameOf): string[] {
  switch (event.type) {
    case 'roundStarted':
      return [];
    case 'betsPlaced':
    case 'betsTakenBack': {
      const stacks = event.bets.map(({ spot, amount }) => ({ spot: spotById(spot), amount }));
      const starts = [...stacks.keys()].filter((index) => index % BETS_TO_A_LINE === 0);
      return starts.map((at) => text[event.type](nameOf(event.playerId), stacks.slice(at, at + BETS_TO_A_LINE)));
    }
    case 'bettingClosed':
      return [text.closed];
    case 'roundEnded':
      return [
        text.landed(event.pocket, colourOf(event.pocket)),
        ...event.results.flatMap(({ playerId, staked, net }) => [
          historyText.result(nameOf(playerId), staked, net),
          ...(event.seats.find((seat) => seat.playerId === playerId)?.bets ?? []).map((bet) => {
            const spot = spotById(bet.spot);
            return rouletteText.settledBet({ ...bet, spot, odds: oddsOf(spot, houseEdge) });
          }),
        ]),
      ];
  }
}
