package dev.framelab.probes.memory.whatif;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ByteMap.Span;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.clang.TypeLayout;
import dev.framelab.probes.memory.clang.TypeLayout.Field;
import dev.framelab.probes.memory.clang.TypeLayout.Sequence;
import dev.framelab.probes.memory.layout.Build;
import dev.framelab.probes.memory.layout.CppType;
import dev.framelab.probes.memory.layout.CppType.ArrayOf;
import dev.framelab.probes.memory.layout.CppType.Measured;
import dev.framelab.probes.memory.layout.CppType.Shape;
import dev.framelab.probes.memory.layout.CppType.Struct;
import dev.framelab.probes.memory.layout.Member;
import dev.framelab.probes.memory.layout.MsvcLayout;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns what clang measured into member lists that can be edited and reordered. */
public final class MeasuredMembers {
  private MeasuredMembers() {}

  /** Why the editor's rules do not hold for this layout, if they do not. */
  public static Optional<String> obstacle(TypeLayout layout, Build build) {
    if (layout.obstacle().isPresent()) {
      return layout.obstacle();
    }
    Struct struct = struct(layout, build.target());
    // The editor's alignment rules are trusted only if they reproduce the layout that clang gave.
    boolean agrees =
        layout.fields().stream()
                .allMatch(f -> f.span().bytes() > 0 && f.span().bytes() % f.alignment() == 0)
            && MsvcLayout.alignment(struct, build) == layout.alignment()
            && outline(MsvcLayout.map(struct, build)).equals(outline(layout.map()));
    return agrees
        ? Optional.empty()
        : Optional.of("its members are not placed by the plain alignment rules");
  }

  /** The members on one target. They mean something only if there is no {@link #obstacle}. */
  public static Struct struct(TypeLayout layout, Target target) {
    return new Struct(layout.name(), layout.fields().stream().map(f -> member(f, target)).toList());
  }

  /** Joins the two targets' lists. Members that agree in name, type and order become one. */
  public static Struct merged(Struct x64, Struct x86) {
    List<Member> merged = new ArrayList<>();
    List<Member> rest = x86.members();
    for (Member member : x64.members()) {
      int twin = rest.stream().map(Member::name).toList().indexOf(member.name());
      if (twin < 0 || !rest.get(twin).type().name().equals(member.type().name())) {
        merged.add(member);
      } else {
        merged.addAll(rest.subList(0, twin));
        merged.add(Member.of(onBoth(member.type(), rest.get(twin).type()), member.name()));
        rest = rest.subList(twin + 1, rest.size());
      }
    }
    merged.addAll(rest);
    return new Struct(x64.name(), merged);
  }

  private static CppType onBoth(CppType x64, CppType x86) {
    if (x64 instanceof ArrayOf first && x86 instanceof ArrayOf second) {
      return new ArrayOf(onBoth(first.element(), second.element()), first.count());
    }
    Map<Target, Shape> shapes = new EnumMap<>(((Measured) x64).shapes());
    shapes.putAll(((Measured) x86).shapes());
    return new Measured(x64.name(), shapes);
  }

  private static Member member(Field field, Target target) {
    Span span = field.span();
    String bound = "[" + field.count() + "]";
    CppType type;
    if (field.sequence() == Sequence.ARRAY
        && span.type().matches("[^\\[]*" + Pattern.quote(bound))) {
      String element = span.type().substring(0, span.type().length() - bound.length());
      Shape shape = new Shape(span.bytes() / field.count(), field.alignment(), List.of());
      type = new ArrayOf(new Measured(element, Map.of(target, shape)), field.count());
    } else {
      Shape shape =
          new Shape(span.bytes(), field.alignment(), span.movedBy(-span.offset()).parts());
      type = new Measured(span.type(), Map.of(target, shape));
    }
    return Member.of(type, span.name()).onlyOn(target);
  }

  private static List<List<Long>> outline(ByteMap map) {
    return map.spans().stream().map(span -> List.of(span.offset(), span.bytes())).toList();
  }
}
