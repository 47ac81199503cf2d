// The bundler gathers the style sheets that are imported.
declare module '*.css';
