package dev.framelab.probes.recorder.jol;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.DrawFormat;
import dev.framelab.engine.frame.Batcher;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuAsset;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.JavaSizes;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.jvm.ObjectMaps;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openjdk.jol.info.ClassLayout;
import org.openjdk.jol.info.GraphLayout;
import org.openjdk.jol.vm.VM;

/** Measures the engine's objects with JOL. It must run in the engine's JVM. */
public final class SizeMeter {
  /** An asset's fields that lead to its name's text, to shared data and to the probes. */
  private static final Set<String> SHOWN_APART = Set.of("name", "system", "watcher");

  private SizeMeter() {}

  /** A game may have no mesh or no effect. The back end's class for it is measured then. */
  public static JavaSizes measure(
      Backend.Description backend,
      Frame a,
      Frame b,
      int capacity,
      @Nullable GpuAsset mesh,
      @Nullable GpuAsset effect) {
    Map<SizedType, Size> sizes = new EnumMap<>(SizedType.class);
    sizes.put(SizedType.MESH, asset(backend.meshClass(), mesh));
    sizes.put(SizedType.EFFECT, asset(backend.effectClass(), effect));
    sizes.put(SizedType.ENTRY, entry(a, capacity));
    Size first = ofFrame(a);
    long second = sum(blocks(b), "").bytes();
    sizes.put(SizedType.FRAME, first);
    sizes.put(
        SizedType.FRAMES,
        new Size(first.bytes() + second, List.of(), first.bytes() + " + " + second, ""));

    List<JavaSizes.Apart> apart = new ArrayList<>();
    GpuAsset example = mesh == null ? effect : mesh;
    if (example != null) {
      long name = GraphLayout.parseInstance(example.name()).totalSize();
      apart.add(new JavaSizes.Apart("The text of the name '" + example.name() + "'", name));
      long watcher = VM.current().sizeOf(example.watcher());
      apart.add(new JavaSizes.Apart("The probes' record of one asset", watcher));
    }
    long system = ClassLayout.parseClass(AssetSystem.class).instanceSize();
    apart.add(new JavaSizes.Apart("The asset system's own fields, shared by all assets", system));
    Object sorter = requireNonNull(owned(new Batcher(capacity, DrawFormat.MATRIX)).get("sorter"));
    long tables = sum(blocks(sorter), "").bytes();
    apart.add(
        new JavaSizes.Apart("Batching's sorting tables, which belong to neither frame", tables));
    return new JavaSizes(sizes, apart, referenceBytes());
  }

  /** A frame and the arrays that it owns. */
  public static Size ofFrame(Frame frame) {
    return sum(blocks(frame), "Without the assets that it points to.");
  }

  public static int referenceBytes() {
    return (int) ObjectMaps.elementBytes(new Object[0]);
  }

  private static Size asset(Class<?> type, @Nullable GpuAsset live) {
    return live == null
        ? sum(List.of(ObjectMaps.ofClass(type)), "Measured from the class: none was loaded.")
        : sum(blocks(live), "");
  }

  /** A slot is one element of each of the frame's parallel arrays. */
  public static Size entry(Frame frame, int capacity) {
    List<ByteMap.Span> spans = new ArrayList<>();
    long bytes = 0;
    for (Map.Entry<String, Object> part : owned(frame).entrySet()) {
      if (!part.getKey().equals("constants")) {
        Object array = part.getValue();
        int each = Array.getLength(array) / capacity;
        Class<?> element = array.getClass().getComponentType();
        String type = element.isPrimitive() ? element + " × " + each : "reference";
        long size = each * ObjectMaps.elementBytes(array);
        spans.add(ByteMap.Span.member(part.getKey() + "[i]", type, bytes, size));
        bytes += size;
      }
    }
    String arithmetic = spans.stream().map(s -> s.bytes() + " " + s.name()).collect(joining(" + "));
    return new Size(
        bytes,
        List.of(new ByteMap("One slot", bytes, spans)),
        arithmetic,
        "A slot is spread over parallel arrays, so it has no header and no padding.");
  }

  /** The object and all that it alone points to. An array's elements are not followed. */
  private static List<ByteMap> blocks(Object object) {
    List<ByteMap> maps = new ArrayList<>(List.of(ObjectMaps.ofClass(object.getClass())));
    for (Map.Entry<String, Object> field : owned(object).entrySet()) {
      Object part = field.getValue();
      boolean array = part.getClass().isArray();
      maps.addAll(array ? List.of(ObjectMaps.ofArray(field.getKey(), part)) : blocks(part));
    }
    return maps;
  }

  /** By field, the objects that this one alone points to. */
  public static Map<String, Object> owned(Object object) {
    Map<String, Object> parts = new LinkedHashMap<>();
    for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())
            && !field.getType().isPrimitive()
            && !SHOWN_APART.contains(field.getName())) {
          Object part = VM.current().getObject(object, VM.current().fieldOffset(field));
          if (part != null) {
            parts.put(field.getName(), part);
          }
        }
      }
    }
    return parts;
  }

  private static Size sum(List<ByteMap> maps, String note) {
    String arithmetic =
        maps.size() == 1
            ? ""
            : maps.stream().map(m -> m.bytes() + " " + m.name()).collect(joining(" + "));
    return new Size(maps.stream().mapToLong(ByteMap::bytes).sum(), maps, arithmetic, note);
  }
}
