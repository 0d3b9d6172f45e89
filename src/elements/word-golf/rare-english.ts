// For the single scripts, which make no request. The loader fetches the same data as a file.
import RARE from '../../engine/word-golf/dictionary/packs/en-rare.json';
import { shelf } from '../ui/shelf.js';

shelf('words').push(RARE);
