/** Where a game starts: running it, loading its assets and writing to the log. */
package dev.framelab.engine;
