import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type Search, runToEnd } from '../../engine/search.js';
import { Slices } from './slices.js';

interface Work<Answer> {
  /** Slices may leave it at any step, and take it up again. */
  search: Search<void>;
  found?: { answer: Answer };
}

/** What a view needs to know of a puzzle or a position, and a long search finds. Each subject is searched once. */
export class Study<Subject extends object, Answer> implements ReactiveController {
  readonly #work = new WeakMap<Subject, Work<Answer>>();
  readonly #slices = new Slices();
  /** The subject that was last asked for, and what is to be done with its answer. */
  #wanted: { subject: Subject; use?: (answer: Answer) => void } | null = null;
  #connected = false;

  constructor(
    readonly host: ReactiveControllerHost,
    readonly search: (subject: Subject) => Search<Answer>,
  ) {
    host.addController(this);
  }

  /** The answer, or undefined while it is sought in slices. The host is drawn again once it is found. */
  of(subject: Subject): Answer | undefined {
    const { found } = this.#workOn(subject);
    if (!found && this.#wanted?.subject !== subject) this.#seek({ subject });
    return found?.answer;
  }

  /** Uses the answer as soon as it is known, unless another subject has been asked for by then. */
  whenKnown(subject: Subject, use: (answer: Answer) => void): void {
    const { found } = this.#workOn(subject);
    if (found) use(found.answer);
    else this.#seek({ subject, use });
  }

  /** The answer, with whatever is left of its search done at once. */
  now(subject: Subject): Answer {
    const work = this.#workOn(subject);
    runToEnd(work.search);
    return work.found?.answer as Answer;
  }

  hostConnected(): void {
    this.#connected = true;
    if (this.#wanted) this.#seek(this.#wanted);
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.#slices.drop();
  }

  #workOn(subject: Subject): Work<Answer> {
    const work = this.#work.get(subject) ?? { search: this.#find(subject, this.search(subject)) };
    this.#work.set(subject, work);
    return work;
  }

  /** The search was set up when it was asked for, since by its first slice the host may show another puzzle. */
  *#find(subject: Subject, search: Search<Answer>): Search<void> {
    this.#workOn(subject).found = { answer: yield* search };
  }

  #seek(wanted: { subject: Subject; use?: (answer: Answer) => void }): void {
    this.#wanted = wanted;
    if (!this.#connected) return;
    this.#slices.run(this.#workOn(wanted.subject).search, () => {
      this.#wanted = null;
      wanted.use?.(this.now(wanted.subject));
      this.host.requestUpdate();
    });
  }
}
