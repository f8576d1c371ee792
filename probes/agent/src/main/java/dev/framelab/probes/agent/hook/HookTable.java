package dev.framelab.probes.agent.hook;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Type;

/** Finds the hooks of a function by its name and its parameters. */
public final class HookTable {
  private static final List<String> SUFFIXES = List.of("ARB", "EXT", "KHR", "OES");

  private final Map<String, List<Entry>> byFunction = new HashMap<>();

  /** One hook. */
  record Entry(String type, String name, String descriptor, boolean before, boolean result) {
    /** Its parameters, less the function's result. */
    Type[] parameters() {
      Type[] all = Type.getArgumentTypes(descriptor);
      return result ? Arrays.copyOfRange(all, 1, all.length) : all;
    }

    /** -1 if it cannot take that call. Otherwise, how many arrays it takes as they are. */
    int fit(Type[] given, Type returned) {
      Type[] wanted = parameters();
      if (wanted.length > given.length
          || (result && !Type.getArgumentTypes(descriptor)[0].equals(returned))) {
        return -1;
      }
      int arrays = 0;
      for (int i = 0; i < wanted.length; i++) {
        boolean array = given[i].getSort() == Type.ARRAY;
        if (wanted[i].equals(given[i])) {
          arrays += array ? 1 : 0;
        } else if (!array || !wanted[i].equals(Type.LONG_TYPE)) {
          return -1;
        }
      }
      return arrays;
    }
  }

  /**
   * Takes the classes that have methods marked with {@link Hook}. Earlier ones are called first.
   */
  public HookTable(List<Class<?>> classes) {
    for (Class<?> type : classes) {
      for (Method method : type.getDeclaredMethods()) {
        Hook hook = method.getAnnotation(Hook.class);
        if (hook != null) {
          add(
              hook,
              new Entry(
                  Type.getInternalName(type),
                  method.getName(),
                  Type.getMethodDescriptor(method),
                  hook.before(),
                  hook.result()));
        }
      }
    }
  }

  /** The hooks of a method that is written in Java. */
  List<Entry> ofMethod(String owner, String method) {
    return byFunction.getOrDefault(owner + "." + method, List.of());
  }

  /** The hooks of the C function that LWJGL's method of that name leads to. */
  List<Entry> ofFunction(String method) {
    // LWJGL puts an "n" ahead of the overload that takes raw pointers.
    String name = method.startsWith("n") ? method.substring(1) : method;
    List<Entry> hooks = byFunction.get(name);
    for (String suffix : SUFFIXES) {
      if (hooks == null && name.endsWith(suffix)) {
        hooks = byFunction.get(name.substring(0, name.length() - suffix.length()));
      }
    }
    return hooks == null ? List.of() : hooks;
  }

  /** Of each hook's overloads, the one that fits the call best. */
  static List<Entry> fitting(List<Entry> hooks, String function, Type[] given, Type returned) {
    Map<String, Entry> best = new LinkedHashMap<>();
    for (Entry hook : hooks) {
      String key = hook.type() + "." + hook.name();
      Entry rival = best.get(key);
      if (rival == null || hook.fit(given, returned) > rival.fit(given, returned)) {
        best.put(key, hook);
      }
    }
    for (Entry hook : best.values()) {
      if (hook.fit(given, returned) < 0) {
        throw new IllegalArgumentException(
            function + " has parameters that FrameLab does not know");
      }
    }
    return List.copyOf(best.values());
  }

  private void add(Hook hook, Entry entry) {
    for (String function : hook.value()) {
      if (hook.owner().length == 0) {
        add(function, entry);
      }
      for (String owner : hook.owner()) {
        add(owner + "." + function, entry);
      }
    }
  }

  private void add(String key, Entry entry) {
    byFunction.computeIfAbsent(key, unused -> new ArrayList<>()).add(entry);
  }
}
