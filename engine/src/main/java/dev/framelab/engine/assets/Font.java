package dev.framelab.engine.assets;

/**
 * What text is drawn with. It holds a square mesh and a material, whose texture has a glyph for
 * each printable ASCII character. A frame holds those two, and not the font.
 */
public interface Font extends Asset {}
