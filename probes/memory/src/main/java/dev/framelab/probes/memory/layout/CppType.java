package dev.framelab.probes.memory.layout;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.Target;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A C++ type, described closely enough for {@link MsvcLayout} to lay it out. */
public sealed interface CppType {
  /** The type as C++ spells it. */
  String name();

  /** An integer, a floating-point number or an enumeration: MSVC aligns each to its size. */
  record Scalar(String name, int bytes) implements CppType {}

  /** A pointer, a reference or an integer as wide as a pointer. */
  record PointerSized(String name) implements CppType {}

  /** A type whose shape clang measured, on the targets where it occurs. */
  record Measured(String name, Map<Target, Shape> shapes) implements CppType {
    public Measured {
      shapes = Map.copyOf(shapes);
    }

    Shape on(Target target) {
      return Objects.requireNonNull(shapes.get(target), () -> name + " on " + target.id());
    }
  }

  /** A measured size and alignment, with the parts offset from the type's own start. */
  record Shape(long bytes, long alignment, List<ByteMap.Span> parts) {}

  /** A fixed array. */
  record ArrayOf(CppType element, long count) implements CppType {
    @Override
    public String name() {
      // An array of 2 float[4] is spelled float[2][4].
      StringBuilder bounds = new StringBuilder();
      CppType inner = this;
      while (inner instanceof ArrayOf array) {
        bounds.append('[').append(array.count()).append(']');
        inner = array.element();
      }
      return inner.name() + bounds;
    }
  }

  /** A class or structure with no bases, virtual functions, bit-fields or packing. */
  record Struct(String name, List<Member> members) implements CppType {
    public Struct {
      members = List.copyOf(members);
    }

    public static Struct of(String name, Member... members) {
      return new Struct(name, List.of(members));
    }

    /** The members that exist in a build, in order. */
    public List<Member> membersIn(Build build) {
      return members.stream().filter(member -> member.existsIn(build)).toList();
    }
  }
}
