package dev.framelab.engine.assets;

/**
 * A vertex shader, a fragment shader and render state. Only {@code Assets} makes one; do not
 * implement it.
 */
public interface Effect extends Asset {}
