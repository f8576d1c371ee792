/** The hooks that a game implements, and what the engine passes to them. */
package dev.framelab.engine.game;
