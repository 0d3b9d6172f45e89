// One hole of a themed round: its chain, its hazards and the verdict on them.
import { type TemplateResult, html, nothing } from 'lit';
import type { Hole } from '../../engine/word-golf/hole.js';
import { button, figures, problemLine, textField } from '../controls.js';
import type { Desk } from '../desk.js';
import { counted, listed } from '../wording.js';
import { wordsOf } from '../words/packs.js';
import { type HoleDraft, wordsIn } from './draft.js';
import { renderHazardEditor } from './hazard-editor.js';
import { draftInHand, edit } from './in-hand.js';
import type { LaidHole } from './laying.js';

const EXAMPLES = ['Sleigh, hayride, eggnog', 'Santa, antlers, snowman', 'Carol, lantern, nutmeg, gift'];

function renderVerdict({ hole, shortest, unknownWords }: NonNullable<LaidHole['finished']>): TemplateResult {
  const names = `${listed(unknownWords)} ${unknownWords.length > 1 ? 'are' : 'is'} not in the dictionary`;
  return html`${figures([
    ['Par', hole.par],
    ['Your chain', hole.route ? counted(hole.route.length, 'stroke') : 'None'],
    ['Shortest in everyday words', shortest?.join(', ') ?? 'None, so readers must find your words'],
  ])}
  ${unknownWords.length > 0 ? html`<p class="hint">${names}, but will be accepted on this hole.</p>` : nothing}`;
}

function renderParOffer({ par, route = [] }: Hole, setPar: (par: number) => void): TemplateResult | typeof nothing {
  if (route.length <= par) return nothing;
  return html`<div class="row actions">
    <p class="hint">A reader who finds your chain will be over par.</p>
    ${button(`Make it a par ${route.length}`, () => setPar(route.length))}
  </div>`;
}

export function renderHoleForm(desk: Desk, index: number, { fault, picture, finished }: LaidHole): TemplateResult {
  const { holes, words } = draftInHand(desk);
  const { language } = wordsOf(words);
  const example = words === 'en' ? EXAMPLES[index % EXAMPLES.length] : language.practice.route.join(', ').toLowerCase();
  const draft = holes[index];
  const number = index + 1;
  const faultIn = (field: string): string | undefined => (fault?.field === field ? fault.text : undefined);
  const set = (change: Partial<HoleDraft>): void =>
    edit(desk, (round) => (round.holes[index] = { ...draft, ...change }));
  const setChain = (chain: string): void =>
    set(
      `${wordsIn(chain, language)}` === `${wordsIn(draft.chain, language)}`
        ? { chain }
        : { chain, ground: undefined, par: undefined },
    );
  const remove = (): void => edit(desk, (round) => round.holes.splice(index, 1), `Hole ${number} is removed.`);
  const setHazards = (hazards: HoleDraft['hazards']): void => set({ hazards, par: undefined });
  const extraWords = (): TemplateResult =>
    textField({
      id: `extra-${number}`,
      label: 'Other words to accept on this hole',
      hint: 'Names that fit your theme, which readers may try. The dictionary has no names.',
      value: draft.extraWords,
      problem: faultIn('extraWords'),
      set: (text) => set({ extraWords: text }),
    });

  return html`<section class="panel" aria-labelledby="hole-${number}">
    <div class="row spread">
      <h2 id="hole-${number}" tabindex="-1">Hole ${number}</h2>
      ${holes.length > 1 ? button('Remove', remove, { about: `hole ${number}` }) : nothing}
    </div>
    <div class="chain">
      ${textField({
        id: `chain-${number}`,
        label: 'Chain of words',
        placeholder: `For example: ${example}`,
        rows: 2,
        value: draft.chain,
        problem: faultIn('chain'),
        set: setChain,
      })}
    </div>
    ${picture ? renderHazardEditor(desk, { number, ...picture, hazards: draft.hazards, set: setHazards }) : nothing}
    ${problemLine(`hazards-${number}`, faultIn('hazards'))}
    <div class="stack" id="verdict-${number}" role="status">${finished ? renderVerdict(finished) : nothing}</div>
    ${finished ? renderParOffer(finished.hole, (par) => set({ par })) : nothing} ${picture ? extraWords() : nothing}
  </section>`;
}
