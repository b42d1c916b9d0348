/** `#game/later-looks` under Node, where `#game/looks` has them all. A build makes its own, in tools/build/game-art.ts. */
export {};
