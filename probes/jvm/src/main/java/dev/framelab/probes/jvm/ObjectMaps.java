package dev.framelab.probes.jvm;

import dev.framelab.probes.common.sizes.ByteMap;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jol.info.ClassLayout;
import org.openjdk.jol.info.FieldLayout;
import org.openjdk.jol.vm.VM;
import org.openjdk.jol.vm.VirtualMachine;

/** Turns JOL's layouts into byte maps. */
public final class ObjectMaps {
  private ObjectMaps() {}

  public static ByteMap ofClass(Class<?> type) {
    return ofClass(type, ClassLayout.parseClass(type).instanceSize());
  }

  /** The fields where JOL finds them, in an object whose whole size is given. */
  public static ByteMap ofClass(Class<?> type, long bytes) {
    ClassLayout layout = ClassLayout.parseClass(type);
    List<ByteMap.Span> members = new ArrayList<>();
    for (FieldLayout field : layout.fields()) {
      String held = simple(field.typeClass());
      members.add(ByteMap.Span.member(field.name(), held, field.offset(), field.size()));
    }
    return padded(simple(type.getName()), layout.headerSize(), members, bytes);
  }

  /** JOL 0.17 assumes where elements start, so this asks the JVM, which JDK 25 needs. */
  public static ByteMap ofArray(String name, Object array) {
    VirtualMachine vm = VM.current();
    Class<?> element = array.getClass().getComponentType();
    int length = Array.getLength(array);
    int header = vm.objectHeaderSize();
    String type = element.getSimpleName() + " × " + length;
    int offset = vm.arrayBaseOffset(element.getName());
    List<ByteMap.Span> members =
        List.of(
            ByteMap.Span.member("length", "int", header, Integer.BYTES),
            ByteMap.Span.member("elements", type, offset, length * elementBytes(array)));
    return padded(name + "[]", header, members, vm.sizeOf(array));
  }

  /** Hidden fields cannot be told from padding, so no gap in such an object is called padding. */
  public static ByteMap withGapsHidden(ByteMap map) {
    List<ByteMap.Span> spans =
        map.spans().stream()
            .map(
                span ->
                    span.kind() == ByteMap.Kind.PADDING
                        ? new ByteMap.Span(
                            ByteMap.Kind.HEADER,
                            "added by the JVM",
                            "hidden fields or padding",
                            span.offset(),
                            span.bytes(),
                            List.of())
                        : span)
            .toList();
    return new ByteMap(map.name(), map.bytes(), spans);
  }

  /** The JVM honours {@code @Contended}, and hides fields, only in the classes of these loaders. */
  public static boolean belongsToJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }

  public static long elementBytes(Object array) {
    return VM.current().arrayIndexScale(array.getClass().getComponentType().getName());
  }

  private static ByteMap padded(String name, int header, List<ByteMap.Span> members, long bytes) {
    List<ByteMap.Span> spans = new ArrayList<>();
    spans.add(new ByteMap.Span(ByteMap.Kind.HEADER, "object header", "", 0, header, List.of()));
    long end = header;
    for (ByteMap.Span member : members) {
      if (member.offset() > end) {
        spans.add(ByteMap.Span.padding(end, member.offset() - end));
      }
      spans.add(member);
      end = member.offset() + member.bytes();
    }
    if (bytes > end) {
      spans.add(ByteMap.Span.padding(end, bytes - end));
    }
    return new ByteMap(name, bytes, spans);
  }

  private static String simple(String typeName) {
    return typeName.substring(typeName.lastIndexOf('.') + 1).replace('$', '.');
  }
}
