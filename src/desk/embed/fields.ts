// Fields that are tied to one of the embed's choices.
import type { TemplateResult } from 'lit';
import { type Field, type TextField, choiceField, selectField, textField, tickField } from '../controls.js';
import type { Desk } from '../desk.js';
import type { Game } from '../games.js';
import type { Choices } from './choices.js';

type NameOf<Value> = { [Name in keyof Choices]: Choices[Name] extends Value ? Name : never }[keyof Choices];
type Options<Name extends NameOf<string>> = [Choices[Name], string][];
type Extras = Partial<TextField>;

export class Fields {
  constructor(
    readonly desk: Desk,
    private problems: Record<string, string>,
  ) {}

  get choices(): Choices {
    return this.desk.work.embed;
  }

  change(edit: (choices: Choices) => void, notice?: string): void {
    this.desk.change((work) => edit(work.embed), notice);
  }

  #field<Name extends keyof Choices>(name: Name, label: string): Field<Choices[Name]> {
    const set = (value: Choices[Name]): void => this.change((choices) => (choices[name] = value));
    const id = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return { id, label, value: this.choices[name], set, problem: this.problems[name] ?? this.problems[id] };
  }

  text(name: NameOf<string>, label: string, extras: Extras = {}): TemplateResult {
    return textField({ ...this.#field(name, label), ...extras });
  }

  /** For a text that each game has its own of. */
  gameText(
    name: 'own' | 'titles' | 'pages',
    label: string,
    extras: Extras = {},
    game: Game = this.choices.game,
  ): TemplateResult {
    const set = (text: string): void => this.change((choices) => (choices[name][game] = text));
    return textField({ ...this.#field(name, label), value: this.choices[name][game], set, ...extras });
  }

  select<Name extends NameOf<string>>(name: Name, label: string, options: Options<Name>, hint = ''): TemplateResult {
    return selectField({ ...this.#field(name, label), hint }, options);
  }

  choice<Name extends NameOf<string>>(name: Name, label: string, options: Options<Name>, hint = ''): TemplateResult {
    return choiceField({ ...this.#field(name, label), hint }, options);
  }

  tick(name: NameOf<boolean>, label: string): TemplateResult {
    return tickField(this.#field(name, label));
  }
}
