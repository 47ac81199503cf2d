/** A problem that whoever runs the bot can put right. Its message is shown as it is, with no stack. */
export class OperatorError extends Error {
  readonly exitCode: number;
  /** Something is down, and may come back by itself. */
  readonly mayPass: boolean;

  constructor(message: string, kind: 'failed' | 'usage' | 'passing' = 'failed') {
    super(message);
    this.exitCode = kind === 'usage' ? 2 : 1;
    this.mayPass = kind === 'passing';
  }
}
