// The tags for JSX. The build adds this to each entry's types. A site may have neither library, or have one with
// no types, and must still compile: hence the ignored errors.
/* eslint-disable @typescript-eslint/ban-ts-comment */
// @ts-ignore
import type * as Preact from 'preact';
// @ts-ignore
import type * as React from 'react';
import type { LitElement } from 'lit';
import type { GolfSolitaire, WordGolf } from './golf-games.js';
import type { GolfScorecard, GolfTile } from './golf-scorecard.js';

type GameEvent = Extract<keyof HTMLElementEventMap, `game-${string}` | 'hole-over'>;

type Settings<Tag> = Partial<Omit<Tag, keyof LitElement | 'result'>>;

type GameExtras = { 'share-url'?: string } & {
  [Type in GameEvent as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => void;
};

// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'golf-solitaire': ReactProps<GolfSolitaire> & GameExtras;
      'word-golf': ReactProps<WordGolf> & GameExtras;
      'golf-scorecard': ReactProps<GolfScorecard>;
      'golf-tile': ReactProps<GolfTile>;
    }
  }
}
type ReactProps<Tag> = React.DetailedHTMLProps<React.HTMLAttributes<Tag>, Tag> & Settings<Tag> & { class?: string };

// @ts-ignore
declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'golf-solitaire': PreactProps<GolfSolitaire> & GameExtras;
      'word-golf': PreactProps<WordGolf> & GameExtras;
      'golf-scorecard': PreactProps<GolfScorecard>;
      'golf-tile': PreactProps<GolfTile>;
    }
  }
}
type PreactProps<Tag extends HTMLElement> = Preact.HTMLAttributes<Tag> & Settings<Tag>;
