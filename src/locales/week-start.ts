import type { Texts } from './texts.js';

// Unicode's CLDR 48, since `Intl` does not tell the first day in every browser that we serve. It has no day for Latin
// America as a whole, 419, most of whose people start on Sunday.
const FROM_SUNDAY = `419 AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX
  MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`.split(/\s+/);
const FROM_SATURDAY = 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY'.split(' ');
const FROM_FRIDAY = ['MV'];

/** 1 for Monday and 7 for Sunday. */
export function weekStartOf({ region = '' }: Texts): number {
  if (FROM_SUNDAY.includes(region)) return 7;
  if (FROM_SATURDAY.includes(region)) return 6;
  return FROM_FRIDAY.includes(region) ? 5 : 1;
}
