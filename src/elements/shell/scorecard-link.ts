import { ContextProvider } from '@lit/context';
import { type TemplateResult, html } from 'lit';
import { readJson } from '../../engine/read-json.js';
import { isObject } from '../../engine/values.js';
import { LABELS_LIMIT } from '../../locales/read-texts.js';
import type { Programme } from '../../play/programme.js';
import { keyOf } from '../../scorecard/puzzle-name.js';
import { type GameContext, gameContext, hearScorecard } from '../scorecard/context.js';
import { emit } from './events.js';
import { shareLink } from './share.js';
import type { Stage } from './stage.js';

/** The scorecard's parts that are the game's too. */
const PARTS = 'scorecard,totals,week,recent,golf-card,chart,calendar,day,button,primary-button,bare-button,link-button';

export function renderScorecard(view: 'scorecard' | 'archive'): TemplateResult {
  return html`<golf-scorecard view=${view} exportparts=${PARTS}></golf-scorecard>`;
}

/** A programme less what is no plain data: its zone, and its own puzzles but for their digests. */
function plainly({
  game,
  settings,
  own,
  schedule,
}: Programme): Pick<GameContext, 'game' | 'settings' | 'own' | 'schedule'> {
  const digestOf = (puzzle: Programme['own']): GameContext['own'] => puzzle && { digest: puzzle.digest };
  return {
    game,
    settings: { ...settings, zone: null, problems: [] },
    own: digestOf(own),
    schedule: [...schedule].map(([day, replacement]) => [day, { ...replacement, own: digestOf(replacement.own) }]),
  };
}

/** Provides a game's settings to the scorecards and tiles inside it, and does what they ask. */
export class ScorecardLink {
  readonly #provider: ContextProvider<typeof gameContext>;
  /** What the context was last made from. */
  #sources: unknown[] = [];

  constructor(readonly stage: Stage) {
    const { element } = stage;
    this.#provider = new ContextProvider(element, { context: gameContext });
    hearScorecard(element, 'golf-games:open', (address) => (address ? stage.open(address) : stage.closePanel()));
    hearScorecard(element, 'golf-games:week-shared', () => emit(element, 'game-share', stage.session.info));
  }

  /** Takes the two attributes that a programme does not hold as they were given. */
  provide(timezone: unknown, labels: unknown): void {
    const { programme, selection, denial } = this.stage.session;
    const onScreen = keyOf(selection.name);
    const sources = [programme, labels, onScreen, denial, location.href];
    if (sources.every((source, i) => Object.is(source, this.#sources[i]))) return;
    this.#sources = sources;
    const table = readJson(labels, LABELS_LIMIT).value;
    this.#provider.setValue({
      ...plainly(programme),
      timezone: programme.settings.zone && `${timezone}`,
      labels: isObject(table) ? table : {},
      onScreen,
      locked: denial?.bar === 'locked' ? denial.address.seed : null,
      shareLink: shareLink(programme),
    });
  }
}
