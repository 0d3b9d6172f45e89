// The picture on which hazards are placed, and each hazard's own settings.
import { type TemplateResult, html, nothing } from 'lit';
import { type Layout, type Span, MOST_EXTRA_SLOTS, within } from '../../engine/word-golf/hole.js';
import { button, choiceField, selectField, textField } from '../controls.js';
import type { Desk } from '../desk.js';
import { en } from '../languages/en.js';
import { type Ground, type Square, type Trail, captionAt, renderFace, squaresOf } from '../pictures/hole.js';
import { capitalised, counted, squares } from '../wording.js';
import type { Hazards } from './draft.js';
import { type Tool, TOOLS, pressed, roomFor, spanOf, without } from './hazards.js';

export interface HazardEditor {
  /** From 1. */
  number: number;
  layout: Layout;
  trail: Trail;
  hazards: Hazards;
  set(hazards: Hazards): void;
}

const PURPOSES: Record<Tool, string> = {
  water: 'A word that ends in the water costs a penalty stroke.',
  bunker: 'A word that ends in the bunker makes the hole longer.',
  dogleg: 'A dogleg bans a letter from its squares, or demands one.',
  break: 'A break is a letter that a putt across the green must have.',
};

const GROUND_NAMES: Partial<Record<Ground, string>> = { apron: 'beyond the landing squares' };

/** The picture is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent): void {
  const current = event.currentTarget as HTMLElement;
  const all = [...(current.parentElement?.children ?? [])] as HTMLElement[];
  const across = all.filter((square) => square.offsetTop === all[0].offsetTop).length;
  const at = all.indexOf(current);
  const targets: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - across,
    ArrowDown: at + across,
    Home: 0,
    End: all.length - 1,
  };
  if (!(event.key in targets) || event.altKey || event.metaKey) return;
  event.preventDefault();
  all[targets[event.key]]?.focus();
}

function renderSquare(desk: Desk, editor: HazardEditor, square: Square, slot: number): TemplateResult {
  const { tool } = desk.outlook;
  const { layout, hazards, trail } = editor;
  const holdsTool = within(spanOf(hazards, tool), slot);
  const press = (): void => {
    if (holdsTool || within(roomFor(tool, layout), slot))
      editor.set(pressed(hazards, tool, slot, layout, trail.letters));
    else if (tool === 'break') desk.say('A break goes on the green, before the cup.');
    else desk.say(`The ${tool} goes between the tee and the green.`);
  };
  const caption = captionAt(en, { ...layout, ...hazards }, slot);
  const name = [`Square ${slot + 1}`, square.letter, caption, GROUND_NAMES[square.ground] ?? square.ground];
  return html`<button
    type="button"
    class="square"
    tabindex=${slot === 0 ? 0 : -1}
    aria-label=${[...name, square.rest && 'a word ends here', square.breakLetter && `break ${square.breakLetter}`].filter(Boolean).join(', ')}
    aria-pressed=${holdsTool}
    @click=${press}
    @keydown=${moveFocus}
  >
    ${renderFace(square, caption)}
  </button>`;
}

function renderSettings({ number, layout, hazards, set }: HazardEditor, tool: Tool): unknown {
  const id = `${tool}-${number}`;
  const { bunker, water, dogleg, break: mark } = hazards;
  const size = (
    label: string,
    value: number,
    least: number,
    most: number,
    change: (size: number) => Hazards,
  ): unknown =>
    selectField(
      { id: `${id}-size`, label, value: `${value}`, set: (text) => set({ ...hazards, ...change(Number(text)) }) },
      Array.from({ length: Math.max(most, value) - least + 1 }, (_, i) => [
        `${least + i}`,
        counted(least + i, 'square'),
      ]),
    );
  const length = (zone: Span): unknown =>
    size('Length', zone.to - zone.from + 1, 1, roomFor(tool, layout).to - zone.from + 1, (count) => ({
      [tool]: { ...zone, to: zone.from + count - 1 },
    }));
  const letters = (value: string, maxLength: number, change: (letters: string) => Hazards): unknown =>
    textField({
      id: `${id}-letters`,
      label: maxLength > 1 ? 'Letters' : 'Letter',
      value,
      maxLength,
      set: (text) => set({ ...hazards, ...change(text) }),
    });

  if (tool === 'water' && water) return length(water);
  if (tool === 'break' && mark) return letters(mark.letter, 1, (letter) => ({ break: { ...mark, letter } }));
  if (tool === 'bunker' && bunker) {
    return size('Depth', bunker.extra, 0, MOST_EXTRA_SLOTS, (extra) => ({ bunker: { ...bunker, extra } }));
  }
  if (!dogleg) return nothing;
  const [rule, demand] = 'banned' in dogleg ? ['banned', dogleg.banned] : ['required', dogleg.required];
  const demanding = (kind: string, text: string): Hazards => {
    const zone = { from: dogleg.from, to: dogleg.to };
    return { dogleg: kind === 'banned' ? { ...zone, banned: text } : { ...zone, required: text.slice(0, 1) } };
  };
  return [
    length(dogleg),
    selectField(
      { id: `${id}-rule`, label: 'Rule', value: rule, set: (kind) => set({ ...hazards, ...demanding(kind, demand) }) },
      [
        ['banned', 'Must not hold'],
        ['required', 'Must hold'],
      ],
    ),
    letters(demand, rule === 'banned' ? 3 : 1, (text) => demanding(rule, text)),
  ];
}

function renderHazard(editor: HazardEditor, tool: Tool): TemplateResult | typeof nothing {
  const span = spanOf(editor.hazards, tool);
  if (!span) return nothing;
  const about = `${tool} on ${squares(en, span)} of hole ${editor.number}`;
  return html`<div class="row hazard" role="group" aria-label=${capitalised(about)}>
    <b>${capitalised(tool)}</b> ${renderSettings(editor, tool)}
    ${button('Remove', () => editor.set(without(editor.hazards, tool)), { about })}
  </div>`;
}

export function renderHazardEditor(desk: Desk, editor: HazardEditor): TemplateResult {
  const { tool } = desk.outlook;
  const { number, layout, hazards, trail } = editor;
  return html`${choiceField(
      {
        id: `tool-${number}`,
        label: 'Choose a hazard, then press a square to place it. Press it again to remove it.',
        hint: PURPOSES[tool],
        value: tool,
        set: (chosen) => desk.look({ tool: chosen }),
      },
      TOOLS.map((each) => [each, capitalised(each)]),
    )}
    <div class="hole editable" role="toolbar" aria-label="Place the ${tool} on hole ${number}">
      ${squaresOf({ ...layout, ...hazards }, trail).map((square, slot) => renderSquare(desk, editor, square, slot))}
    </div>
    ${TOOLS.map((each) => renderHazard(editor, each))}`;
}
