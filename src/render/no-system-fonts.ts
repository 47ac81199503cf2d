// The canvas package reads this as it loads. It keeps a machine's own fonts from standing in for the bundled ones.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
