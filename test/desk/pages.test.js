// The desk's pages, opened from disk, all in one browser. Its rules are tested in Node, in the files beside this one.
import './pages/week.js';
import './pages/themed.js';
import './pages/schedule.js';
import './pages/print.js';
import './pages/embed.js';
import './pages/work.js';
import './pages/words.js';
