package dev.framelab.probes.recorder;

import static java.util.stream.Collectors.joining;

import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.game.Control;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMaterial;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.steering.Machine;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.jvm.CollectorMeter;
import dev.framelab.probes.recorder.wire.KeyNames;
import dev.framelab.probes.recorder.wire.Notice;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Describes the run and its assets to the host. */
final class RunFacts {
  private static final int MAX_LABEL_CHARS = 100;

  private RunFacts() {}

  static Notice.Started of(
      Settings settings, Backend.Description backend, @Nullable Measurement measurement) {
    List<Control> controls =
        settings.controls().stream()
            .map(
                control ->
                    new Control(Figures.cut(control.label(), MAX_LABEL_CHARS), control.key()))
            .toList();
    List<String> keys =
        new ArrayList<>(controls.stream().map(control -> KeyNames.of(control.key())).toList());
    if (measurement != null) {
      measurement.holds().forEach(hold -> keys.add(hold.key()));
    }
    return new Notice.Started(
        Figures.cut(settings.title(), MAX_LABEL_CHARS),
        settings.capacity(),
        settings.transforms(),
        settings.tints(),
        controls,
        KeyNames.mask(keys),
        backend.constantBufferBytes(),
        backend.framebufferBytesPerPixel(),
        machine(backend));
  }

  static String threadName() {
    return Figures.cut(Thread.currentThread().getName(), MAX_LABEL_CHARS);
  }

  static String detail(GpuMesh mesh, int vertexCount) {
    return vertexCount + " vertices, " + mesh.indexCount() + " indices";
  }

  static String detail(GpuEffect effect) {
    String states =
        Stream.of(RenderState.values())
            .filter(effect::has)
            .map(state -> state.name().toLowerCase(Locale.ROOT).replace('_', ' '))
            .collect(joining(", "));
    return states.isEmpty() ? "render state 0" : states;
  }

  static String detail(GpuTexture texture) {
    return "%s × %s, %s, %s, %s"
        .formatted(
            texture.width(),
            texture.height(),
            Figures.count(texture.levels(), "level"),
            texture.filter().name().toLowerCase(Locale.ROOT),
            texture.wrap().name().toLowerCase(Locale.ROOT));
  }

  static String detail(GpuMaterial material) {
    Vector4fc values = material.values();
    return "colour 0x%08X, values %s %s %s %s"
        .formatted(material.colour(), values.x(), values.y(), values.z(), values.w());
  }

  private static Machine machine(Backend.Description backend) {
    return new Machine(
        properties("os.name", "os.version", "os.arch"),
        Runtime.getRuntime().availableProcessors(),
        properties("java.vm.name", "java.runtime.version"),
        ManagementFactory.getRuntimeMXBean().getInputArguments(),
        CollectorMeter.names(),
        backend.api(),
        backend.renderer(),
        backend.surface());
  }

  private static String properties(String... names) {
    return Stream.of(names).map(System::getProperty).collect(joining(" "));
  }
}
