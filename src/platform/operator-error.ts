/** A problem that whoever runs Baize can mend. It is printed as it is, without a stack. */
export class OperatorError extends Error {
  readonly exitCode: 1 | 2;

  constructor(message: string, kind: 'failure' | 'usage' = 'failure') {
    super(message);
    this.exitCode = kind === 'usage' ? 2 : 1;
  }
}
