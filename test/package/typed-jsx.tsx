// What a site's JSX may write. installed.test.js compiles it for each library.
import 'golf-games';

export const games = (
  <div>
    <golf-solitaire seed="a" shuffle="random" share-url="https://example.com/" id="cards" class="wide" />
    <word-golf weekday={5} course={{ wind: 'calm', holes: [] }} ongame-over={({ detail }) => detail.shareText}>
      <p slot="result">A sponsor</p>
    </word-golf>
    <golf-scorecard game="word-golf" view="archive" labels={{ title: 'Links' }} />
    <golf-tile game="golf-solitaire" href="/puzzles" since="2026-01-01" />
    {/* @ts-expect-error A tile has no seed. */}
    <golf-tile seed="a" />
    {/* @ts-expect-error A round has no deal. */}
    <word-golf deal="AS" />
  </div>
);
