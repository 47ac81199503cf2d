/** A problem that whoever runs the bot can put right. Its message is shown as it is, with no stack. */
export class OperatorError extends Error {
  readonly exitCode: number;
  /** True if the cause is an outage that may end by itself, so that trying again is worthwhile. */
  readonly mayPass: boolean;

  constructor(message: string, kind: 'failed' | 'usage' | 'passing' = 'failed') {
    super(message);
    this.exitCode = kind === 'usage' ? 2 : 1;
    this.mayPass = kind === 'passing';
  }
}
