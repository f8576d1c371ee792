package dev.framelab.probes.memory.project;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.EntryList;
import dev.framelab.probes.common.sizes.FrameScaling;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.common.sizes.TypeFacts;
import dev.framelab.probes.memory.layout.Build;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.layout.CourseBudgets;
import dev.framelab.probes.memory.layout.CppType.Struct;
import dev.framelab.probes.memory.layout.GameShape;
import dev.framelab.probes.memory.layout.MsvcLayout;
import dev.framelab.probes.memory.whatif.Advice;
import dev.framelab.probes.memory.whatif.FrameWhatIf;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The same detail as {@link Facts}, from a sample's member lists. It needs no clang. */
public final class SampleFacts {
  private static final List<Map.Entry<SizedType, String>> ROLES =
      List.of(
          Map.entry(SizedType.MESH, Role.MESH.label()),
          Map.entry(SizedType.EFFECT, Role.EFFECT.label()),
          Map.entry(SizedType.FRAME, Role.FRAME.label()),
          Map.entry(SizedType.ENTRY, Facts.ENTRY));

  private SampleFacts() {}

  public static CppFacts of(GameShape game, Config config) {
    CppBudget budget = CourseBudgets.forGame(game, config);
    Map<SizedType, Struct> lists = CourseBudgets.memberLists(game);
    List<TypeFacts> types = new ArrayList<>();
    for (Map.Entry<SizedType, String> role : ROLES) {
      Struct struct = lists.get(role.getKey());
      for (Target target : Target.values()) {
        budget
            .size(role.getKey(), target)
            .ifPresent(
                size -> types.add(type(role.getValue(), struct, size, new Build(target, config))));
      }
      if (role.getKey() == SizedType.EFFECT && struct != null) {
        for (Target target : Target.values()) {
          Build build = new Build(target, config);
          types.add(listed(Role.RENDER_STATE.label(), CourseBudgets.renderState(), "", build));
        }
      }
    }
    List<String> leftOut = new ArrayList<>(List.of(FrameBudget.POINTED_TO));
    CourseBudgets.frameHeap(game).ifPresent(heap -> leftOut.add(FrameBudget.BEYOND_THE_HEAP));
    leftOut.add(Facts.BEYOND_SIZEOF);
    return new CppFacts(
        List.copyOf(types),
        frames(game, config),
        List.copyOf(leftOut),
        List.of(),
        config.label(),
        null);
  }

  /** The frames alone, which are much quicker to work out than the types' orders. */
  public static List<CppFacts.Frame> frames(GameShape game, Config config) {
    CppBudget budget = CourseBudgets.forGame(game, config);
    Optional<FrameWhatIf> editor = FrameWhatIf.ofGame(game, config);
    List<CppFacts.Frame> frames = new ArrayList<>();
    for (Target target : Target.values()) {
      budget
          .size(SizedType.FRAME, target)
          .ifPresent(size -> frames.add(frame(size, editor, target)));
    }
    return List.copyOf(frames);
  }

  private static TypeFacts type(String role, @Nullable Struct struct, Size size, Build build) {
    return struct == null
        ? new TypeFacts(role, role, build.target(), "", size.bytes(), size.note(), null)
        : listed(role, struct, size.note(), build);
  }

  private static TypeFacts listed(String role, Struct struct, String note, Build build) {
    ByteMap map = MsvcLayout.map(struct, build);
    TypeFacts.Members members =
        Facts.members(
            map, map.spans(), MsvcLayout.alignment(struct, build), Advice.of(struct, build));
    return new TypeFacts(struct.name(), role, build.target(), "", map.bytes(), note, members);
  }

  private static CppFacts.Frame frame(Size size, Optional<FrameWhatIf> editor, Target target) {
    List<EntryList> lists =
        editor.map(frame -> frame.budget(target).knownLists()).orElse(List.of());
    return CppFacts.Frame.of(
        target, lists, size.bytes(), size.arithmetic(), FrameScaling.fixed(""));
  }
}
