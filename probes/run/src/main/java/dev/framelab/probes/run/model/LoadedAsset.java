package dev.framelab.probes.run.model;

import org.jspecify.annotations.Nullable;

/**
 * An asset, and how it came to be.
 *
 * @param gpuBytes null if they are not known, as an effect's are not; the newest if they change
 * @param site the game's file and line, or empty
 * @param frame the one that the game was preparing
 * @param triangles null unless it is a mesh whose source counted them
 */
public record LoadedAsset(
    int id,
    String name,
    String kind,
    String detail,
    @Nullable Long gpuBytes,
    String site,
    long frame,
    String thread,
    @Nullable Type type,
    @Nullable Long triangles) {
  public static final String MESH = "mesh";
  public static final String EFFECT = "effect";
  public static final String TEXTURE = "texture";
  public static final String MATERIAL = "material";

  /** A C++ asset's class, with its namespaces, and the {@code sizeof} that the program reported. */
  public record Type(String name, long bytes) {}

  /** An asset whose type was not reported. */
  public LoadedAsset(
      int id,
      String name,
      String kind,
      String detail,
      @Nullable Long gpuBytes,
      String site,
      long frame,
      String thread) {
    this(id, name, kind, detail, gpuBytes, site, frame, thread, null, null);
  }

  public LoadedAsset named(String other) {
    return new LoadedAsset(id, other, kind, detail, gpuBytes, site, frame, thread, type, triangles);
  }

  /** Completes "loaded at". */
  public String line() {
    return site.isEmpty() ? "an unknown line" : site;
  }
}
