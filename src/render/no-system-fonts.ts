// The canvas package reads this as it loads. With only the bundled fonts, a picture is the same on every machine.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
