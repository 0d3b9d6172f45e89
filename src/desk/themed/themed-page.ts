import { type TemplateResult, html, nothing } from 'lit';
import { explainCourseFault } from '../../engine/word-golf/course-faults.js';
import type { Course } from '../../engine/word-golf/hole.js';
import { MOST_HOLES, readCourse } from '../../engine/word-golf/read-course.js';
import { WINDS, type Wind } from '../../engine/word-golf/wind.js';
import { SUBTITLE_LIMIT } from '../../play/settings.js';
import { button, dayField, lead, selectField, textField } from '../controls.js';
import type { Desk } from '../desk.js';
import { seriesOf, wordsAttribute } from '../games.js';
import { en } from '../languages/en.js';
import { nameFault } from '../schedule/entries.js';
import { replacedNotice } from '../schedule/notices.js';
import { freshName } from '../schedule/replacing.js';
import { capitalised, counted, inFull } from '../wording.js';
import { type WordsChoice, desksWords, withWords, wordsField } from '../words/choosing.js';
import { wordsOf } from '../words/packs.js';
import { type Draft, blankHole, describeDraft, isBlank, isBlankHole } from './draft.js';
import { renderHoleForm } from './hole-form.js';
import { draftInHand, edit } from './in-hand.js';
import { type LaidHole, layHole } from './laying.js';
import { type Round, discard, roundsInHand, scheduleRound, standingOf } from './rounds.js';

/** What each hole showed last, which stays while its next state is worked out, so that the picture keeps the focus. */
const lastShown: LaidHole[] = [];

/** The round, or why it cannot be used yet. A hole that is left blank is left out. */
function courseFrom({ name, words, wind }: Draft, laid: (LaidHole | undefined)[]): Course | string {
  if (nameFault(name)) return 'Shorten the name first.';
  const faulty = laid.findIndex((hole) => hole?.fault);
  if (faulty >= 0) return `Mend hole ${faulty + 1} first.`;
  if (laid.includes(undefined)) return 'Working out par…';
  const course = { wind, holes: laid.flatMap((hole) => hole?.finished?.hole ?? []) };
  if (course.holes.length === 0) return 'Type a chain for at least one hole.';
  const { problem } = readCourse(course, wordsOf(words));
  return problem ? explainCourseFault(problem) : course;
}

function summaryOf({ work }: Desk, draft: Draft, { holes }: Course): string {
  const old = standingOf(work, draft);
  const stays = old?.day === draft.day && old.words === draft.words;
  const isTaken = !stays && work.schedules[seriesOf('word-golf', draft.words)]?.[draft.day];
  return [
    `${counted(holes.length, 'hole')}, par ${holes.reduce((sum, hole) => sum + hole.par, 0)}, for ${inFull(draft.day)}.`,
    old && !stays && `It moves from ${inFull(old.day)}.`,
    isTaken && 'It will take the place of what you had there.',
  ]
    .filter(Boolean)
    .join(' ');
}

function renderFinish(desk: Desk, draft: Draft, course: Course | string): TemplateResult {
  const disabled = typeof course === 'string';
  const attributes = { course: JSON.stringify(course), subtitle: draft.name, ...wordsAttribute(draft.words) };
  const play = (): void => desk.look({ playing: { game: 'word-golf', attributes } });
  const schedule = (): void => {
    desksWords(desk).set(draft.words);
    desk.change(
      (work) => scheduleRound(work, { kind: 'draft', id: desk.round, draft }, course as Course),
      replacedNotice(seriesOf('word-golf', draft.words), draft.day),
    );
    desk.go('week', draft.day);
  };
  return html`<div class="panel">
    <div class="row spread">
      <p id="round-summary">${disabled ? course : summaryOf(desk, draft, course)}</p>
      <div class="row">
        ${button('Play it', play, { disabled })}
        ${button('Put it in the schedule', schedule, { primary: true, disabled })}
      </div>
    </div>
  </div>`;
}

function roundsWords(desk: Desk): WordsChoice {
  const set = (words: string): void =>
    edit(desk, (draft) => {
      draft.words = words;
      // Par and the green's width come from the words. A hole without a chain has only its ground.
      draft.holes = draft.holes.map((hole) => ({
        ...hole,
        par: undefined,
        ground: hole.chain ? undefined : hole.ground,
      }));
    });
  return { value: draftInHand(desk).words, set };
}

function renderConditions(desk: Desk, { name, day, wind }: Draft): TemplateResult {
  const setWind = (chosen: Wind): void =>
    edit(desk, (draft) => {
      draft.wind = chosen;
      for (const hole of draft.holes) hole.par = undefined;
    });
  return html`<div class="panel">
    <div class="row fields">
      <div class="grow">
        ${textField({
          id: 'round-name',
          label: 'Name',
          hint: 'Readers see it above the game, and when they share their score.',
          placeholder: 'For example: Christmas Classic',
          maxLength: SUBTITLE_LIMIT,
          value: name,
          problem: nameFault(name),
          set: (text) => edit(desk, (draft) => (draft.name = text)),
        })}
      </div>
      ${dayField({
        id: 'round-day',
        label: 'Day',
        value: day,
        set: (chosen) => edit(desk, (draft) => (draft.day = chosen)),
      })}
      ${wordsField(desk, roundsWords(desk))}
      <div class="grow">
        ${selectField(
          {
            id: 'round-wind',
            label: 'Wind',
            hint: en.windRule(en.winds[wind][1]),
            value: wind,
            set: setWind,
          },
          WINDS.map((each) => [each, capitalised(each)]),
        )}
      </div>
    </div>
  </div>`;
}

function renderOthers(desk: Desk): TemplateResult | typeof nothing {
  const others = roundsInHand(desk.work).filter(({ id }) => id !== desk.round);
  if (others.length === 0) return nothing;
  const renderOther = ({ id, draft }: Round): TemplateResult =>
    html`<li class="row spread">
      <p class="grow">${describeDraft(draft)}</p>
      ${button('Open', () => desk.takeUp(id), { about: describeDraft(draft) })}
    </li>`;
  return html`<section class="panel" aria-labelledby="others">
    <h2 id="others">Other rounds in hand</h2>
    <ul class="entries">
      ${others.map(renderOther)}
    </ul>
  </section>`;
}

function renderTools(desk: Desk): TemplateResult {
  const remove = (): void => desk.change((work) => discard(work, desk.round), 'The round is discarded.');
  return html`<div class="row">
    ${button('Start another', () => desk.takeUp(freshName()))} ${button('Discard', remove, { about: 'this round' })}
  </div>`;
}

function renderDraft(desk: Desk, draft: Draft): TemplateResult {
  const { language } = wordsOf(draft.words);
  const laid = draft.holes.map((hole) =>
    isBlankHole(hole, language) ? {} : desk.searches.ask(layHole, hole, draft.wind, draft.words),
  );
  laid.forEach((hole, index) => (lastShown[index] = hole ?? lastShown[index] ?? {}));
  const addHole = (): void => {
    edit(desk, ({ holes }) => holes.push(blankHole()));
    document.getElementById(`chain-${draft.holes.length + 1}`)?.focus();
  };
  return html`${lead(
      'Themed round',
      'Type a chain of words for each hole. Each word starts with the last letter of the one before, and the last is ' +
        'the putt. Names are welcome.',
      isBlank(draft) ? undefined : renderTools(desk),
    )}
    <div class="stack">
      ${renderOthers(desk)} ${renderConditions(desk, draft)}
      ${draft.holes.map((_, index) => renderHoleForm(desk, index, lastShown[index]))}
      <div>${button('Add a hole', addHole, { disabled: draft.holes.length >= MOST_HOLES })}</div>
      ${renderFinish(desk, draft, courseFrom(draft, laid))}
    </div>`;
}

export function renderThemed(desk: Desk): TemplateResult {
  const draft = draftInHand(desk);
  return withWords(desk, roundsWords(desk), () => renderDraft(desk, draft), draft.from && [draft.from.words]);
}
