// Plans runs by playing the native program through `stairwell pipe`, so that no test depends on a dungeon.

import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PROJECT } from './site.js';

const NATIVE = process.env.STAIRWELL_BIN ?? join(PROJECT, 'target/debug/stairwell');
const LONGEST_PLAN = 3000;

export const STEPS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] } as const;
export type Step = keyof typeof STEPS;
export type Key = Step | 'Space' | 'f' | 'p';

/** One line of `pipe`. */
export interface State {
  turn: number;
  digest: string;
  over: boolean;
  board: string[];
  player: [number, number];
  stats: Record<string, string>;
  log: string[];
  card: { heading: string; choices: string[] } | null;
}

export interface Plan {
  start: State;
  moves: { key: Key; after: State }[];
  end: State;
}

/** Gives the next key, or nothing to stop. */
export type Policy = (state: State) => Key | undefined;

export async function plan(seed: string, survivor: string, policy: Policy, game = 'ash'): Promise<Plan> {
  const native = spawn(NATIVE, ['pipe', game, '--seed', seed], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(native.stdout)[Symbol.asyncIterator]();
  const read = async () => JSON.parse((await lines.next()).value as string) as State;
  const send = (line: string) => {
    native.stdin.write(`${line}\n`);
    return read();
  };
  try {
    await read();
    const start = await send(`choose ${survivor}`);
    const planned: Plan = { start, moves: [], end: start };
    for (let key = policy(start); key && !planned.end.over; key = policy(planned.end)) {
      if (planned.moves.length === LONGEST_PLAN) throw new Error(`the plan for seed ${seed} does not end`);
      planned.end = await send(key);
      planned.moves.push({ key, after: planned.end });
    }
    return planned;
  } finally {
    native.stdin.end();
  }
}

export function pressing(keys: Key[]): Policy {
  const left = [...keys];
  return () => left.shift();
}

/** Finds a monster and waits beside it. */
export const seekDeath: Policy = (state) => {
  if (besideMonster(state)) return 'Space';
  return stepToward(state, isMonster) ?? stepToward(state, isUnseen) ?? 'Space';
};

/** Clears each floor and goes down, until `done`. */
export function delve(done: (state: State) => boolean): Policy {
  return (state) => {
    if (done(state)) return undefined;
    if (parseInt(state.stats.HP ?? '') < 6 && !state.stats.Supplies?.startsWith('0')) return 'p';
    if (besideMonster(state)) return 'f';
    const goals = [(glyph: string) => !'#.>@ '.includes(glyph), isUnseen, (glyph: string) => glyph === '>'];
    return goals.map((goal) => stepToward(state, goal)).find(Boolean) ?? 'Space';
  };
}

/** For FlipRogue: fights, explores and goes down, takes what any card offers first, and sidesteps what is in the way. */
export function roam(done: (state: State) => boolean): Policy {
  const steps = Object.keys(STEPS) as Step[];
  let last: State | undefined;
  let stairs: string | undefined;
  let stalls = 0;
  return (state) => {
    if (done(state)) return undefined;
    if (state.card) return 'Space';
    const [before, place] = [last, state.player.join()];
    last = state;
    if (before?.player.join() === place && !besideMonster(state)) return steps[stalls++ % steps.length];
    if (stairs === place) {
      stairs = undefined;
      return 'Space';
    }
    const step = [isMonster, isUnseen].map((goal) => stepToward(state, goal)).find(Boolean);
    const down = step ? undefined : stepToward(state, (glyph) => glyph === '>');
    if (down && glyphToward(state, STEPS[down]) === '>') stairs = state.player.map((at, axis) => at + STEPS[down][axis]!).join();
    return step ?? down ?? 'Space';
  };
}

export const isMonster = (glyph: string) => /[a-z]/i.test(glyph);
const isUnseen = (glyph: string) => glyph === ' ';

function glyphToward({ board, player: [x, y] }: State, [dx, dy]: readonly [number, number]): string {
  return board[y + dy]?.[x + dx] ?? '#';
}

function besideMonster(state: State): boolean {
  return Object.values(STEPS).some((step) => isMonster(glyphToward(state, step)));
}

/** The first step of a shortest way to a glyph, which crosses no stairs. */
function stepToward({ board, player }: State, isGoal: (glyph: string) => boolean): Step | undefined {
  const queue: { x: number; y: number; first?: Step }[] = [{ x: player[0], y: player[1] }];
  const seen = new Set([player.join()]);
  for (const from of queue) {
    for (const [step, [dx, dy]] of Object.entries(STEPS)) {
      const next = { x: from.x + dx, y: from.y + dy, first: from.first ?? (step as Step) };
      const glyph = board[next.y]?.[next.x] ?? '#';
      if (isGoal(glyph)) return next.first;
      if ('#> '.includes(glyph) || seen.has(`${next.x},${next.y}`)) continue;
      seen.add(`${next.x},${next.y}`);
      queue.push(next);
    }
  }
  return undefined;
}
