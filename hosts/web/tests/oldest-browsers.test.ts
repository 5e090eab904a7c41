// The built site uses nothing that the oldest supported browsers lack, going by MDN's tables.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import binaryen from 'binaryen';
import * as css from 'css-tree';
import ts from 'typescript';
import { PROJECT, SITE } from './support/site.js';

const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;
const WEB = join(PROJECT, 'hosts/web');
const OLDEST = { chrome: 111, firefox: 115, safari: 16.4, safari_ios: 16.4 } as const;
const BROWSERS = Object.keys(OLDEST) as (keyof typeof OLDEST)[];

/** What may be missing, and what a browser without it gets. */
const OPTIONAL_STYLES = {
  '@property': 'more restyling as the player moves',
  'animation-timeline': 'no fade where a list goes on',
  'scroll()': 'the same',
  'cursor: default': 'nothing, as only phones lack cursors',
  'cursor: help': 'the same',
  'cursor: pointer': 'the same',
  'forced-color-adjust': 'nothing, as Safari has no forced colours',
  'overflow-anchor': 'nothing, as it turns off what Safari does not do',
  'round()': "a wider margin round FlipRogue's screen, and part of one more line of a log",
  'scrollbar-color': "the system's scrollbars",
  'scrollbar-width': 'the same',
  'text-size-adjust': 'nothing, as only phones enlarge text, and they have it',
  'text-wrap': 'less even lines',
};

/** Each is tested for before it is used. */
const OPTIONAL_INTERFACES = ['Navigator.userActivation', 'Navigator.vibrate', 'UserActivation.hasBeenActive'];

/** Infinity if it has never had it. A partial implementation counts, as the tables note even small faults that way. */
function firstVersion(feature: Identifier, browser: keyof typeof OLDEST, prefix?: string): number {
  const entries = [feature.__compat?.support[browser] ?? []].flat();
  const usable = entries.filter((it) => !it.flags && !it.alternative_name && (!it.prefix || it.prefix === prefix));
  const versions = usable.map((it) => parseFloat(String(it.version_added).replace('≤', ''))).filter((version) => version > 0);
  return Math.min(...versions);
}

const isEverywhere = (feature: Identifier, prefix?: string) =>
  BROWSERS.every((browser) => firstVersion(feature, browser, prefix) <= OLDEST[browser]);

/** The features directly under `parent`. */
const children = (parent?: Identifier) => Object.entries(parent ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];
const descendants = (parent?: Identifier): [string, Identifier][] => children(parent).flatMap((it) => [it, ...descendants(it[1])]);

const INTERFACES = new Map([...children(mdn.api), ...children(mdn.javascript.builtins)]);

test('the style sheet needs nothing that they lack', () => {
  const sheet = readFileSync(join(SITE, 'stairwell.css'), 'utf8');
  const [types, lacking] = [descendants(mdn.css.types), new Set<string>()];
  const check = (name: string, feature?: Identifier, prefix?: string) => {
    if (feature?.__compat && !isEverywhere(feature, prefix)) lacking.add(name);
  };
  const onParseError = (error: css.SyntaxParseError) => assert.fail(error.formattedMessage);
  const parsed = css.parse(sheet, { parseCustomProperty: true, parseAtrulePrelude: false, onParseError });
  for (const [, name = ''] of sheet.matchAll(/\(([a-z-]+):/g)) check(`(${name})`, mdn.css['at-rules']?.media?.[name]);
  css.walk(parsed, function (node) {
    const property = this.declaration?.property ?? '';
    if (node.type === 'NestingSelector' || (this.rule && ['Rule', 'Atrule'].includes(node.type))) lacking.add('nesting');
    if (node.type === 'Atrule') check(`@${node.name}`, mdn.css['at-rules']?.[node.name]);
    if (node.type === 'PseudoClassSelector' || node.type === 'PseudoElementSelector') check(`:${node.name}`, mdn.css.selectors?.[node.name]);
    if (node.type === 'Function') check(`${node.name}()`, types.find(([name]) => name === node.name)?.[1]);
    if (node.type === 'Dimension') check(node.unit, mdn.css.types?.length?.[node.unit]);
    if (node.type === 'Identifier' && !lacking.has(property)) check(`${property}: ${node.name}`, mdn.css.properties?.[property]?.[node.name], '-webkit-');
    if (node.type === 'Declaration' && !node.property.startsWith('-')) {
      const prefix = sheet.includes(`-webkit-${node.property}:`) ? '-webkit-' : undefined;
      check(node.property, mdn.css.properties?.[node.property], prefix);
    }
  });
  assert.deepEqual([...lacking].sort(), Object.keys(OPTIONAL_STYLES).sort());
});

test('the scripts use nothing of the browser that they lack', () => {
  const lacking = new Set<string>();
  for (const folder of ['scripts', 'worker'].map((name) => join(WEB, name))) {
    const { config } = ts.readConfigFile(join(folder, 'tsconfig.json'), (path) => ts.sys.readFile(path)) as { config: unknown };
    const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
    const program = ts.createProgram(fileNames, options);
    const checker = program.getTypeChecker();
    const check = (name: string, feature?: Identifier) => feature && !isEverywhere(feature) && lacking.add(name);
    const visit = (node: ts.Node) => {
      if (ts.isPropertyAccessExpression(node)) {
        const [type, name] = [checker.getNonNullableType(checker.getTypeAtLocation(node.expression)), node.name.text];
        const declarer = checker.getSymbolAtLocation(node)?.declarations?.[0]?.parent;
        const owners = [type.symbol?.name, declarer && ts.isInterfaceDeclaration(declarer) && declarer.name.text];
        for (const owner of owners) check(`${owner}.${name}`, INTERFACES.get(owner || '')?.[name]);
        const global = node.expression.getText();
        check(`${global}.${name}`, INTERFACES.get(global)?.[`${name}_static`] ?? INTERFACES.get(global)?.[name]);
      }
      if (ts.isIdentifier(node)) check(node.text, INTERFACES.get(node.text));
      ts.forEachChild(node, visit);
    };
    fileNames.forEach((name) => visit(program.getSourceFile(name)!));
  }
  assert.deepEqual([...lacking].sort(), OPTIONAL_INTERFACES);
});

// They have no types, so a member passes if any interface has one of that name everywhere.
test("the module's bindings call nothing that they lack", () => {
  const members = [...INTERFACES.values()].flatMap(children);
  const isLacking = (name: string) => {
    const named = members.filter(([member]) => member === name);
    return named.length > 0 && !named.some(([, member]) => isEverywhere(member));
  };
  const bindings = readFileSync(join(WEB, 'build/wasm/stairwell_web.js'), 'utf8');
  const called = [...bindings.matchAll(/\barg0\.(\w+)/g)].map(([, name]) => name!);
  assert.ok(called.includes('setAttribute'));
  assert.deepEqual(called.filter(isLacking), []);
});

test('the module is valid with only the features of WebAssembly that they have', () => {
  const { Features } = binaryen;
  const features = {
    'bulk-memory-operations': Features.BulkMemory | Features.BulkMemoryOpt,
    'fixed-width-SIMD': Features.SIMD128,
    'multi-value': Features.Multivalue,
    'non-trapping-float-to-int-conversions': Features.NontrappingFPToInt,
    'reference-types': Features.ReferenceTypes | Features.CallIndirectOverlong,
    'sign-extension-operations': Features.SignExt,
  };
  assert.deepEqual(Object.keys(features).filter((name) => !isEverywhere(mdn.webassembly[name]!)), []);
  const module = binaryen.readBinary(readFileSync(join(WEB, 'build/wasm/stairwell_web_bg.wasm')));
  module.setFeatures(Object.values(features).reduce((all, feature) => all | feature, Features.MutableGlobals));
  assert.ok(module.validate());
});

test('what the page checks for is first met by exactly those versions', () => {
  const checked = [mdn.webassembly['fixed-width-SIMD']!, mdn.css.types!.color!['color-mix']!, mdn.javascript.builtins!.Array!.toSorted!];
  const admitted = BROWSERS.map((browser) => [browser, Math.max(...checked.map((feature) => firstVersion(feature, browser)))]);
  assert.deepEqual(Object.fromEntries(admitted), OLDEST);
});
