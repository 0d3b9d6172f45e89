// Every published puzzle depends on these functions. They use 32-bit integer arithmetic alone, so all engines agree.

/** Gives a whole number from 0 up to, but not including, `bound`. Each is equally likely. */
export type Random = (bound: number) => number;

function hash(text: string, salt: number): number {
  let state = Math.imul(salt, 0x9e3779b9);
  for (let i = 0; i < text.length; i++) {
    state = Math.imul(state ^ text.charCodeAt(i), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 15), 0xc2b2ae35);
    state ^= state >>> 13;
  }
  return state >>> 0;
}

/** A short name for a long text, from 64 bits of hash. */
export function digest(text: string): string {
  return [1, 2].map((salt) => hash(text, salt).toString(36).padStart(7, '0')).join('');
}

/** The SFC32 generator, started from a hash of `seed`. */
export function seededRandom(seed: string): Random {
  const state = Int32Array.of(hash(seed, 1), hash(seed, 2), hash(seed, 3), 1);
  const next = (): number => {
    const sum = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + sum;
    return sum >>> 2;
  };
  for (let i = 0; i < 12; i++) next();

  return (bound) => {
    for (;;) {
      const drawn = next();
      const rest = drawn % bound;
      // The last, incomplete run of `bound` numbers would favour the low ones.
      if (drawn - rest <= 2 ** 30 - bound) return rest;
    }
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = [...items];
  for (let i = order.length - 1; i > 0; i--) {
    const j = random(i + 1);
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}
