import { type TemplateResult, html } from 'lit';
import type { WordGolf } from '../../../play/word-golf/game.js';
import type { Panel, Stage } from '../../shell/stage.js';
import type { KeysChoice } from '../entry/keys-choice.js';
import { renderPicture } from './picture.js';
import { Practice } from './practice.js';

const HAZARDS = ['helpBunker', 'helpWater', 'helpDogleg', 'helpBreak'] as const;

function renderRules({ texts, session }: Stage<WordGolf>): TemplateResult {
  const { say } = texts;
  const { lexicon } = session.game;
  const { code, alphabet, semivowels, credits } = lexicon.language;
  const topic = (title: string, ...sentences: string[]): TemplateResult =>
    html`<p class="rule"><b>${title}</b> ${sentences.join(' ')}</p>`;
  const aids = session.programme.settings.assists ? [say('helpHint'), say('helpMulligan')] : [];
  const swirling = [...semivowels].map((letters) => say('helpSemivowels', { letters }));
  const ownLetters = [...alphabet.replace(/[A-Z]/g, '')].map((letter) => say('helpOwnLetter', { letter }));
  const spelling = code === 'en' ? [say('helpSpellings')] : [say('helpAccents'), ...ownLetters];
  return html`<h3>${say('helpRules')}</h3>
    <p>${say('helpIntro')}</p>
    ${topic(say('helpFairwayTitle'), say('helpFairway'), ...swirling)} ${topic(say('helpGreenTitle'), say('helpGreen'))}
    ${topic(say('helpPuttTitle'), say('helpPutt'))}
    ${HAZARDS.map(
      (hazard) =>
        html`<div class="hazard">
          ${renderPicture(hazard, texts, lexicon)} ${topic(say(`${hazard}Title`), say(hazard))}
        </div>`,
    )}
    ${topic(say('helpStuckTitle'), ...aids, say('helpConcede'))}
    ${topic(say('helpScoringTitle'), say('helpScoreNames'), say('helpCleanSheet'), say('helpRecord'), say('helpWeek'))}
    ${topic(say('helpWordsTitle'), say('helpLanguage', { language: texts.language(code) }), ...spelling)}
    <p class="small credits">${say('helpCredits')} <span lang="en" translate="no">${credits}</span></p>`;
}

/** How to play opens on the practice, and the rules follow. */
export function createHelp(stage: Stage<WordGolf>, keys: KeysChoice): Panel {
  const practice = new Practice(stage, keys);
  return {
    render: () => html`${practice.render()} ${renderRules(stage)}`,
    useOfKey: (event) => practice.useOfKey(event),
    close: () => practice.close(),
  };
}
