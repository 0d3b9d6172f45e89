// The names in a date, in English, Spanish, French, German and Portuguese, in lower case and without accents. They are
// not taken from `Intl`, whose data differs between engines, since a seed must give the same puzzle in all of them.

const MONTHS = [
  ['january', 'enero', 'janvier', 'januar', 'janner', 'janeiro'],
  ['february', 'febrero', 'fevrier', 'februar', 'fevereiro'],
  ['march', 'marzo', 'mars', 'marz', 'maerz', 'mrz', 'marco'],
  ['april', 'abril', 'avril'],
  ['may', 'mayo', 'mai', 'maio'],
  ['june', 'junio', 'juin', 'juni', 'junho'],
  ['july', 'julio', 'juillet', 'juli', 'julho'],
  ['august', 'agosto', 'aout'],
  ['september', 'septiembre', 'setiembre', 'septembre', 'setembro'],
  ['october', 'octubre', 'octobre', 'oktober', 'outubro'],
  ['november', 'noviembre', 'novembre', 'novembro'],
  ['december', 'diciembre', 'decembre', 'dezember', 'dezembro'],
];

/** The month, from 1, that a word names or begins to name. Null if it fits none, or two, as the French `jui` does. */
export function monthNamed(word: string): number | null {
  const fitting = MONTHS.filter((names) => names.some((name) => name.startsWith(word)));
  return word.length >= 3 && fitting.length === 1 ? MONTHS.indexOf(fitting[0]) + 1 : null;
}

/** Patterns for the days of the week from Monday, in full and in short. */
export const DAY_NAMES = [
  'monday|mon|lunes|lundi|lun|montag|(?:segunda|2a)[- ]feira|segunda|seg',
  // The last is a Tuesday only if a month follows. Otherwise it is March.
  'tuesday|tues?|martes|mardi|dienstag|(?:terca|3a)[- ]feira|terca|ter|mar(?=.*[a-z]{3})',
  'wednesday|weds?|miercoles|mie|mercredi|mer|mittwoch|(?:quarta|4a)[- ]feira|quarta|qua',
  'thursday|thurs?|thu|jueves|jue|jeudi|jeu|donnerstag|(?:quinta|5a)[- ]feira|quinta|qui',
  'friday|fri|viernes|vie|vendredi|ven|freitag|(?:sexta|6a)[- ]feira|sexta|sex',
  'saturday|sat|sabado|sab|samedi|sam|samstag|sonnabend',
  'sunday|sun|domingo|dom|dimanche|dim|sonntag',
];

/** German's short days, and the articles. A site may well tag its seeds so: `fr 2027-04-09` is no Friday. */
export const SHORT_LEADS = ['mo', 'di', 'mi', 'do', 'fr', 'sa', 'so', 'am', 'den', 'der', 'dem', 'le', 'el', 'dia'];

/** Every time zone's full name has one of these, as in `Koordinierte Weltzeit`. */
export const ZONE_WORDS = ['time', 'hora', 'tiempo', 'heure', 'temps', 'zeit'];
