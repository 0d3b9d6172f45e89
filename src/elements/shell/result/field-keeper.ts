import { explainFault } from '../../../engine/faults.js';
import type { Reading } from '../../../engine/reading.js';
import type { GameError } from '../../../play/events.js';
import { FIELD_FAULTS, type Field, readField } from '../../../play/field.js';
import { homeOf } from '../../../play/programme.js';
import type { Session } from '../../../play/session.js';
import { keyOf } from '../../../scorecard/puzzle-name.js';

/** The `field` that a site has set, which holds for one puzzle. */
export class FieldKeeper {
  #reading: Reading<Field | null> = { value: null };
  /** The key of the puzzle that it is for. Null while no puzzle has been chosen. */
  #puzzle: string | null = null;

  get field(): Field | null {
    return this.#reading.value ?? null;
  }

  get errors(): GameError[] {
    const { problem } = this.#reading;
    return problem ? [{ source: 'field', message: `field: ${explainFault(problem, FIELD_FAULTS)}` }] : [];
  }

  take(given: unknown): void {
    this.#reading = readField(given);
    this.#puzzle = null;
  }

  /**
   * Whether it is for another puzzle than the session's. One that is set before a puzzle is on screen is for the
   * seed's puzzle or today's, since the site cannot know that a link or a stored game leads elsewhere.
   */
  hasLapsed({ play, selection, programme, today }: Session): boolean {
    this.#puzzle ??= keyOf((play ? selection : homeOf(programme, today)).name);
    return !!this.field && this.#puzzle !== keyOf(selection.name);
  }
}
