/** The keyboard and the mouse. */
package dev.framelab.engine.input;
