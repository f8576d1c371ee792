package dev.framelab.probes.record;

import static java.util.stream.Collectors.joining;

import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.Inspection;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.PackedMesh;
import dev.framelab.engine.shaders.ShaderFiles;
import dev.framelab.engine.shaders.ShaderText;
import dev.framelab.probes.wire.Command;
import dev.framelab.probes.wire.Notice;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a paused frame again, pair by pair. The frame's references keep its assets alive. */
final class FrameInspector {
  private final Backend backend;
  private final PictureLender pictures;
  private final Outbox outbox;

  FrameInspector(Backend backend, PictureLender pictures, Outbox outbox) {
    this.backend = backend;
    this.pictures = pictures;
    this.outbox = outbox;
  }

  /** False if it must be asked again, because the host still has the last picture. */
  boolean answer(Command.Inspect asked, Frame frame, long number) {
    if (!pictures.canLend()) {
      return false;
    }
    Inspection inspection = backend.inspection().orElseThrow();
    int draws = Math.max(0, Math.min(asked.draws(), frame.count()));
    int slot =
        asked.pixel() == null
            ? Math.min(asked.slot(), frame.count() - 1)
            : pick(inspection, frame, draws, asked.pixel());
    replay(frame, draws, unused -> {});
    if (asked.wireframe() && slot >= 0) {
      frame.bind(backend, slot);
      inspection.outline(frame.mesh(slot));
    }
    inspection.readPicture();
    outbox.post(
        new Notice.Inspected(
            number,
            draws,
            pictures.lend(),
            boxed(frame.copyOfClearColour()),
            boxed(frame.copyOfConstants()),
            slot < 0 ? null : draw(inspection, frame, slot, asked.page())));
    return true;
  }

  /** The last pair that wrote the pixel, or -1. A tag is one byte, so it may take three passes. */
  private int pick(Inspection inspection, Frame frame, int draws, Command.Pixel pixel) {
    int found = 0;
    for (int bits = 0; draws >> bits != 0; bits += Byte.SIZE) {
      int shift = bits;
      replay(frame, draws, slot -> inspection.tagDraws(((slot + 1) >> shift) & 0xFF));
      found |= inspection.tagAt(pixel.x(), pixel.y()) << shift;
    }
    return found - 1;
  }

  private void replay(Frame frame, int draws, IntConsumer beforeDraw) {
    frame.begin(backend);
    for (int slot = 0; slot < draws; slot++) {
      frame.bind(backend, slot);
      beforeDraw.accept(slot);
      backend.draw(frame.mesh(slot));
    }
  }

  private static Notice.Draw draw(Inspection inspection, Frame frame, int slot, int page) {
    GpuEffect effect = frame.effect(slot);
    ShaderFiles.Texts shaders = AssetTable.tracked(effect).shaders;
    return new Notice.Draw(
        slot,
        Stream.of(RenderState.values()).filter(effect::has).toList(),
        boxed(frame.copyOfTransform(slot)),
        shaders == null ? "" : listing(shaders.vertex()),
        shaders == null ? "" : listing(shaders.fragment()),
        geometry(inspection.read(frame.mesh(slot)), page));
  }

  /**
   * What the compiler was given, each line after the file and line that it came from. The engine's
   * includes come last, or they would bury the game's own lines.
   */
  private static String listing(ShaderText shader) {
    List<String> lines = shader.text().lines().toList();
    int gutter = shader.origins().stream().mapToInt(String::length).max().orElse(1);
    return Outbox.cut(
        IntStream.range(0, lines.size())
            .filter(i -> !lines.get(i).isBlank())
            .boxed()
            .sorted(Comparator.comparing(i -> shader.isFromEngine(i + 1)))
            .map(i -> ("%-" + gutter + "s  %s").formatted(shader.origin(i + 1), lines.get(i)))
            .collect(joining("\n")));
  }

  private static Notice.Geometry geometry(PackedMesh mesh, int page) {
    int triangles = mesh.indexCount() / 3;
    int lastPage = (Math.max(mesh.vertexCount(), triangles) - 1) / Notice.Geometry.PAGE;
    int first = Math.max(0, Math.min(page, lastPage)) * Notice.Geometry.PAGE;
    int end = first + Notice.Geometry.PAGE;
    ByteBuffer bytes = mesh.bytes();
    List<Notice.Vertex> vertices =
        IntStream.range(first, Math.min(end, mesh.vertexCount()))
            .map(vertex -> mesh.vertexOffset() + vertex * PackedMesh.VERTEX_BYTES)
            .mapToObj(
                at ->
                    new Notice.Vertex(
                        bytes.getFloat(at),
                        bytes.getFloat(at + Float.BYTES),
                        bytes.getFloat(at + 2 * Float.BYTES),
                        bytes
                            .duplicate()
                            .order(ByteOrder.BIG_ENDIAN)
                            .getInt(at + PackedMesh.COLOUR_OFFSET)))
            .toList();
    List<Integer> indices =
        IntStream.range(3 * first, 3 * Math.min(end, triangles))
            .mapToObj(i -> Short.toUnsignedInt(bytes.getShort(i * Short.BYTES)))
            .toList();
    return new Notice.Geometry(mesh.vertexCount(), triangles, first, vertices, indices);
  }

  private static List<Float> boxed(float[] values) {
    return IntStream.range(0, values.length).mapToObj(i -> values[i]).toList();
  }
}
