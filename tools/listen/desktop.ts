// A desktop of its own with Orca on it: a display, a session bus and an accessibility bus, none shared with the user's.
import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { onPath } from '../../test/support/chromium.mjs';

const BUS_LAUNCHER = '/usr/libexec/at-spi-bus-launcher';

/** Each Debian package, with a program of it. */
const PACKAGES = {
  orca: 'orca',
  xvfb: 'Xvfb',
  xdotool: 'xdotool',
  dbus: 'dbus-daemon',
  'at-spi2-core': BUS_LAUNCHER,
  procps: 'pgrep',
};

/** Orca loads this at its start. It needs no voice, and its log must come line by line and show where speech is stopped. */
const CUSTOMIZATIONS = `
from orca import debug, settings, speech
settings.speechServerFactory = None
settings.speechFactoryModules = []
settings.enableKeyEcho = False
settings.enableSound = False
settings.sayAllOnLoad = False
debug.debugFile.reconfigure(line_buffering=True)
speech.stop = lambda: debug.println(debug.LEVEL_INFO, 'SPEECH STOPPED', True)
`;

export function missingPackages(): string[] {
  return Object.entries(PACKAGES)
    .filter(([, program]) => !(program.startsWith('/') ? existsSync(program) : onPath([program])))
    .map(([name]) => name);
}

export class Desktop {
  readonly #home = mkdtempSync(join(tmpdir(), 'golf-listen-'));
  readonly #programs: ChildProcess[] = [];
  readonly log = join(this.#home, 'orca.log');
  /** What a program needs to run on this desktop. */
  readonly env: Record<string, string> = {
    PATH: process.env.PATH ?? '',
    HOME: this.#home,
    XDG_RUNTIME_DIR: this.#home,
    LANG: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
  };

  async start(): Promise<void> {
    const { env } = this;
    env.DISPLAY = `:${await this.#firstLineOf('Xvfb', '-displayfd', '1', '-screen', '0', '900x800x24', '-noreset')}`;
    const address = `--address=unix:path=${join(this.#home, 'bus')}`;
    env.DBUS_SESSION_BUS_ADDRESS = await this.#firstLineOf('dbus-daemon', '--session', address, '--print-address');
    writeFileSync(join(this.#home, 'orca-customizations.py'), CUSTOMIZATIONS);
    writeFileSync(this.log, '');
    // The session bus starts the accessibility bus when Orca asks for it.
    this.#run('orca', '--user-prefs', this.#home, '--disable', 'braille', '--debug-file', this.log);
  }

  /** Throws if a program has ended, as Orca does when the user has one running already. */
  check(): void {
    const ended = this.#programs.find(({ exitCode, signalCode }) => exitCode !== null || signalCode);
    if (ended) throw new Error(`${ended.spawnfile} has ended. Is another Orca running? There can be only one.`);
  }

  /** Ends each program's process group, which holds whatever the program has started. */
  stop(): void {
    for (const { pid, spawnfile } of this.#programs.splice(0).reverse()) {
      try {
        // Orca can hang on its way out, once its buses have gone.
        if (pid) process.kill(-pid, spawnfile === 'orca' ? 'SIGKILL' : 'SIGTERM');
      } catch {
        // It has ended by itself.
      }
    }
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 3 });
  }

  #run(program: string, ...args: string[]): ChildProcess {
    const child = spawn(program, args, { env: this.env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    this.#programs.push(child);
    return child;
  }

  async #firstLineOf(program: string, ...args: string[]): Promise<string> {
    for await (const line of createInterface(this.#run(program, ...args).stdout as Readable)) return line;
    throw new Error(`${program} did not start.`);
  }
}
