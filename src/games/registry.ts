// The one list of games. A new game is a folder beside this file, and a line here.

export { default as arcade } from './arcade/meta';
export { default as campaign } from './campaign/meta';
export { default as races } from './races/meta';
export { default as attackers } from './attackers/meta';
export { default as towers } from './towers/meta';
export { default as breaker } from './breaker/meta';
