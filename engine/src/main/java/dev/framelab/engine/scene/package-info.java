/** Things that move: rigid bodies, game objects and the camera. */
package dev.framelab.engine.scene;
