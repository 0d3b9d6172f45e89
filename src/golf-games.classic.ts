// A classic script could export only through a global, so this one only defines the elements.
import './golf-games.js';
