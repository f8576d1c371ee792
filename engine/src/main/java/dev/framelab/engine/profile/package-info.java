/**
 * Marks a game's own code for FrameLab: zones that are timed, and counters. It needs nothing else
 * of the engine, and does nothing unless FrameLab is watching.
 */
package dev.framelab.engine.profile;
