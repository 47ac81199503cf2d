import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** How a running bot is doing. Counts are since it started. */
export interface Vitals {
  isConnected: boolean;
  servers: number;
  tablesInPlay: number;
  interactionsUnderWay: number;
  commits: number;
  picturesDrawn: number;
  picturesSkipped: number;
}

export interface Metrics {
  registry: Registry;
  /** `outcome` is `handled`, `failed`, or why it was turned away. */
  interactionEnded(outcome: string, seconds: number): void;
}

type Figure = [name: string, help: string, read: keyof Vitals];

const GAUGES: Figure[] = [
  ['baize_gateway_connected', '1 while every shard of this process is connected', 'isConnected'],
  ['baize_servers', 'Servers on the shards of this process', 'servers'],
  ['baize_tables_in_play', 'Tables with a running clock', 'tablesInPlay'],
  ['baize_interactions_under_way', 'Commands and presses not yet answered', 'interactionsUnderWay'],
];
const COUNTERS: Figure[] = [
  ['baize_commits_total', 'Steps committed at tables', 'commits'],
  ['baize_pictures_drawn_total', 'Pictures drawn for tables and panels', 'picturesDrawn'],
  ['baize_pictures_skipped_total', 'Frames sent as text because of load', 'picturesSkipped'],
];

/** `vitals` returns undefined until the bot has started. */
export function createMetrics(vitals: () => Vitals | undefined): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const read = (key: keyof Vitals): number => Number(vitals()?.[key] ?? 0);
  collectDefaultMetrics({ register: registry });
  for (const [name, help, key] of GAUGES) {
    const gauge: Gauge = new Gauge({ name, help, registers, collect: () => gauge.set(read(key)) });
  }
  for (const [name, help, key] of COUNTERS) {
    const collect = (): void => {
      counter.reset();
      counter.inc(read(key));
    };
    const counter: Counter = new Counter({ name, help, registers, collect });
  }
  const durations = new Histogram({
    name: 'baize_interaction_seconds',
    help: 'From the arrival of a command or press until it has been dealt with',
    labelNames: ['outcome'],
    buckets: [0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10],
    registers,
  });
  return { registry, interactionEnded: (outcome, seconds) => durations.observe({ outcome }, seconds) };
}
