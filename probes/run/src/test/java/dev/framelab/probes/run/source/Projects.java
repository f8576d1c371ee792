package dev.framelab.probes.run.source;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.FrameScaling;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.common.sizes.TypeFacts;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Made-up layouts of the project that {@link NativeSource} was built from. */
public final class Projects {
  private Projects() {}

  /**
   * A Debug layout whose frame takes 800 bytes on x64. Every size is half as large on x86.
   *
   * @param inEntry the type of the one member of the frame's entries
   */
  public static CppBudget of(long meshBytes, String inEntry) {
    List<TypeFacts> types = new ArrayList<>();
    List<CppFacts.Frame> frames = new ArrayList<>();
    Map<Target, Map<SizedType, Size>> sizes = new EnumMap<>(Target.class);
    for (Target target : Target.values()) {
      int part = target == Target.X64 ? 1 : 2;
      TypeFacts mesh = type("game::cMesh", "Mesh", target, meshBytes / part, "char[]");
      TypeFacts effect = type("game::cEffect", "Effect", target, 48 / part, "char[]");
      TypeFacts frame = type("sFrame", "Frame", target, 800 / part, "sEntry[25]");
      TypeFacts entry = type("sEntry", "Entry", target, 32 / part, inEntry);
      types.addAll(List.of(mesh, effect, frame, entry));
      frames.add(CppFacts.Frame.of(target, List.of(), 800 / part, "", FrameScaling.fixed("")));
      sizes.put(
          target,
          Map.of(
              SizedType.MESH, size(mesh),
              SizedType.EFFECT, size(effect),
              SizedType.ENTRY, size(entry),
              SizedType.FRAME, size(frame),
              SizedType.FRAMES, size(frame).twice()));
    }
    return new CppBudget(
        List.of(), sizes, new CppFacts(types, frames, List.of(), List.of(), "Debug", "Quarry"));
  }

  private static TypeFacts type(
      String name, String role, Target target, long bytes, String member) {
    ByteMap map = new ByteMap(name, bytes, List.of(ByteMap.Span.member("m_all", member, 0, bytes)));
    TypeFacts.Members members =
        new TypeFacts.Members(map, map.spans(), 4, 0, false, null, "it has one member");
    return new TypeFacts(name, role, target, "Types.h:3", bytes, "", members);
  }

  private static Size size(TypeFacts type) {
    return new Size(type.bytes(), List.of(type.members().map()), "", "");
  }
}
