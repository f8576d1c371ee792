package dev.framelab.probes.agent.sizes;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Set;
import org.openjdk.jol.vm.VM;
import org.openjdk.jol.vm.VirtualMachine;

/**
 * Answers the questions that JOL asks of the JVM as it lays a class out. JOL's own way of asking
 * prints on the game's output, makes Java 24 and later warn of {@code sun.misc.Unsafe}, and reaches
 * a record's fields only by writing into the JVM's objects. An agent can ask the JVM directly.
 */
final class QuietVm implements InvocationHandler {
  private static final String INTERNAL = "jdk.internal.misc";

  private final Object unsafe;
  private final Method fieldOffset;
  private final int alignment;
  private final int header;
  private final int address;
  private final int reference;

  /** Its one field lies straight after the header. */
  private record OneByte(byte first) {}

  private QuietVm(int alignment) throws ReflectiveOperationException {
    Class<?> type = Class.forName(INTERNAL + ".Unsafe");
    unsafe = type.getMethod("getUnsafe").invoke(null);
    fieldOffset = type.getMethod("objectFieldOffset", Field.class);
    this.alignment = alignment;
    header =
        ((Long) fieldOffset.invoke(unsafe, OneByte.class.getDeclaredField("first"))).intValue();
    address = type.getField("ADDRESS_SIZE").getInt(null);
    reference = type.getField("ARRAY_OBJECT_INDEX_SCALE").getInt(null);
  }

  /**
   * It gives the JVM's internals to the agent's module alone, so the game's rights stay the same.
   */
  static void install(Instrumentation instrumentation, int alignment) {
    Map<String, Set<Module>> exports = Map.of(INTERNAL, Set.of(QuietVm.class.getModule()));
    instrumentation.redefineModule(
        Object.class.getModule(), Set.of(), exports, Map.of(), Set.of(), Map.of());
    try {
      Field current = VM.class.getDeclaredField("INSTANCE");
      current.setAccessible(true);
      current.set(
          null,
          Proxy.newProxyInstance(
              VM.class.getClassLoader(),
              new Class<?>[] {VirtualMachine.class},
              new QuietVm(alignment)));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("it does not tell where a field lies", e);
    }
  }

  @Override
  public Object invoke(Object proxy, Method question, Object[] arguments)
      throws ReflectiveOperationException {
    return switch (question.getName()) {
      case "fieldOffset" -> fieldOffset.invoke(unsafe, arguments[0]);
      case "sizeOfField" -> Long.valueOf(sizeOf((String) arguments[0]));
      case "objectAlignment" -> alignment;
      case "objectHeaderSize" -> header;
      case "addressSize" -> address;
      case "classPointerSize" -> header - address;
      default -> throw new IllegalStateException("JOL asked for " + question.getName());
    };
  }

  private int sizeOf(String type) {
    return switch (type) {
      case "boolean", "byte" -> Byte.BYTES;
      case "char", "short" -> Short.BYTES;
      case "int", "float" -> Integer.BYTES;
      case "long", "double" -> Long.BYTES;
      default -> reference;
    };
  }
}
