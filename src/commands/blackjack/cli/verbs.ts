import { type Command, InvalidArgumentError } from 'commander';

export function addVerbs(program: Command): void {
  program
    .command('odds')
    .description("Compute each blackjack side bet's exact house edge, by scoring every deal as the tables do")
    .option('--decks <count>', 'decks in the shoe, from 4 to 8', readDecks, 6)
    .option('--hit-soft-17', 'the dealer hits a soft 17', false)
    .option('--json', 'print JSON', false)
    .action(async ({ decks, hitSoft17, json }: { decks: number; hitSoft17: boolean; json: boolean }) => {
      const { oddsReport, oddsTable } = await import('./odds.ts');
      const report = oddsReport({ decks, hitsSoft17: hitSoft17 });
      console.log(json ? JSON.stringify(report, null, 2) : oddsTable(report));
    });
}

function readDecks(typed: string): number {
  if (!/^[4-8]$/.test(typed.trim()))
    throw new InvalidArgumentError('A table deals from 4 to 8 decks, such as --decks 8.');
  return Number(typed);
}
