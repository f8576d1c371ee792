package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.run.model.Run;
import java.util.List;

/**
 * What was asked of the GPU at the last frame. A driver adds alignment and copies of its own.
 *
 * @param meshes the buffers of the meshes that were alive
 * @param textures those that were alive, computed from their format with all their mip levels
 * @param materials the constant buffers of the materials that were alive
 * @param constantBuffers the engine's own
 */
public record GpuBytes(
    long meshes, long textures, long materials, long constantBuffers, long framebuffer) {
  static GpuBytes of(Run run, Program program, List<AssetHistory> alive) {
    List<AssetTotal> kinds = AssetTotal.byKind(alive);
    return new GpuBytes(
        bytes(kinds, LoadedAsset.MESH),
        bytes(kinds, LoadedAsset.TEXTURE),
        bytes(kinds, LoadedAsset.MATERIAL),
        program.constantBufferBytes(),
        run.pictures().pixels() * program.framebufferBytesPerPixel());
  }

  private static long bytes(List<AssetTotal> kinds, String kind) {
    return kinds.stream()
        .filter(total -> total.kind().equals(kind))
        .findFirst()
        .map(AssetTotal::gpuBytes)
        .orElse(0L);
  }
}
