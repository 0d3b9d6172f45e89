// The caddie's counting, in words: the wind, what is needed now, and what reaches each target.
import { type TemplateResult, html } from 'lit';
import type { Span } from '../../../engine/word-golf/hole.js';
import type { Position } from '../../../engine/word-golf/rules.js';
import { type Target, targetsFrom } from '../../../engine/word-golf/targets.js';
import { alternatives } from '../../../locales/alternatives.js';
import type { Texts } from '../../../locales/texts.js';
import { icon } from '../../ui/icons.js';
import type { Landmark } from '../course/signs.js';

const WIND_ICON = 'M3 9h10a3 3 0 1 0-3-3M3 13h15a3 3 0 1 1-3 3M3 17h7';

const WIND_TEXTS = {
  calm: 'windCalm',
  headwind: 'windHead',
  tailwind: 'windTail',
  crosswind: 'windCross',
  swirling: 'windSwirling',
} as const;

const FAR_TEXTS = {
  bunker: 'targetFarBunker',
  water: 'targetFarWater',
  dogleg: 'targetFarDogleg',
  green: 'targetFarGreen',
} as const;

/** By the number of letters that are banned. */
const BAN_TEXTS = ['targetDoglegBans', 'targetDoglegBansPair', 'targetDoglegBansTrio'] as const;

function describeLengths(lengths: number[], texts: Texts): string {
  const { say } = texts;
  const [from, to] = [lengths[0], lengths[lengths.length - 1]];
  if (from === to) return say('letterCount', { count: from });
  if (lengths.length > 2 && to - from < lengths.length) return say('lengthsBetween', { from, to });
  return say('lengthsListed', { numbers: alternatives(lengths.map(String), texts) });
}

function describe(target: Target, { layout }: Position, texts: Texts): string {
  const { say } = texts;
  const lengths = 'lengths' in target && target.lengths.length ? describeLengths(target.lengths, texts) : '';
  const letter = 'letter' in target ? target.letter : layout.green.letter;
  const placesOf = ({ from, to }: Span, two: 'placesBoth' | 'placesEither' = 'placesEither'): string =>
    say(from === to ? 'placeAlone' : from + 1 === to ? two : 'placesBetween', { place: to, from, to });
  switch (target.kind) {
    case 'bunker':
      return say('targetBunker', { lengths });
    case 'water':
      return say('targetWater', { lengths });
    case 'green':
      return say('targetGreen', { lengths, letter });
    case 'green-barred':
      return say('targetGreenBarred');
    case 'cup':
      return target.over
        ? say('targetHoleOut', { lengths, letter, landing: target.over.letter, places: placesOf(target.over.places) })
        : say('targetCup', { lengths, letter });
    case 'tap-in':
      return say('targetTapIn', { letter });
    case 'break':
      return say('targetBreak', { place: target.place, letter });
    case 'break-ahead':
      return say(lengths ? 'targetBreakAhead' : 'targetBreakCertain', { lengths, letter });
    case 'far':
      return say(FAR_TEXTS[target.what], { count: target.slots, letter });
    case 'dogleg': {
      const { rule } = target;
      const places = placesOf(target.places, 'banned' in rule ? 'placesBoth' : 'placesEither');
      return 'banned' in rule
        ? say(BAN_TEXTS[rule.banned.length - 1], { letter: rule.banned, letters: rule.banned, places })
        : say('targetDoglegNeeds', { letter: rule.required, places });
    }
  }
}

/** A line with its name, up to the colon, in bold. */
function headed(line: string): TemplateResult {
  const cut = line.search(/[:：]/u) + 1;
  return html`<span><b>${line.slice(0, cut)}</b>${line.slice(cut)}</span>`;
}

/** The part of the course that a target belongs to. Holing out is one more way to deal with the green. */
function landmarkOf(target: Target): Landmark {
  switch (target.kind) {
    case 'far':
      return target.what;
    case 'break-ahead':
      return 'break';
    case 'green-barred':
    case 'cup':
    case 'tap-in':
      return 'green';
    default:
      return target.kind;
  }
}

/** What the next word is after: the green or the cup if it can get there, or else a dogleg on the way. */
function needed(targets: Target[], { lie }: Position): Target[] {
  if (lie === 'green') return targets;
  const kinds = ['green', 'cup', 'dogleg'].map((kind) => targets.find((target) => target.kind === kind));
  const need = kinds.find(Boolean) ?? targets.find((target) => landmarkOf(target) === 'green');
  return need ? [need] : [];
}

export function renderWind(position: Position | undefined, texts: Texts): TemplateResult {
  const sheltered = position?.lie === 'green' && position.wind !== 'calm';
  const line = position && texts.say(sheltered ? 'windOnGreen' : WIND_TEXTS[position.wind]);
  return html`<p class="wind chip" part="wind" id="wind" ?hidden=${!line}>
    ${line && [icon(WIND_ICON), headed(line)]}
  </p>`;
}

/** The eye gets what is needed now, and the rest from the course. A screen reader gets every target. */
export function renderTargets(position: Position | undefined, texts: Texts): TemplateResult {
  const targets = position ? targetsFrom(position) : [];
  const shown = position ? needed(targets, position) : [];
  return html`<ul class="targets" part="targets" id="targets">
    ${
      position &&
      targets.map(
        (target) =>
          html`<li class=${shown.includes(target) ? '' : 'spoken'}>${headed(describe(target, position, texts))}</li>`,
      )
    }
  </ul>`;
}

/** The targets as one text: all of them, or those of one landmark. */
export function targetsInWords(position: Position, texts: Texts, landmark?: Landmark): string {
  return targetsFrom(position)
    .filter((target) => !landmark || landmarkOf(target) === landmark)
    .map((target) => `${describe(target, position, texts)}.`)
    .join(' ');
}
