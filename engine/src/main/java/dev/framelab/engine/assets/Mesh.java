package dev.framelab.engine.assets;

/** Triangles on the GPU. Only {@code Assets.loadMesh} makes one; do not implement it. */
public interface Mesh extends Asset {}
