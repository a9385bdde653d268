const modules = (...paths: readonly string[]): RegExp =>
  new RegExp(`[\\\\/](${paths.join('|').replaceAll('/', '[\\\\/]')})\\.[a-z.]*[jt]sx?$`);

/**
 * Modules that travel together, for the bundler. Left to itself it makes a file of each one that two islands share, and
 * dozens of tiny files compress badly and queue on HTTP/1.1. An earlier group has first claim on a module.
 */
export const CHUNK_GROUPS = [
  // With the page script, so that a first view makes one request for code.
  { name: 'page', test: /preload-helper|adopt-styles|Shell\.astro\?astro&type=script/ },
  // All that search needs besides its own code.
  { name: 'preact', test: /node_modules.preact.(dist|hooks|jsx-runtime)|(ui.(lazy|Alert|Table)|search.Figures)\.ts/ },
  // What nearly every widget is made of.
  {
    name: 'kit',
    test: modules(
      '@preact/signals(-core)?/dist/[a-z-]+',
      'text/(format|read-number)',
      'dice/(dice|formula|live|odds|read-faces|scripted|spread|working)',
      'ui/(Button|Choice|DieFace|Fold|NumberField|OddsBars|Readout|Select|TextField|Toggle|Widget|Working|use-awake|use-form|use-query)',
      'state/(roll-log|tab-signal)',
      'widgets/roller/[\\w-]+',
    ),
  },
  // What any widget needs to follow the house rules and the reader's character.
  {
    name: 'reader',
    test: modules(
      'rules/(house-rules|core/(skill-roll|actions)|character/(bounds|character|levels|skills|stats))',
      'state/(storage|house-rules)',
      'widgets/yours/use-reader-character',
    ),
  },
  { name: 'wounds', test: modules('rules/wounds/(damage|health|hit-points)') },
  { name: 'arms', test: modules('rules/combat/(weapons|range|fighter|fighter-of)', 'rules/equipment/(aids|armour)') },
  {
    name: 'attack',
    test: modules(
      'rules/combat/(attack|attack-odds|attack-problems|damage|defence|hit-location|malfunction|movement|scatter|situation|to-hit)',
    ),
  },
];
