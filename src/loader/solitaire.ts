import { GolfSolitaire } from '../golf-solitaire.js';
import { startGame } from './start.js';

export const start = (standIn: HTMLElement): Promise<void> => startGame(standIn, GolfSolitaire);
