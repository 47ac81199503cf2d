import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

/**
 * With DISCORD_OPENAPI set to Discord's OpenAPI file, every request body is also checked against it: a second opinion
 * that does not depend on how the sandbox reads Discord's documentation.
 */
export const checkAgainstOpenApi = openApiChecker();

function openApiChecker() {
  if (!process.env.DISCORD_OPENAPI) return () => [];
  const spec = JSON.parse(readFileSync(process.env.DISCORD_OPENAPI, 'utf8'));
  // Each worker compiles the schemas anew, and these make that three times as quick.
  const quickly = { inlineRefs: false, validateSchema: false, code: { optimize: false } };
  const ajv = new Ajv({ ...quickly, strict: false, formats: { snowflake: /^\d+$/, nonce: true } });
  addFormats(ajv);
  ajv.addSchema(spec, 'discord');
  const routes = Object.keys(spec.paths).map((known) => [known, new RegExp(`^${known.replace(/{\w+}/g, '[^/]+')}$`)]);

  return ({ method, path, json }) => {
    if (json === undefined) return [];
    const [template] = routes.find(([, pattern]) => pattern.test(path));
    const pointer = ['paths', template, method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema']
      .map((part) => encodeURIComponent(part.replaceAll('/', '~1')))
      .join('/');
    const validate = ajv.getSchema(`discord#/${pointer}`);
    // The file types this field as an integer, though the documentation asks for a string.
    const body = JSON.parse(JSON.stringify(json), (key, value) =>
      key === 'default_member_permissions' ? Number(value) : value,
    );
    return validate(body) ? [] : [`${method} ${template}: ${ajv.errorsText(validate.errors).slice(0, 500)}`];
  };
}
