const modules = (...paths: readonly string[]): RegExp =>
  new RegExp(`[\\\\/](${paths.join('|').replaceAll('/', '[\\\\/]')})\\.[a-z.]*[jt]sx?$`);

/** The groups that any page may need, and of which there is only ever one copy. */
export const SHARED_BY_ALL = [
  // With the page script, so that a first view makes one request for code.
  { name: 'page', test: /preload-helper|adopt-styles|Shell\.astro\?astro&type=script/ },
  // All that search needs besides its own code.
  {
    name: 'preact',
    test: /node_modules.(preact.(dist|hooks|jsx-runtime)|@astrojs.preact.dist)|(ui.(lazy|Alert|Table)|search.Figures|dice.kept)\.ts/,
  },
  // What nearly every widget is made of.
  {
    name: 'kit',
    test: modules(
      '@preact/signals(-core)?/dist/[a-z-]+',
      'text/(format|read-number)',
      'dice/(dice|formula|live|odds|scripted|spread|working)',
      'ui/(Button|Choice|DieFace|Fold|NumberField|OddsBars|Readout|Select|Toggle|UndoRedo|Unhurried|Widget|Working|steady|use-awake|use-form|use-kept-focus|use-query|use-refusal|use-rehearsal)',
      'state/(roll-log|tab-signal)',
      'widgets/roller/(FacePrompt|RealDiceSwitch|RollControls|Roller|use-roller)',
    ),
  },
  // The rules and state that many pages share, in the layers that they are needed in.
  { name: 'storage', test: modules('rules/house-rules', 'state/(storage|house-rules|showing-yours)', 'ui/use-hash') },
  { name: 'library', test: modules('valibot/dist/index', 'saves/(envelope|whole)', 'state/library') },
  { name: 'draft', test: modules('state/draft') },
];

/** The heaviest islands, which `own-copy.ts` gives their own copy of the rest. Each shares it with those on its pages. */
export const OWNERS: Readonly<Record<string, readonly [island: string, ...companions: string[]]>> = {
  tracker: ['EncounterTracker'],
  resolver: ['AttackResolver', 'HitLocation', 'YourDefences'],
  comparison: ['WeaponComparison', 'YourDamage'],
  gunnery: ['GunneryExchange'],
  criticals: ['CriticalTable'],
  builder: ['CharacterBuilder'],
  designer: ['StarshipDesigner'],
  'attack-tool': ['AttackTool'],
};

const trackerCopy = (name: string): string => `${name}\\.tsx?\\?copy=tracker`;

/** What goes in an owner's file though only its parts import it. Every kind of fight needs the tracker's. */
const WITH_OWNER: Readonly<Record<string, readonly string[]>> = {
  tracker: ['RangePicker', 'TestForm', 'treat'].map(trackerCopy),
};

/**
 * Modules that travel together, for the bundler. Left to itself it makes a file of each one that two islands share, and
 * dozens of tiny files compress badly and queue on HTTP/1.1. An earlier group has first claim on a module.
 */
export const CHUNK_GROUPS = [
  ...SHARED_BY_ALL,
  // An owner goes with all that it imports, which would otherwise be split by which of its folds share it.
  ...Object.entries(OWNERS).map(([name, [island]]) => ({ name, test: modules(island, ...(WITH_OWNER[name] ?? [])) })),
  { name: 'vessel', test: modules(...['vessel', 'crew', 'fate'].map(trackerCopy)) },
  { name: 'checks', test: modules('rules/core/(skill-roll|actions|write-roll)', 'widgets/dice/describe-skill-roll') },
  {
    name: 'character',
    test: modules(
      'rules/wounds/(damage|health|hit-points)',
      'rules/character/(bounds|character|feats|levels|skills|stats|untrained)',
    ),
  },
  { name: 'difficulty', test: modules('rules/core/difficulty', 'widgets/dice/DifficultyField') },
  { name: 'character-save', test: modules('saves/character-schema', 'widgets/yours/find-character') },
  // Apart, since many widgets read the reader's character and have no panel for it.
  { name: 'reader', test: modules('widgets/yours/use-reader-character') },
  { name: 'yours', test: modules('widgets/yours/Yours', 'rules/character/example') },
  // Named so that the next group, which imports them, does not take them from the pages that need no more.
  { name: 'character-draft', test: modules('widgets/character/use-character-draft') },
  { name: 'problems', test: modules('ui/Problems') },
  {
    name: 'creation',
    test: modules('rules/character/(careers|problems|spending)', 'widgets/character/(Step|Summary)'),
  },
  {
    name: 'arms',
    test: modules('rules/combat/(weapons|range|movement|defence|fighter)', 'rules/equipment/(aids|armour)'),
  },
];

/**
 * Scripts repeat one another's names in their imports, so these are kept short. Astro's for the page script runs to 50
 * characters, and a hash does not compress.
 */
export const scriptName = ({ name }: { readonly name: string }): string => `_astro/${name.split('.')[0]}.[hash:7].js`;
