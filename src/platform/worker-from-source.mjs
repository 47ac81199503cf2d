// A worker does not inherit its parent's TypeScript loader. The compiled package does not use this file.
import { register } from 'tsx/esm/api';

register();
await import(process.argv[2]);
