import { parseArgs } from 'node:util';
import { benchDecisions } from './poker/decisions.ts';
import { benchCensus, benchSpeed } from './poker/evaluator.ts';
import { benchCrafty, benchMindless } from './poker/farming.ts';
import {
  benchBestResponse,
  benchCasual,
  benchFound,
  benchLead,
  benchLuck,
  benchSearch,
  benchSharp,
  benchVariety,
} from './poker/sharp.ts';
import { benchStyles } from './poker/styles.ts';

const PARTS: Record<string, (scale: number) => void | Promise<void>> = {
  speed: benchSpeed,
  census: benchCensus,
  decisions: benchDecisions,
  styles: benchStyles,
  mindless: benchMindless,
  crafty: benchCrafty,
  casual: benchCasual,
  sharp: benchSharp,
  found: benchFound,
  lead: benchLead,
  variety: benchVariety,
  response: benchBestResponse,
  search: benchSearch,
};

const { values } = parseArgs({
  options: { scale: { type: 'string', default: '1' }, only: { type: 'string', multiple: true } },
});
const scale = Number(values.scale);
// The search takes longer than all the rest, which measure what it last found.
const names = values.only ?? Object.keys(PARTS).filter((name) => name !== 'search');
if (!(scale > 0 && Number.isFinite(scale)) || names.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Usage: [--scale 0.1, for a tenth of the hands] [--only ${Object.keys(PARTS).join('|')}]...`);
  process.exit(2);
}
for (const name of names) await PARTS[name]?.(scale);
benchLuck();
