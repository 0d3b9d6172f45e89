/**
 * The game as the server draws it, in a sandboxed frame. That frame has no origin, so nothing played in it can reach
 * the scores in the editor's own browser: not even Delete my scores, which works while `storage` is off.
 */
import type { GolfElement, Settings, View } from './globals.js';

const { Notice } = wp.components;
const { createElement, useEffect, useRef, useState } = wp.element;
const { __ } = wp.i18n;

const TYPING_PAUSE_MS = 400;
const FIRST_HEIGHT = 600;

const REPORT_FAULTS = `document.addEventListener('game-error', (event) => parent.postMessage(event.detail.message, '*'));`;
/** A tile or a scorecard is as high as its content. Its links would lead the frame away. */
const FIT_CONTENT = `new ResizeObserver(() => parent.postMessage(document.body.offsetHeight, '*')).observe(document.body);
  document.addEventListener('click', (event) => event.preventDefault());`;

function previewPage(element: GolfElement, markup: string): string {
  const { language, locales, words, css } = golfGamesSite;
  // The markup has had the site's filter, which the block's settings have not.
  const asked = /<word-golf[^>]* words=\W*([a-z]+)/i.exec(markup)?.[1].toLowerCase();
  const packs = Object.entries(words).flatMap(([code, src]) => (code === asked ? src : []));
  const scripts = [...locales, ...packs, element.script].map((src) => `<script src="${src}"></script>`);
  // The frame has the height of the block's setting, and the game fills it.
  const fill = 'body{margin:0}.golf-games{--golf-height:100vh!important}';
  return `<!doctype html><html lang="${language}"><style>${css}${fill}</style>
    <body>${markup}<script>${REPORT_FAULTS}${element.isGame ? '' : FIT_CONTENT}</script>${scripts.join('')}`;
}

async function fetchPage(element: GolfElement, settings: Settings, signal: AbortSignal): Promise<string> {
  const shown = Object.entries(settings).filter(([name]) => name === 'css' || element.attributes.includes(name));
  const { rendered } = await wp.apiFetch<{ rendered: string }>({
    path: `/wp/v2/block-renderer/golf-games/${element.tag}?context=edit`,
    // A schedule is too long for an address.
    method: 'POST',
    data: { attributes: { ...Object.fromEntries(shown), storage: 'off' } },
    signal,
  });
  return previewPage(element, rendered);
}

export function Preview({
  element,
  settings,
  playable,
}: {
  element: GolfElement;
  settings: Settings;
  playable: boolean;
}): View {
  const frame = useRef<HTMLIFrameElement>(null);
  const [{ page, faults }, setShown] = useState({ page: '', faults: [] as string[] });
  const [contentHeight, setContentHeight] = useState(FIRST_HEIGHT);
  const report = (fault: string): void =>
    setShown((shown) => ({ ...shown, faults: [...new Set([...shown.faults, fault])] }));

  useEffect(() => {
    const request = new AbortController();
    async function refresh(): Promise<void> {
      try {
        const next = await fetchPage(element, settings, request.signal);
        // A page that has not changed is not loaded again, and so would not repeat its faults.
        setShown((shown) => (shown.page === next ? shown : { page: next, faults: [] }));
      } catch (error) {
        if (request.signal.aborted) return;
        const fault = `${__('The preview could not be loaded.', 'golf-games')} ${(error as Error).message}`;
        setShown({ page: '', faults: [fault] });
      }
    }
    const timer = setTimeout(refresh, page ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [settings]);

  useEffect(() => {
    // The editor may draw its blocks in a frame of its own.
    const canvas = frame.current?.ownerDocument.defaultView;
    const hear = ({ source, data }: MessageEvent): void => {
      if (source !== frame.current?.contentWindow) return;
      if (typeof data === 'string') report(data);
      if (typeof data === 'number') setContentHeight(data);
    };
    canvas?.addEventListener('message', hear);
    return () => canvas?.removeEventListener('message', hear);
  }, []);

  const height = settings.css?.['--golf-height'] ?? '';
  return createElement(
    'div',
    null,
    faults.map((fault) => createElement(Notice, { key: fault, status: 'warning', isDismissible: false }, fault)),
    createElement('iframe', {
      // A new frame for each page keeps the previews out of the browser's history.
      key: page,
      ref: frame,
      title: `${element.title}: ${__('preview', 'golf-games')}`,
      sandbox: 'allow-scripts',
      srcDoc: page,
      style: {
        display: 'block',
        width: '100%',
        height: CSS.supports('height', height) ? height : `${contentHeight}px`,
        border: 0,
        // The first click selects the block, which the frame would otherwise keep from the editor.
        pointerEvents: playable ? 'auto' : 'none',
      },
    }),
  );
}
