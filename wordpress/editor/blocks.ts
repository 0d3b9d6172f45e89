import type { BlockProps, GolfElement, View } from './globals.js';
import { Preview } from './preview.js';
import { sidebar } from './sidebar.js';

const { createElement } = wp.element;
const { __ } = wp.i18n;

const LISTINGS = {
  'golf-solitaire': {
    icon: 'images-alt2',
    description: __('A daily card game: clear the table, one rank up or down at a time.', 'golf-games'),
  },
  'word-golf': {
    icon: 'flag',
    description: __('A daily word game: chain words from the tee to the cup.', 'golf-games'),
  },
  'golf-tile': {
    icon: 'admin-links',
    description: __('A small link to a game, with the reader’s streak and today’s score.', 'golf-games'),
  },
  'golf-scorecard': {
    icon: 'calendar-alt',
    description: __('The reader’s totals, week and calendar in one game.', 'golf-games'),
  },
};

function editorOf(element: GolfElement): (props: BlockProps) => View {
  return function Edit(props) {
    return createElement(
      'div',
      wp.blockEditor.useBlockProps(),
      sidebar(element, props),
      createElement(Preview, { element, settings: props.attributes, playable: props.isSelected }),
    );
  };
}

for (const element of golfGamesSite.elements) {
  wp.blocks.registerBlockType(`golf-games/${element.tag}`, {
    ...LISTINGS[element.tag],
    title: element.title,
    keywords: [__('puzzle', 'golf-games'), __('game', 'golf-games')],
    edit: editorOf(element),
    save: () => null,
  });
}
