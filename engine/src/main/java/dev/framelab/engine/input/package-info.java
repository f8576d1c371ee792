/** The keyboard. */
package dev.framelab.engine.input;
