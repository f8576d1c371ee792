package dev.framelab.engine.assets;

/**
 * An effect together with the textures and constants that its shaders read. It can be submitted
 * wherever an effect can. It holds a reference to its effect and to each texture until it is
 * destroyed, so the game may release its own at once. Only {@code Assets.loadMaterial} makes one;
 * do not implement it.
 */
public interface Material extends Effect {}
