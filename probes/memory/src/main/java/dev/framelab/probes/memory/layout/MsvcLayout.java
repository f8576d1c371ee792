package dev.framelab.probes.memory.layout;

import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ByteMap.Kind;
import dev.framelab.probes.common.sizes.ByteMap.Span;
import dev.framelab.probes.memory.layout.CppType.ArrayOf;
import dev.framelab.probes.memory.layout.CppType.PointerSized;
import dev.framelab.probes.memory.layout.CppType.Scalar;
import dev.framelab.probes.memory.layout.CppType.Struct;
import java.util.ArrayList;
import java.util.List;

/**
 * MSVC's layout rules: each member starts at the next multiple of its alignment, and a structure is
 * rounded up to the largest alignment among its members.
 */
public final class MsvcLayout {
  private MsvcLayout() {}

  /** What {@code sizeof} gives. */
  public static long bytes(CppType type, Build build) {
    if (type instanceof Scalar scalar) {
      return scalar.bytes();
    }
    if (type instanceof CppType.Measured measured) {
      return measured.on(build.target()).bytes();
    }
    if (type instanceof PointerSized) {
      return build.target().pointerBytes();
    }
    if (type instanceof ArrayOf array) {
      return Math.multiplyExact(array.count(), bytes(array.element(), build));
    }
    long end = 0;
    for (Member member : ((Struct) type).membersIn(build)) {
      end = roundUp(end, alignment(member.type(), build)) + bytes(member.type(), build);
    }
    // Two objects never share an address, so even an empty one takes a byte.
    return Math.max(1, roundUp(end, alignment(type, build)));
  }

  /** What {@code alignof} gives. Unlike GCC, MSVC aligns 8-byte scalars to 8 on x86 too. */
  public static long alignment(CppType type, Build build) {
    if (type instanceof ArrayOf array) {
      return alignment(array.element(), build);
    }
    if (type instanceof CppType.Measured measured) {
      return measured.on(build.target()).alignment();
    }
    if (type instanceof Struct struct) {
      return struct.membersIn(build).stream()
          .mapToLong(member -> alignment(member.type(), build))
          .max()
          .orElse(1);
    }
    return bytes(type, build);
  }

  public static ByteMap map(Struct struct, Build build) {
    return new ByteMap(struct.name(), bytes(struct, build), spans(struct, build, 0));
  }

  public static long roundUp(long offset, long alignment) {
    return (offset + alignment - 1) / alignment * alignment;
  }

  private static List<Span> spans(CppType type, Build build, long start) {
    if (type instanceof CppType.Measured measured) {
      return measured.on(build.target()).parts().stream().map(part -> part.movedBy(start)).toList();
    }
    if (!(type instanceof Struct struct)) {
      return List.of();
    }
    List<Span> spans = new ArrayList<>();
    long end = start;
    for (Member member : struct.membersIn(build)) {
      CppType memberType = member.type();
      long offset = start + roundUp(end - start, alignment(memberType, build));
      pad(spans, end, offset);
      long bytes = bytes(memberType, build);
      List<Span> parts = spans(memberType, build, offset);
      spans.add(new Span(Kind.MEMBER, member.name(), memberType.name(), offset, bytes, parts));
      end = offset + bytes;
    }
    pad(spans, end, start + bytes(struct, build));
    return spans;
  }

  private static void pad(List<Span> spans, long from, long to) {
    if (to > from) {
      spans.add(Span.padding(from, to - from));
    }
  }
}
