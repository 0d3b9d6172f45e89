import { readFileSync } from 'node:fs';
import { usualChoices } from '../../src/desk/embed/choices.ts';
import { embedOf } from '../../src/desk/embed/embed.ts';
import { frameAddressOf, htmlOf, iframeOf, shortcodeOf } from '../../src/desk/embed/snippets.ts';

/** What the desk of 1.1 stored. */
export const RELEASED = readFileSync('test/fixtures/desk-v1.json', 'utf8');

export const DAY = '2027-02-14';
export const COURSE = JSON.parse(RELEASED).schedules['word-golf']['2027-12-25'].course;

/** Every form of code that the desk writes for some choices. */
export function codesFor(chosen, entries = {}) {
  const usual = usualChoices();
  const choices = { ...usual, ...chosen, titles: { ...usual.titles, ...chosen.titles } };
  const embed = embedOf(choices, entries);
  return {
    html: htmlOf(embed, choices),
    iframe: iframeOf(embed, choices),
    address: frameAddressOf(embed, 'https://example.com/games/'),
    shortcode: shortcodeOf(embed),
  };
}
